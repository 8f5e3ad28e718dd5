import { present } from '../core/assert.ts';
import { derivedOnce } from '../core/derived.ts';
import type { Bust, Field } from '../entries/field.ts';
import type { Seat, Seating } from '../seating/seating.ts';
import type { ShootoutRules } from './shootout-rules.ts';
import { isHeadsUp, type Match, type Shootout } from './shootout.ts';

/** A shootout's matches, places and payouts are worked out from these parts of a tournament. */
export interface ShootoutState {
  readonly config: { shootout: ShootoutRules | null; max_seated: number | null };
  readonly shootout: Shootout;
  readonly field: Field;
  readonly seating: Seating;
}

export interface Entrant {
  player_id: string;
  seat: Seat;
}

export interface PlayedMatch extends Match {
  /** These players have not lost the match, though they may have lost a later one. */
  survivors: Entrant[];
  /** The losers are in the order of their busts. */
  losers: (Entrant & { bust: Bust })[];
  /** The table plays down to this many. */
  quota: number;
  is_final: boolean;
  /** Its survivors have been drawn into the next round. */
  is_drawn_on: boolean;
}

export function shootoutRulesOf({ config }: ShootoutState): ShootoutRules {
  return present(config.shootout, "the shootout's rules");
}

/** Gives the last round that a player was drawn into. */
export function roundReachedBy({ shootout }: ShootoutState, player_id: string): number {
  return 1 + (shootout.advanced_from.get(player_id)?.length ?? 0);
}

/** Counts the matches that a round has once all of it is drawn. Only a heads-up round can be drawn in parts. */
export function matchCountOf({ config, shootout: { rounds } }: ShootoutState, round: number): number {
  return isHeadsUp(config.shootout) ? (rounds[0]?.length ?? 0) / 2 ** (round - 1) : (rounds[round - 1]?.length ?? 0);
}

function withNoPlayers(state: ShootoutState, matches: Match[], round: number): Map<string, PlayedMatch> {
  const rules = shootoutRulesOf(state);
  const is_final = matchCountOf(state, round) === 1;
  const next = new Set(state.shootout.rounds[round]?.map(({ position }) => position));
  return new Map(
    matches.map((match) => [
      match.table_id,
      {
        ...match,
        survivors: [],
        losers: [],
        quota: is_final ? 1 : rules.advance,
        is_final,
        is_drawn_on: isHeadsUp(rules) ? next.has(Math.floor(match.position / 2)) : next.size > 0,
      },
    ]),
  );
}

/** Each round has its matches by table. */
const matchesByTable = derivedOnce((state: ShootoutState): Map<string, PlayedMatch>[] => {
  const { shootout, field, seating } = state;
  const rounds = shootout.rounds.map((matches, index) => withNoPlayers(state, matches, index + 1));
  if (rounds.length === 0) return rounds;
  const matchAt = (round: number, { table_id }: Seat): PlayedMatch =>
    present(rounds[round - 1]?.get(table_id), "the seat's match");
  shootout.advanced_from.forEach((seats, player_id) =>
    seats.forEach((seat, index) => matchAt(index + 1, seat).survivors.push({ player_id, seat })),
  );
  seating.seats.forEach((seat, player_id) =>
    matchAt(roundReachedBy(state, player_id), seat).survivors.push({ player_id, seat }),
  );
  for (const bust of field.busts) {
    for (const { player_id, seat } of bust.players) {
      // A player can re-enter only in round 1, so any bust but their last was there.
      const round = field.out.get(player_id) === bust ? roundReachedBy(state, player_id) : 1;
      matchAt(round, seat).losers.push({ player_id, seat, bust });
    }
  }
  return rounds;
});

/** Gives every match that has been drawn, round by round. */
export const matchesOf = derivedOnce((state: ShootoutState): PlayedMatch[] =>
  matchesByTable(state).flatMap((round) => [...round.values()]),
);

export function matchesIn(state: ShootoutState, round: number): PlayedMatch[] {
  return [...(matchesByTable(state)[round - 1]?.values() ?? [])];
}

/** Gives the matches whose players are at their tables now. */
export function currentMatches(state: ShootoutState): PlayedMatch[] {
  return matchesOf(state).filter(({ is_drawn_on }) => !is_drawn_on);
}

export function matchAtTable(state: ShootoutState, table_id: string): PlayedMatch | undefined {
  return matchesByTable(state)
    .map((round) => round.get(table_id))
    .find((match) => match && !match.is_drawn_on);
}

export function matchOfPlayer(state: ShootoutState, player_id: string): PlayedMatch | undefined {
  const seat = state.seating.seats.get(player_id);
  return seat && matchAtTable(state, seat.table_id);
}

export function matchLostBy(state: ShootoutState, player_id: string, bust: Bust | undefined): PlayedMatch | undefined {
  return matchesOf(state).find(({ losers }) => losers.some((one) => one.bust === bust && one.player_id === player_id));
}

export function isInPlay({ survivors, quota }: PlayedMatch): boolean {
  return survivors.length > quota;
}

/** Says whether a table has played down to those who go through. A bye has not been won, and can still be filled. */
export function isWon({ survivors, losers, quota }: PlayedMatch): boolean {
  return losers.length > 0 && survivors.length === quota;
}

/** Entry closes when any match of round 2 is drawn, whatever the cut-offs say. */
export function isPastRoundOne({ shootout }: Pick<ShootoutState, 'shootout'>): boolean {
  return shootout.rounds.length > 1;
}

/** Says whether this is a shootout in which a bust ties with those at other tables. */
export function isBeforeLastTable(state: ShootoutState): boolean {
  return state.config.shootout !== null && !matchesOf(state).some(({ is_final }) => is_final);
}
