import { isSame } from '../../core/equality.ts';
import { refuse } from '../../core/refusal.ts';
import { tillEventsIn, type TillEvent } from '../../tills/shifts.ts';
import { requireOwnIfCashier } from '../cashier-guards.ts';
import type { VenueAction } from '../venue/venue-action.ts';
import type { TillDecision } from './shift-commands.ts';
import { ifAllowed, type GuardContext } from './shift-guards.ts';

/** Gives the fact that an event set, as it stands now. */
function presentFact(event: TillEvent, { findShift, chosenShiftOf }: GuardContext): TillEvent['to'] {
  const shift = findShift(event.shift_id);
  switch (event.type) {
    case 'tills.opening_set':
      return shift?.opening ?? null;
    case 'tills.move_set':
      return shift?.moves.find(({ move_id }) => move_id === (event.to ?? event.from)?.move_id) ?? null;
    case 'tills.closing_set':
      return shift?.closing ?? null;
    case 'tills.choice_set':
      return chosenShiftOf(event.operator_id);
  }
}

/**
 * Reverses what an action did to the tills, so it also undoes an undo. It gives no events if that has been reversed
 * already.
 */
export function undoShiftChanges(
  action: Pick<VenueAction, 'operator_id'> & Parameters<typeof tillEventsIn>[0],
  context: GuardContext,
): TillDecision {
  const [main, ...rest] = tillEventsIn(action);
  if (!main) return [];
  const till = context.findTill(main.till_id)?.name ?? '';
  const forbidden = requireOwnIfCashier(context, action);
  if (forbidden) return forbidden;
  const stands = (event: TillEvent): boolean => isSame(presentFact(event, context), event.to);
  if (!stands(main))
    return isSame(presentFact(main, context), main.from) ? [] : refuse('changed_since.till_changed', { till });
  // Whoever opened the till may have gone to work at another since, and then stays there.
  const reversed = [main, ...rest.filter(stands)].map((one) => ({ ...one, from: one.to, to: one.from }) as TillEvent);
  return ifAllowed(reversed, context);
}
