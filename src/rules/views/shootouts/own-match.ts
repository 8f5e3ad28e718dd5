import { z } from 'zod';
import { isInPlay, matchOfPlayer } from '../../shootouts/matches.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const OwnMatch = z.object({
  round: z.int(),
  state: z.enum(['playing', 'bye', 'through']),
  opponent: z.string().nullable().describe('Their name, in a heads-up match that is in play'),
});
export type OwnMatch = z.infer<typeof OwnMatch>;

/** Says how a seated player stands in their round of a shootout. One who is not playing has no need of their seat. */
export function ownMatchOf(tournament: Tournament, player_id: string, names: Names): OwnMatch | undefined {
  const { shootout: rules } = tournament.config;
  const match = rules && matchOfPlayer(tournament, player_id);
  if (!match) return undefined;
  const { round, survivors, losers } = match;
  if (!isInPlay(match)) return { round, state: losers.length > 0 ? 'through' : 'bye', opponent: null };
  const other = isHeadsUp(rules) && survivors.find((one) => one.player_id !== player_id);
  return { round, state: 'playing', opponent: other ? names.player(other.player_id) : null };
}

export function isSittingOut(match: OwnMatch | undefined): boolean {
  return match !== undefined && match.state !== 'playing';
}
