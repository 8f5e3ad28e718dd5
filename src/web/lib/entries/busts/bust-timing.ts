import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

/** Says when a bust happened, if not just now: before another player's bust, or on the same hand. */
export interface BustTiming {
  other: PlayerRow;
  is_same_hand: boolean;
}

export function timingInputOf(when: BustTiming | null): { before_action_id?: string; same_hand_as?: string } {
  const action_id = when?.other.bust_action_id ?? undefined;
  return when?.is_same_hand ? { same_hand_as: action_id } : { before_action_id: action_id };
}

/** Lists the players whose place follows from when they went out, with the best place first. */
export function bustedByPlace(players: PlayerRow[]): PlayerRow[] {
  return players
    .filter(({ status, is_placed_last }) => status === 'busted' && !is_placed_last)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

/** Lists the ids of the busts that can change places, with the last first. Players who went out together share one. */
export function movableBusts(players: PlayerRow[]): string[] {
  return [...new Set(bustedByPlace(players).flatMap(({ bust_action_id }) => bust_action_id ?? []))];
}

/** Says whether a player may have been in until that place was settled. The rules refuse a hitman who was not. */
export function mayHaveLastedTo(worst_place: number, { place, is_placed_last }: PlayerRow): boolean {
  return is_placed_last ?? (place ?? 0) <= worst_place;
}
