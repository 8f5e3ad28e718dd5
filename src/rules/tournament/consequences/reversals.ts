import { sum } from '../../core/sums.ts';
import { HANDOVER_PURPOSES, noAmounts, type AmountsByPurpose, type Handover } from '../../money/cash-book.ts';
import { besidesTicket } from '../../money/ticket-payments.ts';
import type { Context } from '../context.ts';
import { eventsOf, findEvent, type Event } from '../events.ts';
import { amountsDueByPlayer } from '../money/amounts-due.ts';
import { resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

// A clearance ends a debt with no record of a payment: it is a write-off, or an admin's settling of old sums. If the debt
// itself then goes, the clearance is reversed. Otherwise the player would seem to have paid too much, and be owed money.

/** These are one player's clearances by one method, with their reversals. */
type Clearances = [Handover, ...Handover[]];

function clearancesIn({ cash }: Tournament): Clearances[] {
  const all = cash.handovers.filter(({ method }) => method === 'written_off' || method === 'settled');
  return [...Map.groupBy(all, ({ player_id, method }) => `${method} ${player_id}`).values()] as Clearances[];
}

/** Gives how much of each debt stands cleared. Winnings that were settled are no debt, and are left out. */
function clearedBy(handovers: readonly Handover[]): AmountsByPurpose {
  const cleared = noAmounts();
  for (const purpose of HANDOVER_PURPOSES)
    cleared[purpose] = -sum(
      handovers.map(({ amounts, is_reversal }) => (is_reversal ? amounts[purpose] : Math.min(0, amounts[purpose]))),
    );
  return cleared;
}

/** Takes back the reversals that the undone action brought about, and those whose clearance has itself been undone. */
export function restoreClearances(tournament: Tournament, { action_id }: Context, decided: readonly Event[]): Event[] {
  const undone = findEvent({ events: decided }, 'tournament.action_undone');
  const last_redo_id = undone && tournament.redone_by.get(undone.original?.action_id ?? undone.action_id);
  const undone_ids = [undone?.action_id, last_redo_id].filter((id) => id !== action_id);
  return clearancesIn(tournament).flatMap((own) => {
    const is_orphaned = Object.values(clearedBy(own)).some((amount) => amount < 0);
    return own
      .filter((one) => one.is_reversal && (is_orphaned || undone_ids.includes(one.action_id)))
      .map((handover): Event => ({ type: 'cash.clearance_restored', handover }));
  });
}

/**
 * A write-off is reversed whenever its debt goes. What was settled did change hands, so it is reversed only if the TD now
 * says how the purchase was paid, which would otherwise count the one payment twice.
 */
export function reverseClearances(tournament: Tournament, { action_id }: Context, decided: readonly Event[]): Event[] {
  const paid_ids = [
    ...eventsOf({ events: decided }, 'ledger.edited'),
    ...eventsOf({ events: decided }, 'side_pots.stake_corrected'),
  ]
    .filter(({ from, to }) => besidesTicket(from).method === 'later' && besidesTicket(to).method !== 'later')
    .map(({ to }) => to.player_id);
  const reversible = clearancesIn(tournament)
    .filter(([{ method, player_id }]) => method === 'written_off' || paid_ids.includes(player_id))
    .sort(([a], [b]) => Number(a.method === 'settled') - Number(b.method === 'settled'));
  if (reversible.length === 0) return [];
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  return reversible.flatMap((own): Event[] => {
    const [{ player_id, method }] = own;
    const [cleared, due, amounts] = [clearedBy(own), amounts_due.get(player_id) ?? noAmounts(), noAmounts()];
    for (const purpose of HANDOVER_PURPOSES) {
      amounts[purpose] = Math.max(0, Math.min(cleared[purpose], due[purpose]));
      due[purpose] -= amounts[purpose];
    }
    if (!Object.values(amounts).some(Boolean)) return [];
    return [
      { type: 'cash.clearance_reversed', handover: { action_id, player_id, method, amounts, is_reversal: true } },
    ];
  });
}
