import { connection } from '#lib/api/connection.svelte.ts';
import type { ReplyTo } from '#lib/api/send.ts';
import type { Write } from '#lib/outbox/outbox-entry.ts';
import type { Role } from '#rules/core/roles.ts';
import { isPaymentMethod } from '#rules/money/purchases.ts';
import type { ShiftView } from '#rules/views/tills/shift-views.ts';
import type { KeptData } from './kept-data.ts';

type Tills = ReplyTo<'GET /tills'>;

/** The prompt needs these things of the staff's session. */
interface Session {
  readonly kept: KeptData;
  readonly has_tills: boolean;
  may(least: Role): boolean;
  read(key: 'GET /tills'): Promise<Tills | null>;
}

/** Knows which till the operator's money goes through, and holds the question that they are asked if that is open. */
export class TillPrompt {
  /** This takes the answer, which says whether their money has a place now. It is null while nobody is being asked. */
  answer: ((has_till: boolean) => void) | null = $state.raw(null);
  #tills: Tills | null = $state.raw(null);
  #reads = 0;
  /** These shifts were open when the operator chose the night's box. The choice holds until they have all closed. */
  #passed_over_ids: string[] = $state.raw([]);

  constructor(private readonly session: Session) {}

  get open_shifts(): ShiftView[] {
    return this.#tills?.items.flatMap(({ shift }) => shift ?? []) ?? [];
  }

  /** This is the operator's own shift. The floor's money also goes through the only one that is open. */
  get shift_in_use(): ShiftView | undefined {
    const open = this.open_shifts;
    const own = open.find(({ id }) => id === this.#tills?.own_shift_id);
    return own ?? (open.length === 1 && this.session.may('floor') ? open[0] : undefined);
  }

  get is_cashier_without_till(): boolean {
    return this.#tills?.own_shift_id === null && !this.session.may('floor');
  }

  /** Says whether the floor's money would go into the night's box, past several open tills, without their say. */
  get is_undecided(): boolean {
    const open = this.open_shifts;
    const is_box_chosen = open.some(({ id }) => this.#passed_over_ids.includes(id));
    return this.session.may('floor') && open.length > 1 && !this.shift_in_use && !is_box_chosen;
  }

  async refresh(): Promise<void> {
    const { session } = this;
    const read = ++this.#reads;
    if (!session.has_tills || !session.may('cashier')) return void (this.#tills = null);
    const tills = await session.read('GET /tills');
    if (!tills || read !== this.#reads) return;
    this.#tills = tills;
    this.#passed_over_ids = session.kept.get<string[]>('tills_passed_over')?.value ?? this.#passed_over_ids;
  }

  /** A bust never waits for the question, since the table does. Nor can a till be chosen while the box is out of reach. */
  isDueBefore({ money, tap }: Write): boolean {
    const moves_money = money !== undefined && isPaymentMethod(money.method);
    return moves_money && tap?.command !== 'bust' && this.is_undecided && !connection.is_down;
  }

  chooseBox(): void {
    this.#passed_over_ids = this.open_shifts.map(({ id }) => id);
    this.session.kept.set('tills_passed_over', this.#passed_over_ids);
  }

  ask(): Promise<boolean> {
    const earlier = this.answer;
    return new Promise((resolve) => {
      this.answer = (has_till): void => {
        this.answer = null;
        earlier?.(has_till);
        resolve(has_till);
      };
    });
  }
}
