import { Refusal, refuse } from '../../core/refusal.ts';
import type { Chips } from '../../core/units.ts';
import type { Final } from '../../finals/final.ts';
import { invitationFor, invitationsOf } from '../../finals/invitations.ts';
import type { TournamentSettings } from '../../settings/config.ts';
import type { Lookups, Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotOver } from '../guards.ts';

export function findOpenFinal(tournament: Tournament): Final | Refusal {
  return tournament.final ? (requireNotOver(tournament) ?? tournament.final) : refuse('not_a_final');
}

export function isCheckedIn({ field }: Tournament, player_id: string, { idsOf }: Lookups): boolean {
  return idsOf(player_id).some((id) => field.player_ids.has(id));
}

/** Gives the chips that a buy-in brings. In a final they are the player's own stack, and only the invited have one. */
export function startingStackOf({ final, config }: Tournament, player_id: string, names: Names): Chips | Refusal {
  if (!final) return config.buy_in.chips;
  const player = names.player(player_id);
  const invitation = invitationFor(invitationsOf(final, config, names), player_id, names);
  if (invitation?.status !== 'invited') return refuse('not_invited', { player, status: invitation?.status ?? 'none' });
  return invitation.chips ?? refuse('no_stack', { player });
}

export function requireFinalAllows({ final }: Tournament, to: TournamentSettings): Refusal | null {
  if (!final) return null;
  if ('season_id' in to) return refuse('is_a_final.season');
  return to.sign_up ? refuse('is_a_final.sign_ups') : null;
}
