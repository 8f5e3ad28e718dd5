import { assert } from '../../core/assert.ts';
import { sum } from '../../core/sums.ts';
import { totalOpened } from '../../mystery/envelopes.ts';
import { ownerlessEnvelopes, sealedCountFor } from '../../mystery/owners.ts';
import type { Results } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';
import { waitingDraws } from './draws.ts';

export function checkEnvelopes(tournament: Tournament, { pool }: Results): void {
  const { mystery, field, cancelled } = tournament;
  const { from_players_left, sealed } = mystery;
  if (cancelled || from_players_left === null) return;
  assert(sealed.length === sealedCountFor(field, mystery, from_players_left), 'each player has one envelope');
  assert(sealed.length === 0 || sum(sealed) + totalOpened(mystery) === pool.bounty_pool, 'the envelopes hold the pool');
  const draws = waitingDraws(tournament).length;
  assert(draws <= sealed.length, 'each draw has a sealed envelope');
  assert(draws === 0 || ownerlessEnvelopes(tournament).length === 0, 'an opened envelope takes the place of a draw');
}
