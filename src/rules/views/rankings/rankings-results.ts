import { z } from 'zod';
import { businessDayOf, type BusinessDayRule } from '../../calendar/business-day.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { totalRake } from '../../money/rake.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import type { PlayerDetails } from '../../players/details.ts';
import { fullNameOf } from '../../players/full-name.ts';
import { salesOfEvent } from '../../tournament/results/event-purchases.ts';
import { dateOf } from '../../tournament/plan.ts';
import { prizeWithTicket, wholePoolIn, type Standing } from '../../tournament/recorded-results.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { shownStandings } from '../past-results/past-night-view.ts';

const Figure = z.int().nullable().describe('Null if the night came from a spreadsheet that did not give it');

const RankingsRow = z.object({
  player_id: z.string(),
  name: z.string().describe('As the club knows them. It is not on the sheet'),
  place: z.int().describe('Players who tie have the same'),
  first_name: z.string(),
  last_name: z.string(),
  is_name_guessed: z.boolean().describe('Felt divided a name that could be divided in another way'),
  country: z.string().nullable(),
  prize: z.int().describe("After any deal, and with a ticket's value"),
  ticket: z.int(),
  bounty_won: z.int(),
  left_out: z.enum(['declined', 'unnamed', 'erased']).nullable().describe('Why the sheet has no row for them'),
});
export type RankingsRow = z.infer<typeof RankingsRow>;

export const RankingsResults = z
  .object({
    name: z.string(),
    first_day: z.string(),
    last_day: z.string(),
    currency: z.string(),
    buy_in: Figure.describe('The price less the fee, with any bounty'),
    fee: Figure,
    bounty: z.int(),
    entries: Figure.describe('With re-entries'),
    rebuys: z.int(),
    add_ons: z.int(),
    prize_pool: Figure,
    bounty_pool: z.int(),
    deal_size: z.int().nullable().describe('How many players made a deal, if any did'),
    rows: z.array(RankingsRow).describe('The best place first'),
  })
  .meta({ id: 'RankingsResults' });
export type RankingsResults = z.infer<typeof RankingsResults>;

export const RankingsScope = z.object({
  places: z.enum(['paid', 'all']).default('paid').describe('Those who won a prize, or everybody'),
});

interface RankingsLookups {
  /** Finds the record that stands for an id now, after any merges. */
  playerOf: (player_id: string) => PlayerDetails & { id: string; state: string };
  business_day: BusinessDayRule;
}

function rowOf(standing: Standing, { playerOf }: RankingsLookups): RankingsRow {
  const player = playerOf(standing.player_id);
  const { id, name, state, country, declines_rankings } = player;
  const { first_name, last_name, is_guessed } = fullNameOf(player);
  return {
    player_id: id,
    name,
    place: standing.place ?? 0,
    first_name,
    last_name,
    is_name_guessed: is_guessed,
    country,
    prize: prizeWithTicket(standing),
    ticket: standing.ticket ?? 0,
    bounty_won: standing.bounty_won,
    left_out: declines_rankings ? 'declined' : state === 'erased' || state === 'unnamed' ? state : null,
  };
}

type Terms = Omit<RankingsResults, 'name' | 'first_day' | 'last_day' | 'currency' | 'rows'>;

function termsOf(tournament: Tournament): Terms {
  const { past_night, results, config, deals } = tournament;
  if (past_night || !results) {
    const unknown = { buy_in: null, fee: null, prize_pool: null, deal_size: null };
    return { ...unknown, entries: past_night?.field_size ?? null, bounty: 0, rebuys: 0, add_ons: 0, bounty_pool: 0 };
  }
  const { price, rake, bounty } = config.buy_in;
  const sales = salesOfEvent(tournament);
  const { prize_pool, bounty_pool } = wholePoolIn(results);
  return {
    buy_in: price - totalRake(rake),
    fee: totalRake(rake),
    bounty,
    entries: sales.buy_in + sales.re_entry,
    rebuys: sales.rebuy,
    add_ons: sales.add_on,
    prize_pool,
    bounty_pool,
    deal_size: deals.confirmed[0]?.shares.length ?? null,
  };
}

/** Gathers what a rankings site is told of a finished tournament, with those whom it is not told of. */
export function rankingsResults(
  tournament: Tournament,
  { places }: z.infer<typeof RankingsScope>,
  lookups: RankingsLookups,
): RankingsResults | Refusal {
  if (statusOf(tournament) !== 'completed') return refuse('not_finished_for_rankings');
  const { name, currency, ended_at_ms } = tournament;
  const flights = [...(finalDayOf(tournament)?.flights.values() ?? [])];
  const started_at_ms = Math.min(dateOf(tournament), ...flights.flatMap(({ totals }) => totals.started_at_ms ?? []));
  return {
    name,
    first_day: businessDayOf(started_at_ms, lookups.business_day),
    last_day: businessDayOf(ended_at_ms ?? started_at_ms, lookups.business_day),
    currency,
    ...termsOf(tournament),
    rows: shownStandings(tournament)
      .filter((standing) => places === 'all' || prizeWithTicket(standing) > 0)
      .map((standing) => rowOf(standing, lookups)),
  };
}
