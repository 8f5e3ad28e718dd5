import { shareOf, splitEvenly, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { largestFirst } from './envelopes.ts';

/** The many small envelopes hold this percentage of the average. */
const SMALL_PERCENT = 60;

/** The second envelope holds at most this percentage of the top one, so that there is a jackpot. */
const SECOND_PERCENT = 60;

/** In a field smaller than this, a quarter of the pool would not stand out from the other envelopes. */
const SMALL_FIELD = 8;

/** Gives the top envelope's part of the pool, in thousandths. */
function topShareFor(count: number): number {
  if (count < SMALL_FIELD) return Math.min(650, Math.floor(2000 / count));
  if (count <= 20) return 250;
  if (count <= 50) return 200;
  return count <= 150 ? 150 : 125;
}

/** Finds the largest of 1, 5, 10, 50… units that goes at least twice into a small envelope. */
function roundStepFor(pool: Money, count: number, unit: Money): Money {
  const most = shareOf(pool, SMALL_PERCENT, 200 * count, 1);
  let step = pool < count * unit ? 1 : unit;
  for (let factor = 5; step * factor <= most; factor = factor === 5 ? 2 : 5) step *= factor;
  return step;
}

/** Shares steps among the larger envelopes. They come in tiers of 1, 2, 4…, each getting half as much as the last. */
function tieredExtras(steps: number, count: number): number[] {
  const weights = Array.from({ length: count }, (_, index) => 2 ** -Math.floor(Math.log2(index + 1)));
  const whole = sum(weights);
  return weights.map((weight) => Math.floor((steps * weight) / whole));
}

/** Adds spare steps one at a time, from the first size on and round again, until all are used or every size is `most`. */
function withSpareSteps(sizes: readonly number[], total: number, most: number): number[] {
  let spare = total - sum(sizes);
  let grown = [...sizes];
  while (spare > 0 && grown.some((size) => size < most))
    grown = grown.map((size) => (size < most && spare-- > 0 ? size + 1 : size));
  return grown;
}

/**
 * Proposes round amounts that add up to the pool, largest first: one top envelope, about a third that are large, and the
 * rest small. Whatever is not round goes into a single envelope below the top.
 */
export function proposeEnvelopes(pool: Money, count: number, unit: Money): Money[] {
  if (count < 2 || pool < count) return splitEvenly(pool, count);
  const step = roundStepFor(pool, count, unit);
  const steps = Math.floor(pool / step);
  const small = Math.max(1, shareOf(steps, SMALL_PERCENT, 100 * count, 1));
  const above_small = steps - (count - 1) * small;
  const top = Math.min(above_small, Math.max(Math.ceil(steps / count), shareOf(steps, topShareFor(count), 1000, 1)));

  const extras = tieredExtras(above_small - top, Math.floor((count - 1) / 3));
  // With few steps to share, a lower limit than this would leave most envelopes above the average.
  const above_average = Math.min(top - 1, Math.ceil(steps / count) + 1);
  const second = Math.max(small, above_average, shareOf(top, SECOND_PERCENT, 100, 1));
  const tiers = Array.from({ length: count - 1 }, (_, index) => Math.min(second, small + (extras[index] ?? 0)));
  // Another envelope comes nearer to the top one, or matches it, only if the unit leaves no other way.
  const sizes = [top, ...[second, top - 1, top].reduce((rest, most) => withSpareSteps(rest, steps - top, most), tiers)];
  const odd_index = Math.max(
    0,
    sizes.findIndex((size) => size < top),
  );
  return largestFirst(sizes.map((size, index) => size * step + (index === odd_index ? pool % step : 0)));
}
