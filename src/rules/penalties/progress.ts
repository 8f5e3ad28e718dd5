import type { MissedHand, Penalties, Penalty } from './penalties.ts';
import { lengthMsOf, type PenaltyTerms } from './terms.ts';

/** This says how far a penalty has got. It holds no present time, so it stays true while the clock runs. */
export interface Progress extends PenaltyTerms {
  readonly hands_left: number;
  /** It ends, or ended, at this play time. That is null while it, or one before it, still has hands to be missed. */
  readonly ends_at_played_ms: number | null;
  readonly is_ended_early: boolean;
}

/** Says whether a hand was missed while a penalty stood, and so can count towards it. */
export function isMissedDuring(penalty: Penalty, hand: MissedHand, { early_ends }: Penalties): boolean {
  const end_seq = early_ends.get(penalty.id)?.seq ?? Infinity;
  return hand.seq > penalty.seq && hand.seq < end_seq && hand.id !== penalty.given_in_hand_id;
}

/**
 * Works out the progress of some penalties, and gives them in order. One begins when the player's last has ended, and
 * has the missed hands that those before it left over.
 */
export function withProgress(list: readonly Penalty[], state: Penalties): (Penalty & Progress)[] {
  const free_at = new Map<string, number>();
  const used = new Set<MissedHand>();
  return list
    .toSorted((a, b) => a.seq - b.seq)
    .map((penalty) => {
      const { id, player_id, unit, hands, played_ms } = penalty;
      if (unit === 'warning') return { ...penalty, hands_left: 0, ends_at_played_ms: played_ms, is_ended_early: false };
      const missed = (state.missed_hands.get(player_id) ?? [])
        .filter((hand) => !used.has(hand) && isMissedDuring(penalty, hand, state))
        .slice(0, hands);
      for (const hand of missed) used.add(hand);
      const starts_ms = Math.max(played_ms, free_at.get(player_id) ?? played_ms);
      const served_ms = hands > 0 ? (missed[hands - 1]?.played_ms ?? Infinity) : starts_ms + lengthMsOf(penalty);
      const ends_ms = Math.min(served_ms, state.early_ends.get(id)?.played_ms ?? Infinity);
      free_at.set(player_id, Math.max(starts_ms, ends_ms));
      return {
        ...penalty,
        hands_left: hands - missed.length,
        ends_at_played_ms: ends_ms === Infinity ? null : ends_ms,
        is_ended_early: state.early_ends.has(id),
      };
    });
}

export function msLeftAt(penalty: Progress, played_ms: number): number {
  return Math.max(0, Math.min(lengthMsOf(penalty), (penalty.ends_at_played_ms ?? Infinity) - played_ms));
}

export function isUnservedAt(penalty: Progress, played_ms: number): boolean {
  return !penalty.is_ended_early && penalty.hands_left + msLeftAt(penalty, played_ms) > 0;
}
