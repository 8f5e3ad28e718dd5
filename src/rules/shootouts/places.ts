import { playersLeft } from '../entries/field.ts';
import { finishesOf, type Finish } from '../entries/places.ts';
import { isInPlay, matchesOf, matchOfPlayer, roundReachedBy, type ShootoutState } from './matches.ts';
import { stagesOf, tiedSpans, type Span } from './stages.ts';

/** Gives the places that a player shares by losing in the round that they are in, unless it is the last. */
export function tiedSpanOf(state: ShootoutState, player_id: string): Span | undefined {
  return state.config.shootout ? tiedSpans(stagesOf(state))[roundReachedBy(state, player_id) - 1] : undefined;
}

/** Lists those who are out after losing in each round, in the order of their busts. */
function losersByRound(state: ShootoutState): Map<number, string[]> {
  const { busts, out } = state.field;
  const ids = busts.flatMap((bust) => bust.players.flatMap(({ player_id: id }) => (out.get(id) === bust ? id : [])));
  return Map.groupBy(ids, (id) => roundReachedBy(state, id));
}

function lastTableFinishes(state: ShootoutState, deal_sizes: readonly number[]): Finish[] {
  const match = matchesOf(state).find(({ is_final }) => is_final);
  if (!match) return [];
  if (match.round === 1) return finishesOf(state.field, deal_sizes);
  const player_ids = new Set([...match.survivors, ...match.losers].map(({ player_id }) => player_id));
  const busts = [...new Set(match.losers.map(({ bust }) => bust))];
  return finishesOf({ ...state.field, player_ids, busts }, deal_sizes);
}

/**
 * Gives the places, worst first. Those who lose in one round tie just below the players who go through. That number is
 * known from the draw, so the first loser's place is right while the rest of the round is still in play.
 */
export function shootoutFinishes(state: ShootoutState, deal_sizes: readonly number[]): Finish[] {
  const losers = losersByRound(state);
  const ties = tiedSpans(stagesOf(state)).flatMap(({ first }, index) => {
    const player_ids = losers.get(index + 1);
    return player_ids ? [{ place: first, player_ids }] : [];
  });
  return [...ties, ...lastTableFinishes(state, deal_sizes)];
}

/** Lists the places that nobody has taken, best first. A match that began early can take one above others that are open. */
export function openPlaces(state: ShootoutState): number[] {
  const taken = new Set(
    shootoutFinishes(state, []).flatMap(({ place, player_ids }) => player_ids.map((_, index) => place + index)),
  );
  const places = Array.from({ length: state.field.player_ids.size }, (_, index) => index + 1);
  return places.filter((place) => !taken.has(place));
}

/** Says whether each round's losers fit the places that are theirs, so that every player can still have one. */
export function doPlacesFit(state: ShootoutState): boolean {
  return openPlaces(state).length === playersLeft(state.field);
}

/** Says whether one of these players who is still in may yet finish no higher than one who is out. */
export function mayYetTie(state: ShootoutState, player_ids: readonly string[]): boolean {
  if (!state.config.shootout) return false;
  const out_ids = player_ids.filter((id) => state.field.out.has(id));
  const last_round = Math.max(0, ...out_ids.map((id) => roundReachedBy(state, id)));
  return player_ids.some((id) => {
    const match = matchOfPlayer(state, id);
    if (!match) return !state.field.out.has(id);
    return !match.is_final && match.round + Number(!isInPlay(match)) <= last_round;
  });
}
