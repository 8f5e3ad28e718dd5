// This is the product's one forecast of when play ends. `docs/finishing-time.md` has its method and its errors.
import { MINUTE_MS } from '../core/durations.ts';
import { sum } from '../core/sums.ts';
import type { Chips } from '../core/units.ts';
import type { Level } from './level.ts';
import { stakeOf } from './new-levels.ts';
import { isRound, lengthMs, levelAt, roundIndex } from './structure.ts';

// Play ends near the round in which the big blind reaches a certain share of all the chips. That share was 3% in 74
// tournaments of one club (github.com/hkhard/tdwpimport), with fields of up to about 20, and about 0.6% in two casino
// events of 279 and 7,319 entries. The share for a field in between is interpolated.
const CLUB = { players: 20, share: 0.03 };
const CASINO = { players: 279, share: 0.006 };

// These two limits are not fitted. Without them, a night that is heads-up after an hour would be given four more, and
// one that has outlasted its forecast would be said to end within seconds.
const MOST_ROUNDS_FOR_A_BUST = 4;
const LEAST_LEFT_MS = 10 * MINUTE_MS;

export interface ForecastField {
  total_chips: Chips;
  players: number;
  players_left?: number;
  /** Play ends with this many left. It is more than one in a satellite, and in a flight that ends by its share. */
  ends_with?: number;
  /** A flight's clock stops at the end of this round. */
  stops_after_round?: number | null;
}

export interface ClockPosition {
  level: number;
  played_ms: number;
}

export interface PlayEnd {
  /** This is the index of the round in which play should end. */
  level: number;
  /** This is the clock's time until then, breaks included. */
  left_ms: number;
}

export function finalBigBlind(total_chips: Chips, players: number): number {
  const towards_casino = Math.log(players / CLUB.players) / Math.log(CASINO.players / CLUB.players);
  return total_chips * CLUB.share * (CASINO.share / CLUB.share) ** Math.min(1, Math.max(0, towards_casino));
}

/** Gives the index of the round in which play should end. */
export function finalRoundIndex(
  levels: readonly Level[],
  { total_chips, players, players_left = players, ends_with = 1 }: ForecastField,
  from: number,
): number | undefined {
  // Play for several tickets or bags ends when the average stack is as short as it would be heads-up. So the chips and the
  // field are divided by the number of pairs that play the last hand, which is 1 when there is one winner.
  const pairs = (ends_with + 1) / 2;
  const target = finalBigBlind(total_chips / pairs, players / pairs);
  const most_rounds = players_left < players ? MOST_ROUNDS_FOR_A_BUST * Math.max(1, players_left - ends_with) : null;
  const rounds = levels.flatMap((level, index) => (index >= from && isRound(level) ? [{ level, index }] : []));
  return rounds.find(({ level }, count) => stakeOf(level) >= target || count + 1 === most_rounds)?.index;
}

/** Gives the clock's time until a level ends. */
export function msUntilEndOf(levels: readonly Level[], level: number, clock: ClockPosition): number {
  return Math.max(0, sum(levels.slice(clock.level, level + 1).map(lengthMs)) - clock.played_ms);
}

function endWith(levels: readonly Level[], level: number, clock: ClockPosition): PlayEnd {
  const least_ms = Math.min(LEAST_LEFT_MS, lengthMs(levelAt(levels, level)));
  return { level, left_ms: Math.max(least_ms, msUntilEndOf(levels, level, clock)) };
}

/** Forecasts the end of play from where the clock stands. Gives null if the structure runs out first. */
export function forecastEnd(
  levels: readonly Level[],
  field: ForecastField,
  clock: ClockPosition = { level: 0, played_ms: 0 },
): PlayEnd | null {
  const level = finalRoundIndex(levels, field, clock.level);
  const stop = field.stops_after_round ? roundIndex(levels, field.stops_after_round) : -1;
  if (stop >= clock.level && stop <= (level ?? stop))
    return { level: stop, left_ms: msUntilEndOf(levels, stop, clock) };
  return level === undefined ? null : endWith(levels, level, clock);
}

/** Gives the forecast or, if the structure runs out first, the end of its last round, which play should outlast. */
export function earliestEnd(levels: readonly Level[], field: ForecastField, clock: ClockPosition): PlayEnd {
  return forecastEnd(levels, field, clock) ?? endWith(levels, levels.findLastIndex(isRound), clock);
}

/** Gives the index of the final round of a tournament that has yet to start. */
export function finalLevel(levels: readonly Level[], total_chips: Chips, players: number): number | null {
  return forecastEnd(levels, { total_chips, players })?.level ?? null;
}

/** Gives the length of a tournament that has yet to start, breaks included. */
export function msToFinish(levels: readonly Level[], total_chips: Chips, players: number): number | null {
  return forecastEnd(levels, { total_chips, players })?.left_ms ?? null;
}
