import { present } from '../../src/rules/core/assert.ts';
import { sum } from '../../src/rules/core/sums.ts';

/** This is Student's t for a 95% interval with 36 degrees of freedom, which is 37 nights. */
const T_95 = 2.028;

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** Gives a percentile by the nearest rank. */
export function percentile(values: number[], percent: number): number {
  return present(values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1], 'a value');
}

export interface PairedDifference {
  mean: number;
  /** The 95% interval reaches this far on each side of the mean. */
  margin: number;
}

/** Compares two forecasts night by night, since the moments of one night are not independent. */
export function pairedDifference(first: number[], second: number[]): PairedDifference {
  const differences = first.map((value, night) => value - present(second[night], 'the same night'));
  const centre = mean(differences);
  const variance = sum(differences.map((value) => (value - centre) ** 2)) / (differences.length - 1);
  return { mean: centre, margin: T_95 * Math.sqrt(variance / differences.length) };
}
