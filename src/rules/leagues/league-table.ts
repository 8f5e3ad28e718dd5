import { z } from 'zod';
import type { SeasonAdjustment, SeasonRules } from './season.ts';
import { movementSince, SeasonScorer, type LeagueTournament } from './standings.ts';
import { addNight, scoredNightsOf, talliesOf, Tally, type LeagueResult } from './tally.ts';

/** Each of these counts rests on one figure of the results. */
const COUNTED_FROM = { wins: 'place', cashes: 'prize', knockouts: 'knockouts' } as const;
const COUNTS = ['wins', 'cashes', 'knockouts'] as const;
const PLAYERS_CHARTED = 6;
/** A formula reads all of a player's nights for each point of the chart, so a very long season's chart skips some. */
const MAX_FORMULA_NIGHTS_CHARTED = 60;

/** The league table is shown to the public as it is, so nothing private may be added here. */
export const LeagueTable = z.object({
  nights: z.array(z.object({ name: z.string(), at_ms: z.int(), counts_double: z.boolean() })).describe('Oldest first'),
  goes_by_points: z
    .boolean()
    .describe('Every night so far is dropped, so the order is by `points` with the adjustment'),
  unknown_counts: z.array(z.enum(COUNTS)).describe('No night gives these, so their zeros say nothing'),
  rows: z.array(
    z.object({
      player_id: z.string(),
      name: z.string(),
      rank: z.int().nullable().describe('Null for a guest, and until the minimum of nights has been played'),
      movement: z.int().nullable().describe('Places gained on the last night. Null if they had no rank before it'),
      is_guest: z.boolean(),
      score: z.number().describe("By the season's rules, with the adjustment"),
      figure: z
        .number()
        .describe('What the table goes by: the score, or while `goes_by_points` the points with the adjustment'),
      is_unscored: z.boolean().describe("The season's formula gave no number, and counts as 0"),
      points: z.number().describe('Of every night played'),
      adjustment: z.number(),
      dropped: z
        .array(z.object({ night: z.int(), points: z.number().nullable() }))
        .describe('`night` is an index into `nights`. The points are null if they missed it'),
      nights: z.int(),
      wins: z.int(),
      cashes: z.int(),
      knockouts: z.int(),
      best_night: z.number(),
      last_night: z.number(),
    }),
  ),
  chart: z
    .array(z.object({ name: z.string(), scores: z.array(z.number()) }))
    .describe("The leaders' figures after each night in `charted_nights`"),
  charted_nights: z
    .array(z.int())
    .describe(`Counted from 1. They are all the nights, unless a formula scores over ${MAX_FORMULA_NIGHTS_CHARTED}`),
});
export type LeagueTable = z.infer<typeof LeagueTable>;

function chartedNights(night_count: number, { scoring }: SeasonRules): number[] {
  const step = scoring === 'formula' ? Math.ceil(night_count / MAX_FORMULA_NIGHTS_CHARTED) : 1;
  return Array.from({ length: night_count }, (_, index) => index + 1).filter(
    (night) => (night_count - night) % step === 0,
  );
}

/** Gives a player's figure as each scorer finds it. A figure depends on nothing of a night but its points. */
function scoreHistory(player_id: string, { played }: Tally, scorers: readonly SeasonScorer[]): number[] {
  const so_far = new Tally();
  return scorers.map((scorer) => {
    for (const { night, points } of played.slice(so_far.played.length)) {
      if (night > scorer.last_night) break;
      so_far.add(night, { points, place: null, knockouts: null, prize: null });
    }
    return scorer.rowOf(player_id, so_far).figure;
  });
}

function isUnknownIn(nights: readonly LeagueTournament[], figure: keyof LeagueResult): boolean {
  return nights.length > 0 && nights.every(({ results }) => results.every((result) => result[figure] === null));
}

export function leagueTable(
  tournaments: readonly LeagueTournament[],
  adjustments: readonly SeasonAdjustment[],
  rules: SeasonRules,
  nameOf: (player_id: string) => string,
): LeagueTable {
  const adjustmentsBefore = (night: number): SeasonAdjustment[] =>
    adjustments.filter(({ at_ms }) => at_ms < (tournaments[night]?.at_ms ?? Infinity));
  const scored_nights = scoredNightsOf(tournaments);
  const scorerBefore = (night: number, by = rules): SeasonScorer =>
    new SeasonScorer(
      by,
      adjustmentsBefore(night),
      scored_nights.filter((one) => one < night),
    );
  const last_night = Math.max(0, tournaments.length - 1);
  const tallies = talliesOf(tournaments.slice(0, last_night));
  const movementOf = movementSince(scorerBefore(last_night).standings(tallies));
  addNight(tallies, last_night, tournaments[last_night]?.results ?? []);
  const scorer = scorerBefore(tournaments.length);
  const rows = scorer
    .standings(tallies)
    .map((row) => ({ ...row, name: nameOf(row.player_id), movement: movementOf(row) }));

  const charted_nights = chartedNights(tournaments.length, rules);
  // The chart ranks nobody, so its many scorers are spared the list of guests.
  const scorers = charted_nights.map((count) => scorerBefore(count, { ...rules, guest_ids: [] }));
  const leaders = rows.filter(({ rank }) => rank !== null).slice(0, PLAYERS_CHARTED);
  return {
    nights: tournaments.map(({ name, at_ms, counts_double = false }) => ({ name, at_ms, counts_double })),
    goes_by_points: scorer.goes_by_points,
    unknown_counts: COUNTS.filter((count) => isUnknownIn(tournaments, COUNTED_FROM[count])),
    rows,
    charted_nights,
    chart: leaders.map(({ player_id, name }) => ({
      name,
      scores: scoreHistory(player_id, tallies.get(player_id) ?? new Tally(), scorers),
    })),
  };
}
