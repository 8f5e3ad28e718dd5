import { z } from 'zod';
import { PastFigures, pastResultsOf } from '../../past-results/past-night.ts';
import type { Names } from '../../tournament/lookups.ts';
import { everybodyIn, type Standing } from '../../tournament/recorded-results.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const PastNightView = z
  .object({
    import_id: z.string(),
    is_withdrawn: z.boolean().describe('Its import was undone, and it has no results'),
    field_size: z.int().nullable(),
    is_scored_by_formula: z.boolean(),
    results: z
      .array(
        PastFigures.extend({
          player_id: z.string(),
          name: z.string(),
          listed_points: z.number().nullable().describe("The spreadsheet's own, whatever a formula gives"),
        }),
      )
      .describe('The best place first'),
  })
  .meta({ id: 'PastNight' });
export type PastNightView = z.infer<typeof PastNightView>;

export function pastNightView(tournament: Tournament, names: Pick<Names, 'player'>): PastNightView | null {
  if (!tournament.past_night) return null;
  const { import_id, is_withdrawn, field_size, formula_points, results: listed } = tournament.past_night;
  const results = (is_withdrawn ? null : pastResultsOf(tournament)) ?? [];
  return {
    import_id,
    is_withdrawn,
    field_size,
    is_scored_by_formula: formula_points !== null,
    results: results.map((result, at) => ({
      ...result,
      name: names.player(result.player_id),
      listed_points: listed[at]?.points ?? null,
    })),
  };
}

/**
 * Gives the standings for a list that shows only places and winnings, and that leaves out whatever is zero. A past
 * night's are those of its results that have a place.
 */
export function shownStandings(tournament: Tournament): Standing[] {
  const past_results = tournament.past_night?.is_withdrawn ? [] : pastResultsOf(tournament);
  if (!past_results) return everybodyIn(resultsOf(tournament));
  return past_results
    .filter(({ place }) => place !== null)
    .map(({ player_id, place, prize, bounty_won, knockouts, points, paid }) => ({
      player_id,
      place,
      head: 0,
      prize: prize ?? 0,
      bounty_won: bounty_won ?? 0,
      knockouts: knockouts ?? 0,
      points: points ?? 0,
      paid: paid ?? 0,
    }));
}
