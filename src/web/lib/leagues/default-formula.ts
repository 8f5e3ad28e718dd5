import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { STARTER_FORMULAS } from '#rules/leagues/starter-formulas.ts';

/**
 * Gives the formula that scored the season's last finished tournament. A season with none gets a starter that gives
 * points in any field.
 */
export async function defaultFormulaOf(session: StaffSession, season_id: string): Promise<string | undefined> {
  const season = await session.read('GET /seasons/{id}', { id: season_id });
  if (!season) return undefined;
  const [last] = season.tournaments
    .filter(({ status, is_final }) => status === 'completed' && !is_final)
    .sort((a, b) => b.at_ms - a.at_ms);
  const starter = STARTER_FORMULAS.find(({ id }) => id === 'points-per-player')?.formula;
  if (!last) return starter;
  const view = await session.read('GET /tournaments/{id}', { id: last.id });
  // A spreadsheet has its points, but not the formula that gave them.
  return view?.past_night ? view.config.points_formula || starter : view?.config.points_formula;
}
