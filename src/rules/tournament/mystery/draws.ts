import type { Money } from '../../core/units.ts';
import { endingDeal } from '../../deals/deals.ts';
import type { Draw } from '../../mystery/envelopes.ts';
import { earnedDraws, totalForDeal } from '../../mystery/winnings.ts';
import { bountyStateOf, finalFinishes, resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

/** Lists the draws that can be made now: those that hitmen have earned, then the winner's own and any that nobody won. */
export function waitingDraws(tournament: Tournament): Draw[] {
  const { mystery, deals, cancelled } = tournament;
  if (cancelled || mystery.from_players_left === null) return [];
  const state = bountyStateOf(tournament);
  const winner_id = endingDeal(deals) ? undefined : finalFinishes(tournament)[0]?.player_ids[0];
  if (winner_id === undefined) return earnedDraws(state);
  const unclaimed = state.knockouts.filter(({ is_sealed, awards }) => is_sealed && awards.length === 0);
  const owner_ids = [...(mystery.opened.has(winner_id) ? [] : [winner_id]), ...unclaimed.map((one) => one.player_id)];
  return [...earnedDraws(state), ...owner_ids.map((owner_id) => ({ owner_id, player_ids: [winner_id] }))];
}

export function envelopesToDivide(tournament: Tournament): Money {
  return totalForDeal(bountyStateOf(tournament), tournament, resultsOf(tournament).pool.bounty_pool);
}
