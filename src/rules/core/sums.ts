export function sum(amounts: Iterable<number>): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}

export function totalOf(items: readonly { amount: number }[]): number {
  return sum(items.map(({ amount }) => amount));
}

/** Gives `amount × part / whole`, rounded down to `unit`. The product can pass 2^53, so it is taken as a bigint. */
export function shareOf(amount: number, part: number, whole: number, unit: number): number {
  return Number((BigInt(amount) * BigInt(part)) / (BigInt(whole) * BigInt(unit))) * unit;
}

/** Splits an amount into equal shares that add up exactly. The odd units go one each to the first shares. */
export function splitEvenly(amount: number, ways: number): number[] {
  const odd = amount % ways;
  const each = (amount - odd) / ways;
  const shares: number[] = [];
  for (let index = 0; index < ways; index++) shares.push(each + (index < odd ? 1 : 0));
  return shares;
}

/**
 * Splits an amount in proportion to `weights`, so that the shares add up exactly. Each rounds down to the unit. The
 * units left over go one each to the largest remainders, the earlier share winning a tie, and anything less than a unit
 * goes to the share at `leader`.
 */
export function apportion(amount: number, weights: readonly bigint[], unit: number, leader: number): number[] {
  const divisor = weights.reduce((total, weight) => total + weight, 0n) * BigInt(unit);
  const parts = weights.map((weight) => {
    const dividend = BigInt(amount) * weight;
    return { units: Number(dividend / divisor), remainder: dividend % divisor };
  });
  const spare_units = Math.floor(amount / unit) - sum(parts.map(({ units }) => units));
  for (const part of parts.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, spare_units)) part.units += 1;
  return parts.map(({ units }, index) => units * unit + (index === leader ? amount % unit : 0));
}

/** Says whether no number is more than the one before it. */
export function isFalling(numbers: readonly number[]): boolean {
  return numbers.every((number, index) => number <= (numbers[index - 1] ?? number));
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
