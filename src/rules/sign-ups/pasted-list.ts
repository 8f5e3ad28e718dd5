import { z } from 'zod';
import { isSame } from '../core/equality.ts';
import { MAX_BATCH } from '../core/limits.ts';
import { Id, Name } from '../core/units.ts';
import { rowOfPlayer, type LineLookups, type LineRow } from './line.ts';
import { typedNameKey, type MatchName } from './name-fit.ts';
import {
  ANSWERS,
  newState,
  withAnswer,
  type Answer,
  type SignUpState,
  type SignUpChange,
  type SignUp,
  type SignUps,
} from './sign-ups.ts';

const MAX_GUESTS = 9;

export const PastedPerson = z.strictObject({
  name: Name.describe('As the chat has it. A later list finds the same sign-up by it'),
  player_id: Id.optional().describe('With none given, the name is matched at the door'),
  answer: z.enum(ANSWERS).default('yes'),
  guests: z.int().min(0).max(MAX_GUESTS).default(0),
  is_reserve: z.boolean().default(false).describe('They go behind the rest of this list'),
});
export type PastedPerson = z.infer<typeof PastedPerson>;

export const PastedList = z.strictObject({
  people: z.array(PastedPerson).min(1).max(MAX_BATCH),
  drops_missing: z.boolean().default(false).describe('Withdraws those whom an earlier paste added and this one lacks'),
});
export type PastedList = z.infer<typeof PastedList>;

export interface PasteEffect {
  made: SignUp[];
  changes: SignUpChange[];
  /** These are the sign-ups of the list's people, in the list's order. */
  ids: string[];
  /** An earlier paste added these people, and this list lacks them. */
  missing: LineRow[];
}

type PasteLookups = LineLookups & { matchName: MatchName };

/** Finds each person's row: by their player, or by the same name, or else by a name that can mean only their player. */
export function rowsFor(
  people: readonly Pick<PastedPerson, 'name' | 'player_id'>[],
  { all }: SignUps,
  line: readonly LineRow[],
  lookups: PasteLookups,
): (LineRow | undefined)[] {
  const by_player = people.map(({ player_id }) => (player_id ? rowOfPlayer(line, player_id, lookups) : undefined));
  const named = line
    .filter((row) => !by_player.includes(row))
    .flatMap((row) => row.ids.flatMap((id) => all.get(id)?.name ?? []).map((name) => ({ name, row })));
  const by_name = Map.groupBy(named, ({ name }) => typedNameKey(name));
  const taken = new Set<LineRow>();
  const found = people.map(({ name, player_id }, index) => {
    const isFree = ({ row }: { row: LineRow }): boolean => !taken.has(row) && !(player_id && row.player_id);
    const row = by_player[index] ?? by_name.get(typedNameKey(name))?.find(isFree)?.row;
    if (row) taken.add(row);
    return row;
  });
  const unclaimed = named.filter(({ row }) => !taken.has(row) && row.player_id === null);
  const by_sure_id = Map.groupBy(unclaimed, ({ name }) => lookups.matchName(name).sure?.id);
  return people.map(({ player_id }, index) => {
    const [only, other] = (player_id && by_sure_id.get(player_id)) || [];
    return found[index] ?? (other ? undefined : only?.row);
  });
}

/** Collects the sign-ups and states that a paste makes, on top of those that stand. */
class Draft {
  readonly made: SignUp[] = [];
  readonly #states = new Map<string, SignUpState>();
  #next_order: number;

  constructor(
    private readonly sign_ups: SignUps,
    private readonly newId: () => string,
  ) {
    this.#next_order = sign_ups.next_order;
  }

