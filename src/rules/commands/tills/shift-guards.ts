import type { Amount } from '../../core/message.ts';
import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import { expectedCash } from '../../tills/expected-cash.ts';
import type { Shift, ShiftLookups, TillEvent, TillEventOf } from '../../tills/shifts.ts';
import type { LineAfterClose } from '../../tills/till-lines.ts';
import type { VenueContext } from '../venue/venue-action.ts';

/** The guards need to know only the tills, and who is asking. */
export type GuardContext = ShiftLookups & Pick<VenueContext, 'operator_id' | 'role'>;
export type TillContext = GuardContext & Pick<VenueContext, 'action_id' | 'at_ms' | 'newId'>;

/** A guard is given the shift as it stands, and the name of its till. */
interface Situation {
  shift: Shift;
  till: string;
  context: GuardContext;
}

function cashIn({ shift, context }: Situation, currency: string): Amount {
  return { amount: expectedCash(shift, context.linesThrough(shift.id)).get(currency) ?? 0, currency };
}

/** A cashier looks after only the till that they opened. Once it is closed, they can do no more than open it again. */
function requireInCharge({ type, to }: TillEvent, { shift, till, context }: Situation): Refusal | null {
  if (context.role !== 'cashier') return null;
  if (shift.opening.operator_id !== context.operator_id) return refuse('not_your_till', { till }, 'forbidden');
  const is_reopening = type === 'tills.closing_set' && to === null;
  if (!shift.closing || (is_reopening && shift.closing.operator_id === context.operator_id)) return null;
  return refuse('not_your_till.closed', { till }, 'forbidden');
}

function requireUnused({ shift, till, context }: Situation): Refusal | null {
  if (shift.closing) return refuse('changed_since.till_closed', { till });
  if (shift.moves.length > 0) return refuse('changed_since.till_moves', { till });
  return context.isShiftUsed(shift.id) ? refuse('changed_since.till_used', { till }) : null;
}

function requireCashFor({ from, to }: TillEventOf<'tills.move_set'>, situation: Situation): Refusal | null {
  const { shift, till } = situation;
  if (to) {
    const cash = cashIn(situation, to.currency);
    return to.amount > 0 || cash.amount + to.amount >= 0 ? null : refuse('more_than_in_till', { till, cash });
  }
  if (!from || from.amount <= Math.max(0, cashIn(situation, from.currency).amount)) return null;
  const later = shift.moves.slice(shift.moves.findIndex(({ move_id }) => move_id === from.move_id) + 1);
  const was_dropped = later.some(({ currency, amount }) => currency === from.currency && amount < 0);
  return was_dropped ? refuse('changed_since.till_dropped', { till }) : null;
}

function requireClosingFits({ from, to }: TillEventOf<'tills.closing_set'>, situation: Situation): Refusal | null {
  const { shift, till, context } = situation;
  if (!to) {
    if (context.findTill(shift.till_id)?.is_removed) return refuse('changed_since.till_removed', { till });
    const is_latest = context.latestShiftOf(shift.till_id)?.id === shift.id;
    return is_latest ? null : refuse('changed_since.till_opened', { till });
  }
  if (from) return null;
  const counted = new Map(to.counts.map(({ currency, expected }) => [currency, expected]));
  const expected = [...expectedCash(shift, context.linesThrough(shift.id))];
  const has_moved = expected.some(([currency, amount]) => amount !== (counted.get(currency) ?? 0));
  return has_moved ? refuse('changed_since.till_cash', { till }) : null;
}

/** Refuses an event that the tills can't take now. It guards a command, its undo and its redo alike. */
export function requireAllowed(event: TillEvent, context: GuardContext): Refusal | null {
  const named = context.findTill(event.till_id);
  if (!named) return notFound('till');
  const till = named.name;
  if (event.type === 'tills.choice_set') return null;
  if (event.type === 'tills.opening_set' && !event.from) {
    if (named.is_removed) return notFound('till');
    return context.latestShiftOf(event.till_id)?.closing === null ? refuse('till_open', { till }) : null;
  }
  const shift = context.findShift(event.shift_id);
  if (!shift) return notFound('shift');
  const situation = { shift, till, context };
  const forbidden = requireInCharge(event, situation);
  if (forbidden) return forbidden;
  switch (event.type) {
    case 'tills.opening_set':
      return event.to ? null : requireUnused(situation);
    case 'tills.move_set':
      return requireCashFor(event, situation);
    case 'tills.closing_set':
      return requireClosingFits(event, situation);
  }
}

/**
 * A line in a closed shift changes what that was over or short, so it is the floor's to record. A cashier's tap that
 * waited on their phone is let through, unless it voids or corrects something.
 */
export function requireFloorAfterClose(lines: readonly LineAfterClose[], is_late_tap: boolean): Refusal | null {
  const line = lines.find(({ role, is_void }) => role === 'cashier' && (is_void || !is_late_tap));
  return line ? refuse('floor_only.closed_shift', { till: line.till_name }, 'forbidden') : null;
}

/** Gives the events, or the refusal of the first that is not allowed. */
export function ifAllowed(events: TillEvent[], context: GuardContext): TillEvent[] | Refusal {
  return events.map((event) => requireAllowed(event, context)).find(Boolean) ?? events;
}
