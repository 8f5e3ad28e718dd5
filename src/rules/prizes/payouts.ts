import { present } from '../assert.ts';
import type { Finish } from '../entries/places.ts';
import { shareOf, splitEvenly, sum } from '../sums.ts';
import type { Money } from '../units.ts';
import type { Bracket } from './brackets.ts';

export interface PayoutStructure {
  readonly rounding_unit: Money;
  readonly brackets: readonly Bracket[];
}

export interface PayoutTable {
  /** First place first. */
  amounts: Money[];
  /** The unit that was used: 1 where the structure's own would have paid a place nothing. */
  rounding_unit: Money;
}

/** A field outside the brackets uses the nearest. */
function bracketFor(players: number, brackets: readonly Bracket[]): Bracket {
  const rising = [...brackets].sort((a, b) => a.min_entries - b.min_entries);
  return present(rising.findLast(({ min_entries }) => min_entries <= players) ?? rising[0], 'a bracket');
}

/** Each prize rounds down to the unit, and first place takes the remainder. */
function divide(pool: Money, shares: readonly number[], rounding_unit: Money): PayoutTable {
  const whole = sum(shares);
  const below_first = shares.slice(1).map((share) => shareOf(pool, share, whole, rounding_unit));
  return { amounts: [pool - sum(below_first), ...below_first], rounding_unit };
}

/** No more places are paid than there are players; the shares that remain are scaled up. */
export function payoutTable(pool: Money, players: number, structure: PayoutStructure): PayoutTable {
  if (players === 0) return { amounts: [], rounding_unit: structure.rounding_unit };
  const shares = bracketFor(players, structure.brackets).basis_points.slice(0, players);
  const table = divide(pool, shares, structure.rounding_unit);
  return pool > 0 && table.amounts.includes(0) ? divide(pool, shares, 1) : table;
}

/** Tied players share the prizes of all the places that they cover, odd minor units in the order named. */
export function prizesFor({ place, player_ids }: Finish, amounts: readonly Money[]): Money[] {
  const covered = amounts.slice(place - 1, place - 1 + player_ids.length);
  return splitEvenly(sum(covered), player_ids.length);
}
