import type { Refusal } from '../../rules/core/refusal.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { unlessRefused, type RouteCall } from './route.ts';

/** Applies `reply` to the tournament whose public key is in the path. */
export function withPublicTournament<Reply>(
  { venue, param }: RouteCall<'anyone', unknown, unknown>,
  reply: (found: Tournament) => Reply,
): Reply | Refusal {
  return unlessRefused(venue.tournaments.findByPublicKey(param('public_key')), reply);
}
