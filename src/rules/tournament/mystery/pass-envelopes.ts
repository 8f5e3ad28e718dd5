import type { Knockout } from '../../bounties/split-bounties.ts';
import { ownerlessEnvelopes } from '../../mystery/owners.ts';
import type { Event } from '../events.ts';
import { bountyStateOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

/**
 * Puts each opened envelope that has lost its knockout in the place of a draw, so that no correction buys another. It
 * stays with those who drew it if they have a draw waiting, and otherwise goes to the oldest.
 */
export function passEnvelopes(tournament: Tournament): Event[] {
  if (tournament.cancelled || tournament.mystery.opened.size === 0) return [];
  let sealed = bountyStateOf(tournament).knockouts.filter(({ is_sealed }) => is_sealed);
  const events: Event[] = [];
  for (const { owner_id, amount, drawn_by_ids } of ownerlessEnvelopes(tournament)) {
    const isTheirs = ({ awards }: Knockout): boolean =>
      awards.some(({ player_id }) => drawn_by_ids.includes(player_id));
    const heir = sealed.find(isTheirs) ?? sealed.find(({ awards }) => awards.length > 0) ?? sealed[0];
    if (!heir) break;
    sealed = sealed.filter((knockout) => knockout !== heir);
    events.push({ type: 'mystery.passed_on', owner_id, heir_id: heir.player_id, amount });
  }
  return events;
}
