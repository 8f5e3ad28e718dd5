import { present } from '../../src/rules/core/assert.ts';
import { MINUTE_MS } from '../../src/rules/core/durations.ts';
import { sum } from '../../src/rules/core/sums.ts';
import type { Family, Forecaster } from './models.ts';
import { everyHalfHour, type Moment, type RecordedNight } from './nights.ts';
import { mean } from './statistics.ts';

/** The shares run from 1.5% to 5%, in steps of a tenth. */
const SHARES = Array.from({ length: 36 }, (_, step) => (15 + step) / 1000);

export interface Fit {
  club_share: number;
  minutes: number;
  forecaster: Forecaster;
  /** Each is one night's mean error under the constants that suit the other nights best. */
  cross_validated: number[];
}

/** The error is above zero if the forecast was later than the finish. */
export function errorMinutes(forecaster: Forecaster, { known, left_ms }: Moment): number {
  return (forecaster(known) - left_ms) / MINUTE_MS;
}

export function meanError(forecaster: Forecaster, moments: Moment[]): number {
  return mean(moments.map((moment) => Math.abs(errorMinutes(forecaster, moment))));
}

/** Tries every pair of constants, and keeps that with the least mean error. Each night weighs the same. */
export function fit(family: Family, nights: RecordedNight[]): Fit {
  const moments = nights.map(everyHalfHour);
  const trials = SHARES.flatMap((club_share) =>
    family.minutes.map((minutes) => {
      const forecaster = family.withConstants(club_share, minutes);
      const errors = moments.map((night) => meanError(forecaster, night));
      return { club_share, minutes, forecaster, errors, total: sum(errors) };
    }),
  );
  type Trial = (typeof trials)[number];
  const bestBy = (loss: (trial: Trial) => number): Trial =>
    trials.reduce((best, trial) => (loss(trial) < loss(best) ? trial : best));
  const cross_validated = nights.map((_night, index) => {
    const errorOf = ({ errors }: Trial): number => present(errors[index], "a night's error");
    return errorOf(bestBy((trial) => trial.total - errorOf(trial)));
  });
  const { club_share, minutes, forecaster } = bestBy(({ total }) => total);
  return { club_share, minutes, forecaster, cross_validated };
}
