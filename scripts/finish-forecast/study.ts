import { MINUTE_MS } from '../../src/rules/core/durations.ts';
import { errorMinutes, fit, meanError } from './fit.ts';
import { FELT, THREE_PERCENT_RULE, WITH_BUSTS, WITHOUT_BUSTS, type Forecaster } from './models.ts';
import {
  atBreaks,
  atHalfTime,
  everyHalfHour,
  halvesOf,
  momentAt,
  SCORED_MOMENTS,
  type Moment,
  type RecordedNight,
} from './nights.ts';
import { mean, pairedDifference, percentile, type PairedDifference } from './statistics.ts';

/** The tables are rows of cells, as `docs/finishing-time.md` has them. */
interface Study {
  nights: { recorded: number; fitting: number; held_out: number };
  constants: Record<'with_busts' | 'without_busts', { club_share: number; minutes: number }>;
  errors: string[][];
  comparisons: string[][];
  overruns: string[][];
}

const MARGINS_MINUTES = [0, 30, 60];

function signed(value: number, digits: number): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

export function errorCells(forecaster: Forecaster, moments: Moment[]): string[] {
  const errors = moments.map((moment) => errorMinutes(forecaster, moment));
  const sizes = errors.map(Math.abs);
  const shares = moments.map((moment) => (Math.abs(errorMinutes(forecaster, moment)) * MINUTE_MS) / moment.night_ms);
  return [
    percentile(sizes, 50).toFixed(0),
    `${(100 * percentile(shares, 50)).toFixed(1)}%`,
    signed(mean(errors), 0),
    percentile(sizes, 90).toFixed(0),
  ];
}

function intervalCell({ mean: centre, margin }: PairedDifference): string {
  return `${signed(centre, 1)} ± ${margin.toFixed(1)}`;
}

/** Counts the nights that outlasted Felt's forecast by more than each margin. */
function overrunRows(nights: RecordedNight[]): string[][] {
  const moments = {
    Start: nights.map((night) => momentAt(night, 0)),
    'First break': nights.flatMap((night) => atBreaks(night).slice(0, 1)),
    'Half time': nights.map(atHalfTime),
  };
  return Object.entries(moments).map(([when, all]) => [
    when,
    ...MARGINS_MINUTES.map(
      (margin) => `${all.filter((one) => errorMinutes(FELT, one) < -margin).length} of ${all.length}`,
    ),
  ]);
}

/** Fits each forecast on one half of the nights, and scores it on the other. */
export function study(nights: RecordedNight[]): Study {
  const { fitting, held_out } = halvesOf(nights);
  const with_busts = fit(WITH_BUSTS, fitting);
  const without_busts = fit(WITHOUT_BUSTS, fitting);
  const forecasters = Object.entries({
    'The 3% rule': THREE_PERCENT_RULE,
    'Fitted, with the busts': with_busts.forecaster,
    'Fitted, without the busts': without_busts.forecaster,
  });
  const errors = Object.entries(SCORED_MOMENTS).flatMap(([when, momentsOf]) =>
    forecasters.map(([name, forecaster]) => [when, name, ...errorCells(forecaster, held_out.flatMap(momentsOf))]),
  );
  const comparisons = Object.entries(SCORED_MOMENTS).map(([when, momentsOf]) => {
    const moments = held_out.map(momentsOf).filter((night) => night.length > 0);
    const errorsOf = (forecaster: Forecaster): number[] => moments.map((night) => meanError(forecaster, night));
    return [
      when,
      intervalCell(pairedDifference(errorsOf(with_busts.forecaster), errorsOf(without_busts.forecaster))),
      intervalCell(pairedDifference(errorsOf(with_busts.forecaster), errorsOf(THREE_PERCENT_RULE))),
    ];
  });
  const rule_errors = fitting.map((night) => meanError(THREE_PERCENT_RULE, everyHalfHour(night)));
  const cross_validated = [without_busts.cross_validated, rule_errors].map((errors) =>
    intervalCell(pairedDifference(with_busts.cross_validated, errors)),
  );
  return {
    nights: { recorded: nights.length, fitting: fitting.length, held_out: held_out.length },
    constants: {
      with_busts: { club_share: with_busts.club_share, minutes: with_busts.minutes },
      without_busts: { club_share: without_busts.club_share, minutes: without_busts.minutes },
    },
    errors,
    overruns: overrunRows(held_out),
    comparisons: [['Fitting half, cross-validated', ...cross_validated], ...comparisons],
  };
}
