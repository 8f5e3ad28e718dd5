import { MAX_CARRIERS } from './points-bounty.ts';
import type { BountyTarget } from './scoring.ts';
import type { LeagueTournament, StandingsRow } from './standings.ts';

/** Says who would carry the bounty on the night after these, which gave those standings. Nobody does on a season's first night. */
export function carriersAfter(
  on: BountyTarget,
  tournaments: readonly LeagueTournament[],
  standings: readonly StandingsRow[],
): string[] {
  const last = tournaments.at(-1);
  if (!last) return [];
  const first =
    on === 'leader' ? standings.filter(({ rank }) => rank === 1) : last.results.filter(({ place }) => place === 1);
  return first.length > MAX_CARRIERS ? [] : first.map(({ player_id }) => player_id);
}
