import { MAX_PAID_PLACES } from '../limits.ts';
import { sum } from '../sums.ts';
import type { Money } from '../units.ts';

// Payouts for a large field, after Musco, Sviridenko and Thaler, "Determining Tournament Payout Structures for Daily
// Fantasy Sports" (arXiv:1601.04203): an ideal power-law curve, cut into equal-prize bands and rounded to nice numbers.
// The curve's fractions are only weights. Every amount that comes out is whole, and first place takes the remainder.

const FINAL_TABLE = 9;
/** Three at a time down to two tables, then by whole tables. */
const SMALL_BANDS = [3, 3, 3];
const BAND_GROWTH = 1.3;
const MIN_CASH_IN_ENTRIES = 1.5;

/** Each place's share of the pool: least + (first − least) / place^steepness. */
function idealShares(places: number, entries: number): number[] {
  // Published tables give first about 30% when 16 are paid, and a little over 10% when 1,000 are.
  const first = Math.max(0.62 * places ** -0.26, 1.3 / places);
  const least = Math.min(MIN_CASH_IN_ENTRIES / entries, 0.6 / places);
  const curve = (steepness: number): number[] =>
    Array.from({ length: places }, (_, index) => least + (first - least) / (index + 1) ** steepness);
  let [flat, steep] = [0, 8];
  while (steep - flat > 1e-4) {
    const middle = (flat + steep) / 2;
    if (sum(curve(middle)) > 1) flat = middle;
    else steep = middle;
  }
  return curve(steep);
}

/** How many places share each prize, from the top. No band is smaller than the one above it. */
function bandSizes(places: number): number[] {
  const sizes: number[] = [];
  for (let left = places; left > 0;) {
    const beyond = sizes.length - FINAL_TABLE;
    const tables = Math.round(BAND_GROWTH ** (beyond - SMALL_BANDS.length));
    const size = Math.min(left, beyond < 0 ? 1 : (SMALL_BANDS[beyond] ?? FINAL_TABLE * tables));
    sizes.push(size < (sizes.at(-1) ?? 0) ? size + (sizes.pop() ?? 0) : size);
    left -= size;
  }
  return sizes;
}

/** Rounds down to leading digits of 100, 125 … 250, 300 … 950, and to the unit. */
function niceAmount(amount: number, unit: Money): Money {
  const whole = Math.floor(amount);
  const scale = 10 ** (String(whole).length - 3);
  const step = Math.max(1, (whole < 250 * scale ? 25 : 50) * scale);
  const nice = Number.isInteger(step) ? whole - (whole % step) : whole;
  return nice - (nice % unit);
}

export function curvedPayouts(
  pool: Money,
  entries: number,
  players: number,
  basis_points: number,
  unit: Money,
): Money[] {
  const places = Math.min(Math.max(1, Math.round((entries * basis_points) / 10_000)), players, MAX_PAID_PLACES);
  if (places === 1) return [pool];
  const shares = idealShares(places, entries);
  const rising: Money[] = [];
  let left = pool;
  // From the bottom up, so that what each band loses to rounding is spread over all the places above it.
  for (const size of bandSizes(places).slice(1).reverse()) {
    const whole = sum(shares);
    const amount = Math.max(niceAmount((left * sum(shares.splice(-size))) / whole / size, unit), rising.at(-1) ?? 0);
    rising.push(...Array<Money>(size).fill(amount));
    left -= amount * size;
  }
  return [left, ...rising.reverse()];
}
