import { z } from 'zod';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { areSeatsPublic } from '../multi-day/event-view.ts';
import { shownStandings } from '../past-results/past-night-view.ts';

export const PublicRow = z
  .object({
    player_id: z.string(),
    name: z.string().describe('As the venue has chosen to show names'),
    table: z.string().nullable().describe('Null while waiting, and once out'),
    seat: z.int().nullable(),
    moved_at_ms: z.int().nullable().describe('When they were last sent to a seat'),
    queue_position: z.int().nullable().describe("From 1. Null before a shootout's first draw"),
    chips: z.int().nullable().describe('As last counted, while they are in'),
    counted_at_ms: z.int().nullable(),
    place: z.int().nullable(),
    prize: z.int(),
    ticket: z.int().describe('The value of a ticket won, or 0'),
    extra_prize: z.string().nullable().describe('What they have won besides money'),
    bounty_won: z.int().describe('Shown once they have a place, and 0 until then'),
    points: z.number().nullable().describe('Once a night of a season is over'),
    bounty: z.int().nullable().describe('Their head, in a progressive knockout'),
  })
  .meta({ id: 'PublicRow' });
export type PublicRow = z.infer<typeof PublicRow>;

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
  const shows_seats = areSeatsPublic(tournament);
  return standings.map(({ player_id, place, prize, ticket = 0, head, bounty_won, points }) => {
    const seat = place === null && shows_seats ? seating.seats.get(player_id) : undefined;
    return {
      player_id,
      name: names.player(player_id),
      table: seat ? names.table(seat.table_id) : null,
      seat: seat?.seat ?? null,
      moved_at_ms: tournament.seat_calls.get(player_id) ?? null,
      queue_position: queue.get(player_id) ?? null,
      chips: place === null ? (tournament.stacks.counts.get(player_id) ?? null) : null,
      counted_at_ms: place === null ? (tournament.stacks.count_times.get(player_id)?.at_ms ?? null) : null,
      place,
      prize,
      ticket,
      extra_prize: extra_prizes.get(player_id) ?? null,
      bounty_won: place === null ? 0 : bounty_won,
      points: config.season_id !== null && tournament.results ? points : null,
      bounty: config.bounty?.mode === 'progressive' && place === null ? head : null,
    };
  });
}
