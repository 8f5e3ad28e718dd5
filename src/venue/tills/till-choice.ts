import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { TillRecords } from '../../store/records/tills.ts';
import type { StoredShifts } from '../../store/tills/stored-shifts.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import type { BoxChoice } from './box-choice.ts';

interface TillChoiceDeps {
  till_records: TillRecords;
  stored_shifts: StoredShifts;
  operator_records: OperatorRecords;
  boxes: BoxChoice;
  time: Time;
}

type Sender = Pick<WriteOrigin, 'operator_id' | 'late' | 'waited_ms'>;

/** Chooses the till that money goes through: a shift of a named till, a night's box, or none. */
export class TillChoice {
  constructor(private readonly deps: TillChoiceDeps) {}

  /** Gives the open shift that an operator has chosen, or else one that they opened. It can look at an earlier time. */
  shiftOf(operator_id: string | null, at_ms?: number): string | null {
    const { stored_shifts } = this.deps;
    const open = stored_shifts.open(at_ms);
    if (operator_id === null || open.length === 0) return null;
    const chosen = stored_shifts.chosenBy(operator_id, at_ms);
    return (open.find(({ id }) => id === chosen) ?? open.find((one) => one.operator_id === operator_id))?.id ?? null;
  }

  /** `desk` is the tournament on whose page the money changes hands, if there is one. */
  inUse(sender: Sender, desk: Tournament | null, request: TillRequest): string | null | Refusal {
    const { boxes } = this.deps;
    // A sale in a night that is long over was missed at the time, so its money came in then.
    if (desk && request.is_sale && boxes.isLongOver(desk)) return desk.id;
    const at_ms = this.#earlierTimeOf(sender);
    const till_id = this.#namedTill(sender.operator_id, request, at_ms);
    if (till_id !== null) return till_id;
    if (!desk || desk.currency !== request.currency) return boxes.anywhere(request, at_ms);
    return request.is_sale ? boxes.forSaleIn(desk, request, at_ms) : boxes.atDeskOf(desk, request, at_ms);
  }

  /** The money of a write that waited changed hands when it was made, so it belongs to the till of that time, even if that has closed. */
  #earlierTimeOf({ waited_ms, late }: Sender): number | undefined {
    return waited_ms === undefined ? late?.at_ms : this.deps.time.now().at_ms - waited_ms;
  }

  #namedTill(operator_id: string | null, request: TillRequest, at_ms?: number): string | null | Refusal {
    const { moves_no_money, taken_by } = request;
    const { stored_shifts, boxes } = this.deps;
    const own = this.shiftOf(operator_id, at_ms);
    if (own !== null) return own;
    if (this.#mustHaveTill(operator_id))
      return this.shiftOf(operator_id) ?? (moves_no_money ? null : refuse('no_till'));
    const open = stored_shifts.open(at_ms).map(({ id }) => id);
    if (taken_by && open.length > 0 && (open.includes(taken_by) || boxes.isOn(taken_by, at_ms))) return taken_by;
    return open.length === 1 ? (open[0] ?? null) : null;
  }

  #mustHaveTill(operator_id: string | null): boolean {
    const { operator_records, till_records } = this.deps;
    return (
      operator_id !== null && operator_records.find(operator_id)?.role === 'cashier' && till_records.all().length > 0
    );
  }
}