  get changes(): SignUpChange[] {
    return [...this.#states]
      .map(([id, to]) => ({ id, from: this.sign_ups.states.get(id) ?? null, to }))
      .filter(({ from, to }) => !isSame(from, to));
  }

  stateOf(id: string): SignUpState | undefined {
    return this.#states.get(id) ?? this.sign_ups.states.get(id);
  }

  set(id: string, fields: Partial<SignUpState>): void {
    const state = this.stateOf(id);
    if (state) this.#states.set(id, { ...state, ...fields });
  }

  add(who: Pick<SignUp, 'name' | 'host'>, answer: Answer): string {
    const id = this.newId();
    this.made.push({ id, source: 'pasted', ...who });
    this.#states.set(id, { ...newState(this.#next_order++, answer, null), pasted_answer: answer });
    return id;
  }

  /** A list that still says what the last one said changes nothing, so it can't take back a withdrawal made since. */
  answer({ id, ids }: Pick<LineRow, 'id' | 'ids'>, answer: Answer): void {
    if (ids.some((one) => this.stateOf(one)?.pasted_answer === answer)) return;
    for (const one of ids) {
      const state = this.stateOf(one);
      const is_answered = state && (answer !== 'yes' || one === id);
      this.set(one, { ...(is_answered && withAnswer(state, answer, this.#next_order++)), pasted_answer: answer });
    }
  }

  /** Shares out these sign-ups' own places in the line again, with the reserves last. Nobody else moves. */
  putBehind(ids: string[], reserve_ids: ReadonlySet<string>): void {
    const rows = [...new Set(ids)].flatMap((id) => {
      const { answer, order = 0, is_let_in } = this.stateOf(id) ?? {};
      const is_pasted = (this.sign_ups.all.get(id)?.source ?? 'pasted') === 'pasted';
      return is_pasted && answer === 'yes' && !is_let_in ? [{ id, order, rank: Number(reserve_ids.has(id)) }] : [];
    });
    const orders = rows.map(({ order }) => order).sort((a, b) => a - b);
    rows.sort((a, b) => a.rank - b.rank || a.order - b.order);
    for (const [index, { id, order }] of rows.entries()) this.set(id, { order: orders[index] ?? order });
  }
}

/** Works out the least that must change for the sign-ups to agree with a pasted list. */
export function effectOfPaste(
  sign_ups: SignUps,
  line: readonly LineRow[],
  { people, drops_missing }: PastedList,
  lookups: PasteLookups & { newId: () => string },
): PasteEffect {
  const draft = new Draft(sign_ups, lookups.newId);
  const rows = rowsFor(people, sign_ups, line, lookups);
  const guest_rows = Map.groupBy(line, ({ id }) => sign_ups.all.get(id)?.host?.id);
  const listed = new Map<string, PastedPerson>();

  const ids = people.map((person, index) => {
    const { name, player_id, answer, guests } = person;
    const row = rows[index];
    const id = row?.id ?? draft.add({ name }, answer);
    if (row) draft.answer(row, answer);
    if (player_id && !row?.player_id) draft.set(id, { player_id });
    listed.set(id, person);

    const known_guests = row?.ids.flatMap((one) => guest_rows.get(one) ?? []) ?? [];
    for (const [at, guest] of known_guests.entries()) {
      draft.answer(guest, at < guests ? answer : 'no');
      listed.set(guest.id, person);
    }
    for (let guest_number = known_guests.length + 1; guest_number <= guests && answer !== 'no'; guest_number++)
      listed.set(draft.add({ host: { id, guest_number } }, answer), person);
    return id;
  });

  const missing = line.filter(
    (row) =>
      !listed.has(row.id) &&
      row.status !== 'out' &&
      !row.is_checked_in &&
      row.ids.every((id) => sign_ups.all.get(id)?.source === 'pasted'),
  );
  if (drops_missing) for (const row of missing) draft.answer(row, 'no');
  const reserve_ids = new Set([...listed].filter(([, { is_reserve }]) => is_reserve).map(([id]) => id));
  draft.putBehind([...listed.keys()], reserve_ids);
  return { made: draft.made, changes: draft.changes, ids, missing };
}
