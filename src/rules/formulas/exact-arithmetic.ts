// A binary number can't hold 1.1 or a third, so 170 * 1.1 comes out slightly over 187, and would round up to 188. Each
// step of a formula therefore gives the fraction that its result stands for, so that the error never reaches a rounding
// or a comparison.

/** One operation on numbers that are each slightly off is wrong by less than this share of their size. */
const RELATIVE_ERROR = 4 * Number.EPSILON;
const MAX_DENOMINATOR = 1e7;

/**
 * Gives the simplest fraction that `x` could be, found among the convergents of its continued fraction. `size` is the
 * size of the numbers that `x` came from. A number that is near no simple fraction, such as a root, is left as it is.
 */
export function exact(x: number, size = x): number {
  if (Number.isInteger(x) || !Number.isFinite(x)) return x;
  const target = Math.abs(x);
  const tolerance = RELATIVE_ERROR * Math.abs(size);
  // Points are hundredths, and a season adds up many thousands. So small a tolerance leaves no simpler fraction in reach.
  const hundredths = Math.round(x * 100) / 100;
  if (Math.abs(hundredths - x) <= tolerance && tolerance < 1 / MAX_DENOMINATOR) return hundredths + 0;
  let [numerator, last_numerator] = [Math.floor(target), 1];
  let [denominator, last_denominator] = [1, 0];
  let rest = target - numerator;
  while (denominator <= MAX_DENOMINATOR) {
    if (Math.abs(numerator / denominator - target) <= tolerance) return (Math.sign(x) * numerator) / denominator + 0;
    const term = Math.floor(1 / rest);
    rest = 1 / rest - term;
    [numerator, last_numerator] = [term * numerator + last_numerator, numerator];
    [denominator, last_denominator] = [term * denominator + last_denominator, denominator];
  }
  return x;
}

/** Adds two numbers. A small difference keeps the error of the two large numbers that it came from. */
export function plus(a: number, b: number): number {
  return exact(a + b, Math.abs(a) + Math.abs(b));
}

export function times(a: number, b: number): number {
  return exact(a * b);
}

export function dividedBy(a: number, b: number): number {
  return exact(a / b);
}

export function remainder(a: number, b: number): number {
  return Number.isInteger(a) && Number.isInteger(b) ? a % b : plus(a, -times(b, Math.trunc(dividedBy(a, b))));
}

/**
 * Compares two numbers loosely, since two ways to one root, such as sqrt(8) and 2 * sqrt(2), can differ in their last
 * bit.
 */
export function areEqual(a: number, b: number): boolean {
  return a === b || plus(a, -b) === 0;
}

export function total(values: readonly number[]): number {
  return values.reduce(plus, 0);
}

export function mean(values: readonly number[]): number {
  return dividedBy(total(values), values.length);
}
