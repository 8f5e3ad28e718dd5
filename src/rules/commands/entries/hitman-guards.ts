import { MAX_SEATS } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { DistinctIds } from '../../core/units.ts';
import { bustsOf, isStillIn, type Bust } from '../../entries/field.ts';
import { absentHitmen, wasIn, type AbsentHitman } from '../../tournament/entries/absent-hitmen.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireEntered } from '../guards.ts';

// These guards say who can be a bust's hitman, when the bust is recorded, corrected or put back.

export const Hitmen = DistinctIds.max(MAX_SEATS);

/**
 * These facts say where a bust stands in the order of finishing, who went out in it, and how their heads are shared.
 */
export interface BustFacts extends Pick<Bust, 'order' | 'bounty_rules'> {
  position: number;
  player_ids: readonly string[];
  /** The knockout stood before, so a hitman who has given up their seat since was seated then. */
  is_put_back?: true;
}

export function requireHitmanNamed(hitman_ids: readonly string[], { bounty_rules }: BustFacts): Refusal | null {
  if (hitman_ids.length > 0 || bounty_rules?.mode !== 'progressive') return null;
  return refuse('hitman_needed');
}

/** A hitman need not be at the same table, since the hand may be reported after a move. */
export function requireValidHitmen(
  tournament: Tournament,
  hitman_ids: readonly string[],
  facts: BustFacts,
  names: Names,
): Refusal | null {
  const { field, seating } = tournament;
  const is_now = facts.order > tournament.seq;
  for (const id of hitman_ids) {
    const player = names.player(id);
    if (facts.player_ids.includes(id)) return refuse('hitman_is_out', { player });
    if (is_now ? !isStillIn(field, id) : !wasIn(tournament, id, facts.position, facts.order)) {
      const was_out = bustsOf(field, id).some((bust) => field.busts.indexOf(bust) < facts.position);
      return (
        requireEntered(tournament, id, names) ??
        (was_out ? refuse('already_out.hitman', { player }) : refuse('not_yet_in', { player }))
      );
    }
    // An alternate has no chips, but may have made the knockout with an earlier stack, before busting and re-entering.
    const is_alternate = seating.queue.some(({ player_id, returning }) => player_id === id && !returning);
    if (
      is_alternate &&
      !facts.is_put_back &&
      bustsOf(field, id).every((bust) => field.busts.indexOf(bust) < facts.position)
    )
      return refuse('not_seated', { player });
  }
  return null;
}

/** Refuses an order of finishing in which a knockout would belong to someone who was not in, bounties or none. */
export function requireHitmenPresent(tournament: Tournament, busts: readonly Bust[], names: Names): Refusal | null {
  const keyOf = ({ bust, player_id, hitman_id }: AbsentHitman): string => `${bust.action_id} ${player_id} ${hitman_id}`;
  // An imported tournament may have such knockouts already, and they must not block every correction.
  const known = new Set(absentHitmen(tournament, tournament.field.busts).map(keyOf));
  const absent = absentHitmen(tournament, busts).find((one) => !known.has(keyOf(one)));
  if (!absent) return null;
  const knockout = { hitman: names.player(absent.hitman_id), player: names.player(absent.player_id) };
  return absent.later_entry ? refuse('hitman_first.not_in_yet', knockout) : refuse('hitman_first.out_later', knockout);
}
