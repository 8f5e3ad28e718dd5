import { Refusal, refuse } from '../../core/refusal.ts';
import type { Chips } from '../../core/units.ts';
import type { Final, FinalTerms } from '../../finals/final.ts';
import { invitationFor, invitationsOf, movesBetween } from '../../finals/invitations.ts';
import type { TournamentSettings } from '../../settings/config.ts';
import type { Context } from '../../tournament/context.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotOver } from '../guards.ts';

export function findOpenFinal(tournament: Tournament): Final | Refusal {
  return tournament.final ? (requireNotOver(tournament) ?? tournament.final) : refuse('not_a_final');
}

export function isCheckedIn({ field }: Tournament, player_id: string, { idsOf }: Lookups): boolean {
  return idsOf(player_id).some((id) => field.player_ids.has(id));
}

/** Gives a final's terms as the season would have them now. */
export function termsNow(
  { id, config }: Tournament,
  { terms }: Final,
  context: Pick<Context, 'qualifyingIn'>,
): FinalTerms {
  const { places, qualifiers } = context.qualifyingIn(config.season_id ?? '', id);
  return { ...terms, places: places ?? terms.places, qualifiers };
}

/** A check-in outlasts any later change, so nobody may check in on an invitation that the standings have since taken away. */
export function requireStillQualified(tournament: Tournament, player_id: string, context: Context): Refusal | null {
  const { final, config, started_at_ms } = tournament;
  if (!final || started_at_ms !== null) return null;
  const { out_ids } = movesBetween(final, { ...final, terms: termsNow(tournament, final, context) }, config, context);
  if (!context.idsOf(player_id).some((id) => out_ids.includes(id))) return null;
  return refuse('invitation_outdated', { player: namesFor(tournament, context).player(player_id) });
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
