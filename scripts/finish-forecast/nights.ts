// This file turns recorded nights into moments, each with only what the TD knew then.
import { MINUTE_MS } from '../../src/rules/core/durations.ts';
import { sum } from '../../src/rules/core/sums.ts';
import type { ClockPosition, ForecastField } from '../../src/rules/structure/expected-finish.ts';
import type { Level } from '../../src/rules/structure/level.ts';
import { newBreak, newRound } from '../../src/rules/structure/new-levels.ts';
import { isRound, lengthMs } from '../../src/rules/structure/structure.ts';

export interface RecordedNight {
  buy_in: { chips: number };
  rebuy: { chips: number } | null;
  levels: { minutes: number; break?: boolean; big_blind?: number }[];
  actions: { at_s: number; do: 'buy-in' | 'rebuy' | 'bust' }[];
}

/** A forecast is given this, and nothing else. */
export interface Known {
  levels: Level[];
  field: Required<Pick<ForecastField, 'total_chips' | 'players' | 'players_left'>>;
  clock: ClockPosition;
}

export interface Moment {
  known: Known;
  left_ms: number;
  night_ms: number;
}

const FITTING_STEP_MS = 30 * MINUTE_MS;

function levelsOf({ levels }: RecordedNight): Level[] {
  return levels.map(({ minutes, break: is_break, big_blind = 0 }) =>
    is_break ? newBreak(minutes * 60) : newRound({ big_blind, duration_seconds: minutes * 60 }),
  );
}

function startsMs(levels: Level[]): number[] {
  return levels.map((_level, index) => sum(levels.slice(0, index).map(lengthMs)));
}

function nightMs({ actions }: RecordedNight): number {
  return (actions.at(-1)?.at_s ?? 0) * 1000;
}

function fieldAt({ actions, buy_in, rebuy }: RecordedNight, at_ms: number): Known['field'] {
  const count = (kind: string): number => actions.filter((one) => one.do === kind && one.at_s * 1000 <= at_ms).length;
  return {
    total_chips: count('buy-in') * buy_in.chips + count('rebuy') * (rebuy?.chips ?? 0),
    players: count('buy-in'),
    players_left: count('buy-in') + count('rebuy') - count('bust'),
  };
}

/** The records have no pauses, so the clock is taken to have run from the start without one. */
export function momentAt(night: RecordedNight, at_ms: number): Moment {
  const levels = levelsOf(night);
  const starts_ms = startsMs(levels);
  const level = starts_ms.findLastIndex((start_ms) => start_ms <= at_ms);
  const clock = { level, played_ms: at_ms - (starts_ms[level] ?? 0) };
  const night_ms = nightMs(night);
  return { known: { levels, field: fieldAt(night, at_ms), clock }, left_ms: night_ms - at_ms, night_ms };
}

/** Fitting uses fixed times. At half time, a model could learn that as much is left as has been played. */
export function everyHalfHour(night: RecordedNight): Moment[] {
  const length = Math.ceil(nightMs(night) / FITTING_STEP_MS);
  return Array.from({ length }, (_, step) => momentAt(night, step * FITTING_STEP_MS));
}

export function atHalfTime(night: RecordedNight): Moment {
  return momentAt(night, nightMs(night) / 2);
}

export function atBreaks(night: RecordedNight): Moment[] {
  const levels = levelsOf(night);
  return startsMs(levels).flatMap((start_ms, index) =>
    levels[index] && !isRound(levels[index]) && start_ms < nightMs(night) ? momentAt(night, start_ms) : [],
  );
}

export const SCORED_MOMENTS: Record<string, (night: RecordedNight) => Moment[]> = {
  Start: (night) => [momentAt(night, 0)],
  'Half time': (night) => [atHalfTime(night)],
  'Every break': atBreaks,
};

/** The halves are alternate nights, so both span the club's years. Only a night that has no winner is left out. */
export function halvesOf(nights: RecordedNight[]): Record<'fitting' | 'held_out', RecordedNight[]> {
  const half = (first: number): RecordedNight[] =>
    nights.filter((night, index) => index % 2 === first && fieldAt(night, Infinity).players_left === 1);
  return { fitting: half(0), held_out: half(1) };
}
