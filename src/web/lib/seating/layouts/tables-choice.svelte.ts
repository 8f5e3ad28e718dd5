import type { ReplyTo } from '#lib/api/send.ts';
import { t, textOf } from '#lib/text/staff.ts';
import { isSame } from '#rules/core/equality.ts';
import { MAX_TABLES } from '#rules/core/limits.ts';
import { nameKey } from '#rules/core/name-matching.ts';
import { freeTableNames } from '#rules/seating/table-names.ts';
import type { TablePlan } from '#rules/seating/table-plan.ts';

type Layout = ReplyTo<'GET /blueprints'>['items'][number];
type InUse = ReplyTo<'GET /tables-in-use'>['items'];

function namesHeldBy({ table_names, reserve_names }: InUse[number]): string[] {
  return [...table_names, ...reserve_names];
}

const EARLIER_ID = 'earlier';

/** Says whether these are tables that a count and a number of seats would give. One that only grows may have any number. */
function areNumbered(tables: TablePlan[]): boolean {
  const [first] = tables;
  if (!first || tables.some(({ seats, reserve }) => reserve || seats !== first.seats)) return false;
  if (!first.add_more)
    return isSame(
      tables.map(({ name }) => name),
      freeTableNames(tables.length, [], textOf),
    );
  return tables.length === 1 && freeTableNames(MAX_TABLES, [], textOf).includes(first.name);
}

/** Holds the tables that a new tournament is to have: a saved layout, an earlier night's, or tables with the next free numbers. */
export class TablesChoice {
  readonly layouts: Layout[];
  /** With no count, there is one table, and Felt adds more as they are needed. */
  count: number | undefined;
  seats: number;
  #picked_id: string | undefined;

  /** `inUse` is asked each time, since what is in use depends on the day that the night is for. */
  constructor(
    saved: Layout[],
    private readonly inUse: () => InUse,
    usual: TablePlan[],
    earlier?: TablePlan[],
  ) {
    const same = saved.find(({ tables }) => isSame(tables, earlier));
    const own = earlier && !same && !areNumbered(earlier) ? earlier : undefined;
    this.layouts = own ? [{ id: EARLIER_ID, name: t('seating.layout.same_tables'), tables: own }, ...saved] : saved;
    this.#picked_id = $state(earlier && (own ? EARLIER_ID : (same?.id ?? '')));
    this.count = $state(earlier?.some(({ add_more }) => add_more) ? undefined : earlier?.length);
    this.seats = $state(Math.max(...(earlier ?? usual).map(({ seats }) => seats)));
  }

  get layout_id(): string {
    return this.#picked_id ?? this.layouts.find(({ tables }) => this.#clashesWith(tables).length === 0)?.id ?? '';
  }

  set layout_id(id: string) {
    this.#picked_id = id;
  }

  get layout(): Layout | undefined {
    return this.layouts.find(({ id }) => id === this.layout_id);
  }

  get tables(): TablePlan[] {
    if (this.layout) return this.layout.tables;
    const taken = this.inUse().flatMap(namesHeldBy);
    const plan = { seats: this.seats, ...(this.count === undefined && { add_more: true }) };
    return freeTableNames(this.count ?? 1, taken, textOf).map((name) => ({ name, ...plan }));
  }

  get clashes(): InUse {
    return this.#clashesWith(this.tables);
  }

  #clashesWith(tables: TablePlan[]): InUse {
    const wanted = tables.filter(({ reserve }) => !reserve).map(({ name }) => nameKey(name));
    return this.inUse()
      .map((other) => ({ ...other, table_names: namesHeldBy(other).filter((name) => wanted.includes(nameKey(name))) }))
      .filter(({ table_names }) => table_names.length > 0);
  }
}
