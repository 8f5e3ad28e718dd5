import { isSame } from '../../core/equality.ts';
import { isStillIn } from '../../entries/field.ts';
import type { Overpayment } from '../../money/cash-book.ts';
import type { Event } from '../events.ts';
import { amountsDueByPlayer, bountyAdvanceOf, sidePotAdvanceOf } from '../money/amounts-due.ts';
import { resultsOf } from '../results/results.ts';
import { isOver, type Tournament } from '../tournament.ts';

/** An advance is left out, since it is not asked back while its player is in. */
function overpaymentsIn(tournament: Tournament): Overpayment[] {
  if (tournament.cash.handovers.length === 0) return [];
  return [...amountsDueByPlayer(tournament, resultsOf(tournament))].flatMap(([player_id, due]) => {
    if (due.fees <= 0 && due.prize >= 0 && due.bounty >= 0 && due.side_pot >= 0) return [];
    const is_in = isStillIn(tournament.field, player_id);
    const amounts = {
      fees: Math.max(0, due.fees),
      prize: is_in ? 0 : Math.min(0, due.prize),
      bounty: Math.min(0, due.bounty) + (is_in ? bountyAdvanceOf(tournament, player_id, due) : 0),
      side_pot: Math.min(0, due.side_pot) + sidePotAdvanceOf(tournament, player_id, due),
    };
    return Object.values(amounts).some(Boolean) ? [{ player_id, amounts }] : [];
  });
}

/** Puts what a correction has left to be taken back onto the players' accounts, without waiting for the close. */
export function noteOverpayments(tournament: Tournament): Event[] {
  if (isOver(tournament)) return [];
  const overpayments = overpaymentsIn(tournament);
  return isSame(overpayments, tournament.cash.overpayments) ? [] : [{ type: 'cash.overpayments_noted', overpayments }];
}
