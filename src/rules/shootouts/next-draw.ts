import { currentMatches, isInPlay, matchCountOf, matchesIn, matchesOf, shootoutRulesOf } from './matches.ts';
import type { PlayedMatch, ShootoutState } from './matches.ts';
import { isHeadsUp } from './shootout.ts';

/** A pairing is a heads-up match that has not been drawn, though both of the matches that feed it are over. */
export interface Pairing {
  round: number;
  position: number;
  feeders: PlayedMatch[];
}

export function readyPairings(state: ShootoutState): Pairing[] {
  if (!isHeadsUp(state.config.shootout)) return [];
  const over = currentMatches(state).filter((match) => !isInPlay(match));
  const pairs = Map.groupBy(over, ({ round, position }) => `${round} ${Math.floor(position / 2)}`);
  return [...pairs.values()].flatMap(([first, second]) =>
    first && second ? [{ round: first.round + 1, position: first.position / 2, feeders: [first, second] }] : [],
  );
}

/** Gives the earliest round that still has players at its tables. */
export function currentRound(state: ShootoutState): number {
  return currentMatches(state)[0]?.round ?? 1;
}

/** Says whether every table of the current round has finished, and there is a round to come. */
export function isRoundOver(state: ShootoutState): boolean {
  const matches = matchesIn(state, currentRound(state));
  return matches.length > 0 && matches.every((match) => !match.is_final && !isInPlay(match));
}

/** Says whether a round is whole once these further matches of it are drawn. */
export function completesRound(state: ShootoutState, round: number, matches: number): boolean {
  return !isHeadsUp(shootoutRulesOf(state)) || matchesIn(state, round).length + matches === matchCountOf(state, round);
}

/** Round 1 can be drawn again until something has been decided in it. */
export function mayDrawAgain(state: ShootoutState): boolean {
  return state.shootout.rounds.length === 1 && matchesOf(state).every(({ losers }) => losers.length === 0);
}

/** Says whether the action with this `seq` came before the draw of round 1 that now stands, or there is none yet. */
export function isBeforeDraw({ config, shootout }: ShootoutState, seq: number): boolean {
  return config.shootout !== null && seq < (shootout.rounds[0]?.[0]?.seq ?? Infinity);
}
