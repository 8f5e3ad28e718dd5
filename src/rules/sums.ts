export function sum(amounts: Iterable<number>): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}

/** `amount × part / whole`, rounded down to `unit`. The product can pass 2^53, so it is taken as a bigint. */
export function shareOf(amount: number, part: number, whole: number, unit: number): number {
  return Number((BigInt(amount) * BigInt(part)) / (BigInt(whole) * BigInt(unit))) * unit;
}

/** Equal shares that add up exactly: the odd units go one each to the first in line. */
export function splitEvenly(amount: number, ways: number): number[] {
  const odd = amount % ways;
  const each = (amount - odd) / ways;
  return Array.from({ length: ways }, (_, index) => each + (index < odd ? 1 : 0));
}
