import { z } from 'zod';
import { businessDayOf } from '../../rules/calendar/business-day.ts';
import { undoShiftChanges } from '../../rules/commands/tills/undo-shifts.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { HOUR_MS } from '../../rules/core/durations.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { PAYMENT_METHODS, isPaymentMethod } from '../../rules/money/purchases.ts';
import type { Shift, ShiftLookups } from '../../rules/tills/shifts.ts';
import { shiftMoney, ShiftView } from '../../rules/views/tills/shift-views.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { OperatorRecord, OperatorRecords } from '../../store/records/operators.ts';
import type { TillRecord } from '../../store/records/tills.ts';
import type { StoredShifts } from '../../store/tills/stored-shifts.ts';
import type { TillMoney } from '../../store/tills/till-money.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { TillChoice } from './till-choice.ts';

/** A shift that runs over the end of the business day has not been left open unless it is longer than this. */
const LONGEST_SHIFT_MS = 12 * HOUR_MS;

export const TillView = z.object({
  id: z.string(),
  name: z.string(),
  shift: ShiftView.nullable().describe('While the till is open'),
  last_float: z.int().nullable().describe("That of its latest shift, if it was in the venue's currency"),
});
type TillView = z.infer<typeof TillView>;

export const ShiftAction = z.object({
  action_id: z.string(),
  at_ms: z.int(),
  operator_name: z.string().nullable(),
  text: z.string(),
  may_undo: z.boolean().describe('`POST /venue/undo` would take it from this operator now'),
});
type ShiftAction = z.infer<typeof ShiftAction>;

export const ShiftReceipt = z.object({
  number: z.int(),
  at_ms: z.int(),
  player_name: z.string().nullable(),
  operator_name: z.string().nullable(),
  currency: z.string(),
  total: z.int().describe('As much of the receipt as went through this shift. Above zero it came in'),
  methods: z.array(z.enum(PAYMENT_METHODS)),
  is_correction: z.boolean(),
});
type ShiftReceipt = z.infer<typeof ShiftReceipt>;

interface ShiftViewsDeps {
  journal: Journal;
  stored_shifts: StoredShifts;
  till_money: TillMoney;
  operator_records: OperatorRecords;
  shift_lookups: ShiftLookups;
  till_choice: TillChoice;
  actions: VenueActions;
  players: Players;
  settings: Settings;
  time: Time;
}

/** Gives the screens and the API the shifts of the named tills. */
export class ShiftViews {
  constructor(private readonly deps: ShiftViewsDeps) {}

  find(id: string): ShiftView | undefined {
    const shift = this.deps.stored_shifts.find(id);
    return shift && this.#viewOf(shift);
  }

  withShift(till: TillRecord): TillView {
    const latest = this.deps.stored_shifts.latestOf(till.id);
    return {
      ...till,
      shift: latest && !latest.closing ? this.#viewOf(latest) : null,
      last_float: latest?.opening.currency === this.deps.settings.current.currency ? latest.opening.float : null,
    };
  }

  closed(limit: number, offset: number): ShiftView[] {
    return this.deps.stored_shifts.closed(limit, offset).map((shift) => this.#viewOf(shift));
  }

  /** Lists all that was done to a shift, newest first, so that a count which was changed stays in sight. */
  activityOf(id: string, reader: Pick<OperatorRecord, 'id' | 'role'>): ShiftAction[] {
    const { shift_lookups, actions } = this.deps;
    const context = { ...shift_lookups, operator_id: reader.id, role: reader.role };
    return this.#actionsOf(id).map((action) => {
      const undoing = action.undoes === null ? undoShiftChanges(action, context) : [];
      return {
        action_id: action.action_id,
        at_ms: action.at_ms,
        operator_name: this.#operator(action.operator_id)?.name ?? null,
        text: actions.describe(action),
        may_undo: !(undoing instanceof Refusal) && undoing.length > 0,
      };
    });
  }

  /** Says what was last done to a shift's cash, for a device that has missed it. */
  lastChangeOf(id: string): string {
    const last = this.#actionsOf(id).find(({ events }) => events[0]?.type !== 'tills.choice_set');
    return last ? this.deps.actions.describe(last) : '';
  }

  receiptsOf(id: string, limit: number, offset: number): ShiftReceipt[] {
    const { till_money, players } = this.deps;
    return till_money.receiptsOf(id, limit, offset).map(({ player_id, operator_id, ...receipt }) => ({
      ...receipt,
      player_name: (player_id && players.nameOf(player_id)) ?? null,
      operator_name: this.#operator(operator_id)?.name ?? null,
      methods: receipt.methods.split(',').filter(isPaymentMethod),
      is_correction: receipt.is_correction === 1,
    }));
  }

  #actionsOf(id: string): VenueAction[] {
    const { journal, stored_shifts } = this.deps;
    return stored_shifts.actionIdsOf(id).map((action_id) => journal.findAnyAction(action_id) as VenueAction);
  }

  #operator(id: string | null): OperatorRecord | undefined {
    return id === null ? undefined : this.deps.operator_records.find(id);
  }

  #isLeftOpen({ opening, closing }: Shift): boolean {
    const { business_day } = this.deps.settings;
    const { at_ms } = this.deps.time.now();
    if (closing || at_ms - opening.at_ms <= LONGEST_SHIFT_MS) return false;
    return businessDayOf(opening.at_ms, business_day) !== businessDayOf(at_ms, business_day);
  }

  #viewOf(shift: Shift): ShiftView {
    const { operator_records, shift_lookups, till_choice } = this.deps;
    const { id, till_id, opening, moves, closing } = shift;
    const opener = this.#operator(opening.operator_id);
    const staff = closing ? [] : operator_records.all().filter(({ disabled }) => !disabled);
    return {
      id,
      till_id,
      till_name: shift_lookups.findTill(till_id)?.name ?? '',
      opened_at_ms: opening.at_ms,
      opened_by: opener ? { id: opener.id, name: opener.name, disabled: opener.disabled } : null,
      closed_at_ms: closing?.at_ms ?? null,
      is_left_open: this.#isLeftOpen(shift),
      workers: staff.filter((operator) => till_choice.shiftOf(operator.id) === id).map(({ name }) => name),
      move_count: moves.length,
      money: shiftMoney(shift, shift_lookups.linesThrough(id)),
    };
  }
}
