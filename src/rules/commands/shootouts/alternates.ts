// An alternate has paid and never played, so must be seated or refunded before round 1 can end.
import type { Param } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import type { Names } from '../../tournament/lookups.ts';
import { roomUnderSeatCap } from '../../tournament/seating/seating-rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const MAX_NAMED = 5;

function whoWaits({ seating: { queue } }: Tournament, names: Names): { players: Param; count: number } {
  return { players: queue.slice(0, MAX_NAMED).map(({ player_id }) => names.player(player_id)), count: queue.length };
}

export function requireNobodyWaiting(tournament: Tournament, names: Names): Refusal | null {
  return tournament.seating.queue.length > 0 ? refuse('players_waiting.shootout', whoWaits(tournament, names)) : null;
}

/**
 * A heads-up match frees no seat, so an entry that came after a full draw needs a new one. Felt leaves that to the TD,
 * since the seats have been read out. Those past the cap on players seated are alternates by the TD's own choice.
 */
export function requireAllInBracket(tournament: Tournament, names: Names): Refusal | null {
  const { config, seating } = tournament;
  const is_left_out = isHeadsUp(config.shootout) && seating.queue.length > 0 && roomUnderSeatCap(tournament) > 0;
  return is_left_out ? refuse('players_waiting.bracket_full', whoWaits(tournament, names)) : null;
}
