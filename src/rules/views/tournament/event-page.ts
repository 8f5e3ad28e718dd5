import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { present } from '../../core/assert.ts';
import { asFinalDay, flightOf } from '../../multi-day/days.ts';
import { FlightRules } from '../../multi-day/flight-rules.ts';
import { Config } from '../../settings/config.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { Headline, headlineOf } from './headline.ts';
import { PoolFigures, poolFigures } from './pool-figures.ts';
import {
  EventSummary,
  eventSummary,
  FixedPayments,
  fixedPaymentsView,
  FlightEndView,
  flightEndView,
} from '../multi-day/event-view.ts';

const Stack = z.object({ flight_id: z.string(), chips: z.int(), head: z.int() });

export const EventPage = EventSummary.extend({
  flight_ids: z.array(z.string()),
  currency: z.string(),
  rules: FlightRules,
  guarantee: z.int(),
  guarantee_covers: Config.shape.guarantee_covers,
  finalists: z.int().describe('The players of the final day, with its late entries'),
  winners: z.array(z.string()).describe('The names of those in first place, once the event is over'),
  ...PoolFigures.pick({ money: true, payouts: true, payouts_provisional: true }).shape,
  ...FixedPayments.shape,
  days: z
    .array(
      Headline.extend({
        id: z.string(),
        public_key: z.string(),
        flight_name: z.string().nullable().describe('Null for the final day'),
        flight_end: FlightEndView.nullable(),
      }),
    )
    .describe('The flights, then the final day, each with its own figures'),
  bags: z
    .array(
      Stack.extend({
        player_id: z.string(),
        name: z.string(),
        table: z.string().nullable().describe('On the final day, while they are in'),
        seat: z.int().nullable(),
        given_up: z.array(Stack),
      }),
    )
    .describe('The stacks that go on to the final day, largest first'),
}).meta({ id: 'MultiDayEvent' });
export type EventPage = z.infer<typeof EventPage>;

export function eventPage(final: Tournament, now: Moment, lookups: Lookups): EventPage {
  const day = asFinalDay(final);
  const { money, payouts, payouts_provisional } = poolFigures(final, now, lookups);
  const names = namesFor(final, lookups);
  const flight_ids = [...day.flights.keys()];
  const bags = Array.from(final.cancelled ? [] : day.bags, ([player_id, { flight_id, chips, head, given_up }]) => {
    const seat = final.results ? undefined : final.seating.seats.get(player_id);
    const place = { table: seat ? names.table(seat.table_id) : null, seat: seat?.seat ?? null };
    return { player_id, name: names.player(player_id), flight_id, chips, head, given_up, ...place };
  });
  const first = final.results?.standings.filter(({ place }) => place === 1) ?? [];
  return {
    ...eventSummary(final),
    flight_ids,
    currency: final.currency,
    rules: present(final.config.flights, "the event's rules"),
    guarantee: final.config.guarantee,
    guarantee_covers: final.config.guarantee_covers,
    finalists: final.cancelled ? 0 : final.field.player_ids.size,
    winners: first.map(({ player_id }) => names.player(player_id)),
    money,
    payouts,
    payouts_provisional,
    ...fixedPaymentsView(final),
    days: [...flight_ids.map(lookups.findTournament), final].map((one) => ({
      ...headlineOf(one, now, lookups.businessDay()),
      id: one.id,
      public_key: one.public_key,
      flight_name: flightOf(one)?.name ?? null,
      flight_end: flightEndView(one, readingAt(one, now)),
    })),
    bags: bags.sort((a, b) => b.chips - a.chips),
  };
}
