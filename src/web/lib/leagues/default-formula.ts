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
  if (!last) return STARTER_FORMULAS.find(({ id }) => id === 'points-per-player')?.formula;
  return (await session.read('GET /tournaments/{id}', { id: last.id }))?.config.points_formula;
}
