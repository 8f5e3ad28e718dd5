import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { resultsOf } from '../results.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor, type Lookups } from '../words.ts';
import { Headline, headlineOf } from './headline.ts';

/** As many places as a TV can show. It keeps the public message small in any field. */
const PLACES_SHOWN = 9;

const Room = z.object({ name: z.string(), locale: z.string(), time_zone: z.string() });

export const PublicView = Headline.extend({
  venue: Room,
  starting_chips: z.int(),
  late_registration_round: z.int().nullable().describe('The last round of late registration, if it has one'),
  prize_pool: z.int(),
  places_paid: z.int(),
  hand_number: z.int().nullable().describe('While play is hand for hand'),
  has_deal: z.boolean().describe('The top prizes have been divided by agreement'),
  payouts: z.array(z.object({ place: z.int(), amount: z.int() })).describe('The top places'),
  finishers: z.array(z.object({ place: z.int(), name: z.string(), prize: z.int() })).describe('The top places taken'),
}).meta({ id: 'PublicView' });
export type PublicView = z.infer<typeof PublicView>;

/** A list of what may be shown, never the staff view with parts taken out: a new private field can't leak. */
export function publicView(
  tournament: Tournament,
  now: Moment,
  lookups: Lookups,
  venue: z.infer<typeof Room>,
): PublicView {
  const { pool, payouts, standings } = resultsOf(tournament);
  const { buy_in, late_registration } = tournament.config;
  const words = wordsFor(tournament, lookups);
  return {
    ...headlineOf(tournament, now),
    venue: { name: venue.name, locale: venue.locale, time_zone: venue.time_zone },
    starting_chips: buy_in.chips,
    late_registration_round: late_registration?.through_round ?? null,
    prize_pool: pool.prize_pool,
    places_paid: payouts.amounts.length,
    payouts: payouts.amounts.slice(0, PLACES_SHOWN).map((amount, index) => ({ place: index + 1, amount })),
    finishers: standings
      .slice(0, PLACES_SHOWN)
      .flatMap(({ player_id, place, prize }) =>
        place === null ? [] : [{ place, name: words.player(player_id), prize }],
      ),
    hand_number: tournament.hands.current?.number ?? null,
    has_deal: tournament.deals.confirmed.length > 0,
  };
}
