import { assert } from '../../core/assert.ts';
import { sum } from '../../core/sums.ts';
import { toPoints } from '../../leagues/points.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { overFlights } from '../../multi-day/event-totals.ts';
import { flightRecordsOf, placesBelow } from '../../multi-day/ranking.ts';
import type { Results, Standing } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';

const NOTHING = { prize: 0, head: 0, bounty_won: 0, knockouts: 0, points: 0, paid: 0 };

/** Adds the ranking of everybody to a final day's results. Any other tournament's are left as they are. */
export function withRanking(tournament: Tournament, results: Results): Results {
  const day = finalDayOf(tournament);
  if (!day || results.ranking) return results;
  const records = flightRecordsOf(day);
  const overAllDays = (standing: Standing): Standing => {
    const in_flights = records.get(standing.player_id) ?? NOTHING;
    return {
      ...standing,
      prize: standing.prize + in_flights.prize,
      bounty_won: standing.bounty_won + in_flights.bounty_won,
      knockouts: standing.knockouts + in_flights.knockouts,
      points: toPoints(standing.points + in_flights.points),
      paid: standing.paid + in_flights.paid,
    };
  };
  const below = placesBelow(day, tournament.field.player_ids).map((placed) => ({ ...placed, ...NOTHING }));
  return { ...results, ranking: [...results.standings, ...below].map(overAllDays) };
}

/** Checks that a final day's ranking has each player once, and each coin that they paid or won on any day once. */
export function checkRanking(tournament: Tournament, { ranking, standings }: Results): void {
  const day = finalDayOf(tournament);
  if (!day || !tournament.results || tournament.cancelled) return;
  assert(ranking !== undefined, 'a finished event has a ranking');
  assert(new Set(ranking.map(({ player_id }) => player_id)).size === ranking.length, 'each player is ranked once');
  const inFlights = (figure: 'paid' | 'prize' | 'bounty_won'): number =>
    sum(ranking.map((one) => one[figure])) - sum(standings.map((one) => one[figure]));
  assert(inFlights('paid') === overFlights(day, ({ collected }) => collected), 'the ranking has all that was paid');
  assert(
    inFlights('prize') === overFlights(day, ({ end }) => end?.cashes ?? 0) &&
      inFlights('bounty_won') === overFlights(day, ({ end }) => end?.bounties_won ?? 0),
    'the ranking has all that the flights paid',
  );
}
