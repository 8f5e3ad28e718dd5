import { z } from 'zod';
import { MAX_LEVELS, MAX_PAID_PLACES } from '../core/limits.ts';
import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';
import { Money } from '../core/units.ts';
import type { Level } from '../structure/level.ts';
import { roundNumber } from '../structure/structure.ts';

/** A flight with both ends stops at whichever comes first. One with neither is bagged when the TD says so. */
export const FlightRules = z
  .strictObject({
    ends_after_round: z.int().min(1).max(MAX_LEVELS).nullable().default(null).describe("A flight's clock stops there"),
    ends_at_basis_points: z
      .int()
      .min(1)
      .max(9_999)
      .nullable()
      .default(null)
      .describe('A flight ends with this share of its entries left, rounded up'),
    stack: z
      .enum(['best', 'first'])
      .default('best')
      .describe("Which of a player's bags goes on. With `first`, a player who has bagged can't enter another flight"),
    stack_payment: Money.default(0).describe('Paid out of the pool, on the final day, for each stack that is given up'),
    cashes: z
      .strictObject({ players: z.int().min(1).max(MAX_PAID_PLACES), amount: Money.min(1) })
      .nullable()
      .default(null)
      .describe('Each flight pays this amount, out of the pool, to each of its last few out'),
    late_entries: z
      .boolean()
      .default(true)
      .describe('The final day sells entries, if their cut-off is later than the level at which it starts'),
    most_entries_each: z
      .int()
      .min(1)
      .max(1000)
      .nullable()
      .default(null)
      .describe("A player's buy-ins and re-entries on all the days together"),
  })
  .meta({ id: 'FlightRules' });
export type FlightRules = z.infer<typeof FlightRules>;

interface Settings {
  flights: FlightRules | null;
  levels: Level[];
  payouts: { ticket_value?: Money };
}

export function requireFlightsFit(config: Settings): Refusal | null {
  if (config.flights && config.payouts.ticket_value) return invalid('flights', message('invalid.flights_in_satellite'));
  const rounds = roundNumber(config.levels, config.levels.length);
  if ((config.flights?.ends_after_round ?? 0) <= rounds) return null;
  return invalid('flights.ends_after_round', message('invalid.flight_ends_too_late', { rounds }));
}
