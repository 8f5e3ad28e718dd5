import { present } from '../core/assert.ts';
import { shareOf, splitEvenly, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { Finish } from '../entries/places.ts';
import { ticketTable, type TicketPlaces } from '../satellites/ticket-table.ts';
import { curvedPayouts } from './curve.ts';
import type { PayoutStructure } from './payout-structure.ts';

export interface PayoutTable {
  /** The amounts start with first place. */
  amounts: Money[];
  /** This is the unit that was used. It is 1 if the structure's own unit would have paid a place nothing. */
  rounding_unit: Money;
  /** Only a satellite has these. */
  tickets?: TicketPlaces;
}

/** A field or a pool that is smaller or larger than all of the brackets uses the nearest bracket. */
function bracketFor<Item>(size: number, brackets: readonly Item[], startOf: (bracket: Item) => number): Item {
  const rising = brackets.toSorted((a, b) => startOf(a) - startOf(b));
  return present(rising.findLast((bracket) => startOf(bracket) <= size) ?? rising[0], 'a bracket');
}

function sharesFor({ brackets, pool_brackets }: PayoutStructure, entries: number, pool: Money): number[] | undefined {
  if (pool_brackets) return bracketFor(pool, pool_brackets, ({ min_pool }) => min_pool).basis_points;
  return brackets && bracketFor(entries, brackets, ({ min_entries }) => min_entries).basis_points;
}

function withRemainderToFirst(pool: Money, amounts: readonly Money[]): Money[] {
  return [pool - sum(amounts.slice(1)), ...amounts.slice(1)];
}

/**
 * Gives the fixed prizes, but no more of them than there are players. With no players yet, first prize is still shown.
 */
export function fixedPrizes({ amounts = [] }: PayoutStructure, players: number): Money[] {
  return amounts.slice(0, Math.max(players, 1));
}

/** Each prize rounds down to the unit, and first place takes the remainder. The pool must cover any fixed prizes. */
export function payoutTable(
  pool: Money,
  players: number,
  structure: PayoutStructure,
  re_entries = 0,
  most_places = players,
): PayoutTable {
  const { field_basis_points, ticket_value, rounding_unit = 1 } = structure;
  if (ticket_value) return { ...ticketTable(pool, ticket_value, players), rounding_unit };
  if (most_places === 0) return { amounts: pool > 0 ? [pool] : [], rounding_unit };
  const entries = players + (structure.count_re_entries ? re_entries : 0);
  const divide = (unit: Money): Money[] => {
    if (field_basis_points) return curvedPayouts(pool, entries, most_places, field_basis_points, unit);
    // If there are too few players for all of the places, the shares that remain are scaled up.
    const shares = sharesFor(structure, entries, pool)?.slice(0, most_places);
    if (!shares) return withRemainderToFirst(pool, fixedPrizes(structure, most_places));
    const whole = sum(shares);
    return withRemainderToFirst(
      pool,
      shares.map((share) => shareOf(pool, share, whole, unit)),
    );
  };
  const amounts = divide(rounding_unit);
  return pool > 0 && amounts.includes(0) ? { amounts: divide(1), rounding_unit: 1 } : { amounts, rounding_unit };
}

/** Tied players share the prizes of all the places that they cover. Odd minor units go in the order named. */
export function prizesFor({ place, player_ids }: Finish, amounts: readonly Money[]): Money[] {
  const covered = amounts.slice(place - 1, place - 1 + player_ids.length);
  return splitEvenly(sum(covered), player_ids.length);
}
