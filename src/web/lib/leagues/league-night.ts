import { t } from '#lib/text/public.ts';
import type { LeagueNight } from '#rules/views/leagues/league-night.ts';

/** Gives a line for each carrier of the points bounty: what they are worth, or who has had that. */
export function describeBounties({ bounty }: LeagueNight): string[] {
  if (!bounty) return [];
  const { on, points } = bounty;
  return bounty.carriers.map(({ name, state, hitmen }) => {
    if (state === 'carrying') return t('league_night.carrying', { name, points, on });
    if (state === 'knocked_out') return t('league_night.knocked_out', { name, points, hitmen, count: hitmen.length });
    return t(`league_night.${state}`, { name, points });
  });
}

/** Gives the points that knocking this player out would bring now, which are none for most players. */
export function pointsOnHead({ bounty }: LeagueNight, player_id: string | undefined): number {
  return bounty?.carriers.some((one) => one.player_id === player_id && one.state === 'carrying') ? bounty.points : 0;
}
