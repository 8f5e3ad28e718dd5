import { z } from 'zod';
import { finalDayOf, flightOf, playerIdInEvent, type FinalDay } from '../../multi-day/days.ts';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import { namesFor, payingDayOf, type Lookups } from '../../tournament/lookups.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { areSeatsPublic } from '../multi-day/event-view.ts';
import { shownStandings } from '../past-results/past-night-view.ts';
import { isSittingOut, OwnMatch, ownMatchOf } from '../shootouts/own-match.ts';

export const PublicRow = z
  .object({
    player_id: z.string(),
    name: z.string().describe('As the venue has chosen to show names'),
    table: z
      .string()
      .nullable()
      .describe("Null while waiting, once out, once a flight is bagged, and between a shootout's rounds"),
    seat: z.int().nullable(),
    moved_at_ms: z.int().nullable().describe('When they were last sent to a seat'),
    queue_position: z.int().nullable().describe("From 1. Null before a shootout's first draw"),
    match: OwnMatch.optional().describe('Only for a player who is in a shootout that has been drawn'),
    chips: z.int().nullable().describe('As last counted, while they are in'),
    counted_at_ms: z.int().nullable(),
    place: z.int().nullable(),
    prize: z.int(),
    ticket: z.int().describe('The value of a ticket won, or 0'),
    extra_prize: z.string().nullable().describe('What they have won besides money'),
    bounty_won: z.int().describe('Shown once they have a place, and 0 until then'),
    points: z.number().nullable().describe('Once a night of a season is over'),
    bounty: z.int().nullable().describe('Their head, in a progressive knockout'),
    is_through: z.literal(true).optional().describe('They have bagged in this flight'),
    carries_instead: z
      .object({ flight: z.string(), chips: z.int() })
      .optional()
      .describe("They gave up this flight's stack, and take this one to the final day"),
  })
  .meta({ id: 'PublicRow' });
export type PublicRow = z.infer<typeof PublicRow>;

function stackCarriedInstead(final: FinalDay, flight_id: string, player_id: string): PublicRow['carries_instead'] {
  const bag = final.bags.get(playerIdInEvent(final, player_id));
  if (!bag || bag.flight_id === flight_id) return undefined;
  return { flight: final.flights.get(bag.flight_id)?.name ?? '', chips: bag.chips };
}

/**
 * Lists the players who are still in, then the rest from best place to worst. Like the public view, a row names each
 * field that may be shown.
 */
export function publicRows(tournament: Tournament, lookups: Lookups): PublicRow[] {
  const { seating, config } = tournament;
  const names = namesFor(tournament, lookups);
  const in_line = config.shootout && tournament.shootout.rounds.length === 0 ? [] : seating.queue;
  const queue = new Map(in_line.map(({ player_id }, index) => [player_id, index + 1]));
  const standings = shownStandings(tournament);
  const extra_prizes = extraPrizesByPlayer(tournament, standings);
  const is_bagged_flight = flightOf(tournament) !== null && statusOf(tournament) === 'bagged';
  const final = is_bagged_flight ? finalDayOf(payingDayOf(tournament, lookups)) : null;
  // A bagged flight's seats would be taken for those of the final day.
  const shows_seats = areSeatsPublic(tournament) && !is_bagged_flight;
  return standings.map(({ player_id, place, prize, ticket = 0, head, bounty_won, points }) => {
    const match = place === null ? ownMatchOf(tournament, player_id, names) : undefined;
    const seat = place === null && shows_seats && !isSittingOut(match) ? seating.seats.get(player_id) : undefined;
    const is_through = final !== null && place === null;
    const carries_instead = is_through ? stackCarriedInstead(final, tournament.id, player_id) : undefined;
    return {
      player_id,
      name: names.player(player_id),
      table: seat ? names.table(seat.table_id) : null,
      seat: seat?.seat ?? null,
      moved_at_ms: match?.state === 'through' ? null : (tournament.seat_calls.get(player_id) ?? null),
      queue_position: queue.get(player_id) ?? null,
      ...(match && { match }),
      chips: place === null ? (tournament.stacks.counts.get(player_id) ?? null) : null,
      counted_at_ms: place === null ? (tournament.stacks.count_times.get(player_id)?.at_ms ?? null) : null,
      place,
      prize,
      ticket,
      extra_prize: extra_prizes.get(player_id) ?? null,
      bounty_won: place === null ? 0 : bounty_won,
      points: config.season_id !== null && tournament.results ? points : null,
      bounty: config.bounty?.mode === 'progressive' && place === null && !carries_instead ? head : null,
      ...(is_through && { is_through }),
      ...(carries_instead && { carries_instead }),
    };
  });
}
