import { lineOf } from '../../rules/sign-ups/line.ts';
import type { Listing } from '../../rules/views/tournament/listing.ts';
import type { LookupsFor } from './lookups.ts';
import type { Tournaments } from './tournaments.ts';

export interface SignedUpDeps {
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
}

/**
 * Counts those who are in or waiting for a listed tournament that has not been played. No listing can hold the count,
 * since a merge or an erasure changes it with no action in the tournament.
 */
export function countSignedUp(
  { tournaments, lookupsFor }: SignedUpDeps,
  { id, status, has_sign_ups }: Pick<Listing, 'id' | 'status' | 'has_sign_ups'>,
): number {
  return tournaments
    .findAll(has_sign_ups && status !== 'completed' ? [id] : [])
    .flatMap((tournament) => lineOf(tournament, lookupsFor(tournament)))
    .filter((row) => row.status === 'in' || row.status === 'waiting').length;
}
