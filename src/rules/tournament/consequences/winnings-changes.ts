import { addTo } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { isStillIn } from '../../entries/field.ts';
import { bountiesPaidWhileClosed, type WinningsChange } from '../../money/cash-book.ts';
import { eventsOf, findEvent, type Event } from '../events.ts';
import type { Results } from '../recorded-results.ts';
import { resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

interface Winnings {
  prize: Money;
  total: Money;
  is_placed: boolean;
}

const NOTHING: Winnings = { prize: 0, total: 0, is_placed: false };

function winningsIn({ standings }: Results, also: ReadonlyMap<string, unknown>): Map<string, Winnings> {
  const winners = new Map<string, Winnings>();
  for (const { player_id, place, prize, bounty_won } of standings)
    if (prize + bounty_won > 0 || also.has(player_id))
      winners.set(player_id, { prize, total: prize + bounty_won, is_placed: place !== null });
  return winners;
}

/**
 * Gives what each player has been paid of their winnings. A prize paid to someone who is back in is an advance, and is
 * left out.
 */
function winningsPaidByPlayer({ cash, field, results }: Tournament): Map<string, Money> {
  const paid = new Map<string, Money>();
  for (const { player_id, amounts } of cash.handovers) {
    const is_advance = !results && isStillIn(field, player_id);
    if (amounts.prize !== 0 || amounts.bounty !== 0)
      addTo(paid, player_id, amounts.bounty + (is_advance ? 0 : amounts.prize));
  }
  return paid;
}

/** Says whether a change to someone who is still in should be announced now, and not once they finish. */
function isAnnouncedDuringPlay(
  tournament: Tournament,
  { player_id, handed }: { player_id: string; handed: Money },
  was: Winnings,
  is: Winnings,
  announced: Money | undefined,
): boolean {
  // While a tournament is open again, only bounties that were all paid before its close can be asked back.
  const waits_for_result =
    tournament.once_ended !== null && (handed === 0 || bountiesPaidWhileClosed(tournament).has(player_id));
  return !waits_for_result && was.prize === is.prize && announced !== is.total - was.total;
}

/**
 * Records whose winnings an action changed, so that the feed says so while the players are still in the room. For a
 * player who has been paid, it records only the difference that must change hands.
 */
export function announceWinningsChanges(tournament: Tournament, events: readonly Event[], before: Results): Event[] {
  const { cash, field, results } = tournament;
  const paid = winningsPaidByPlayer(tournament);
  const [were, are] = [winningsIn(before, paid), winningsIn(resultsOf(tournament), paid)];
  const awards = eventsOf({ events }, 'bounties.announced').flatMap((event) => event.awards);
  const leaving_ids = new Set(eventsOf({ events }, 'seating.left').map(({ player_id }) => player_id));
  const is_deal = events.some(({ type }) => type.startsWith('deals.'));
  const new_winner_id = results && findEvent({ events }, 'shootout.replaced')?.player_id;
  const prize_paid_ids = new Set(cash.handovers.flatMap(({ player_id, amounts }) => (amounts.prize ? player_id : [])));

  const debts: { player_id: string; amount: Money }[] = [];
  const changes: WinningsChange[] = [];
  for (const player_id of new Set([...are.keys(), ...were.keys()])) {
    const [was, is] = [were.get(player_id) ?? NOTHING, are.get(player_id) ?? NOTHING];
    const handed = paid.get(player_id) ?? 0;
    const has_finished = is.is_placed && !was.is_placed;
    const is_playing = !results && isStillIn(field, player_id);
    const announced = awards.find((award) => award.player_id === player_id)?.cash;
    if (was.total === is.total && (!has_finished || handed === 0 || handed === is.total)) continue;
    if (is_playing && !isAnnouncedDuringPlay(tournament, { player_id, handed }, was, is, announced)) continue;

    const change = { player_id, from: was.total, to: is.total };
    // The feed's line for a deal, a bust or a win already says what was won.
    const has_won = player_id === new_winner_id || (has_finished && isStillIn(field, player_id));
    const is_said = is_deal || leaving_ids.has(player_id) || has_won;
    // After "winning $120", to add "pay $120 more" for someone who has only had their bounties would read as a second sum.
    const needs_no_more = is_said && handed <= was.total && !prize_paid_ids.has(player_id);
    if (handed > is.total) debts.push({ player_id, amount: handed - is.total });
    else if (handed > 0 && !needs_no_more) changes.push({ ...change, to_pay: is.total - handed });
    else if (!is_said) changes.push({ ...change, to_pay: null });
  }
  return [
    ...(debts.length > 0 ? [{ type: 'cash.overpaid', debts } as const] : []),
    ...(changes.length > 0 ? [{ type: 'cash.winnings_changed', changes } as const] : []),
  ];
}
