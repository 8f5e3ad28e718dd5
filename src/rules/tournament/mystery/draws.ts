import type { Money } from '../../core/units.ts';
import { endingDeal } from '../../deals/deals.ts';
import { isStillIn } from '../../entries/field.ts';
import type { EarnedDraw, HeldEnvelope } from '../../mystery/envelopes.ts';
import { envelopesByOwner, ownerlessEnvelopes } from '../../mystery/owners.ts';
import { awaitedHitmen, earnedDraws, totalForDeal } from '../../mystery/winnings.ts';
import { bountyStateOf, finalFinishes, resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

function winnerOf(tournament: Tournament): string | undefined {
  return endingDeal(tournament.deals) ? undefined : finalFinishes(tournament)[0]?.player_ids[0];
}

/** The winner draws their own envelope, unless an opened one is there for them, and then any that nobody won. */
function winnersDraws(tournament: Tournament): EarnedDraw[] {
  const winner_id = winnerOf(tournament);
  if (winner_id === undefined) return [];
  const has_own = envelopesByOwner(tournament).has(winner_id) || ownerlessEnvelopes(tournament).length > 0;
  const unwon = bountyStateOf(tournament).knockouts.filter(({ is_sealed, awards }) => is_sealed && awards.length === 0);
  const owner_ids = [...(has_own ? [] : [winner_id]), ...unwon.map(({ player_id }) => player_id)];
  return owner_ids.map((owner_id) => ({ owner_id, player_ids: [winner_id] }));
}

/** Lists the draws that can be made now: those that hitmen have earned, then the winner's. */
export function waitingDraws(tournament: Tournament): EarnedDraw[] {
  const { mystery, cancelled } = tournament;
  if (cancelled || mystery.from_players_left === null) return [];
  return [...earnedDraws(bountyStateOf(tournament)), ...winnersDraws(tournament)].map((draw) =>
    mystery.unrecorded_ids.has(draw.owner_id) ? { ...draw, is_on_paper: true } : draw,
  );
}

/** Once play has ended, lists those whose draws the rest of the bounties wait for. */
export function awaitedPlayers(tournament: Tournament): string[] {
  const { mystery, deals, cancelled } = tournament;
  if (cancelled || mystery.from_players_left === null) return [];
  return awaitedHitmen(bountyStateOf(tournament), mystery, {
    deal: endingDeal(deals),
    winner_id: winnerOf(tournament),
  });
}

export function heldEnvelopes(tournament: Tournament): HeldEnvelope[] {
  const { mystery, field, results, cancelled } = tournament;
  if (results || cancelled || mystery.opened.size === 0) return [];
  return [
    ...[...envelopesByOwner(tournament)]
      .filter(([owner_id]) => isStillIn(field, owner_id))
      .map(([owner_id, { amount }]) => ({ owner_id, amount })),
    ...ownerlessEnvelopes(tournament).map(({ amount }) => ({ owner_id: null, amount })),
  ];
}

export function envelopesToDivide(tournament: Tournament): Money {
  return totalForDeal(bountyStateOf(tournament), tournament, resultsOf(tournament).pool.bounty_pool);
}
