import type { Reading } from '../../clock/reading.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Money } from '../../core/units.ts';
import { flightOf } from '../../multi-day/days.ts';
import { stackPaymentTo } from '../../multi-day/pools.ts';
import type { Context } from '../context.ts';
import { isEntryOpen, windowsAt } from '../entries/cut-offs.ts';
import { resultsOf } from '../results/results.ts';
import { readingAt, type Tournament } from '../tournament.ts';

/** Payouts lock once a prize has been handed over, play has ended, or entry has closed and someone has cashed. */
export function arePayoutsLocked(tournament: Tournament, reading: Reading): boolean {
  // An event's payouts are its final day's, and a payment for a stack that was given up is none of them.
  if (flightOf(tournament)) return false;
  const isCash = (player_id: string, prize: Money): boolean =>
    prize > 0 && prize > stackPaymentTo(tournament, player_id);
  if (tournament.results || tournament.cash.handovers.some((one) => isCash(one.player_id, one.amounts.prize)))
    return true;
  const has_cashed = resultsOf(tournament).standings.some(({ player_id, prize }) => isCash(player_id, prize));
  return has_cashed && !isEntryOpen(windowsAt(tournament, reading));
}

/** Guards the commands that change the payouts by other means than a setting. */
export function requireUnlockedOrAdmin(tournament: Tournament, context: Context): Refusal | null {
  if (context.role === 'admin' || !arePayoutsLocked(tournament, readingAt(tournament, context))) return null;
  return refuse('payouts_locked');
}
