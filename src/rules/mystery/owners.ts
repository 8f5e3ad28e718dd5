import { handIdOf, playersLeft, stillIn, type Field } from '../entries/field.ts';
import type { Mystery } from './envelopes.ts';

/**
 * Lists those who have gone out since the bounties began. A hand counts only if it began with few enough players, so
 * the hand that brings the field down to the number earns nothing, however many go out on it. Nor does any hand that
 * someone came back from, since entry was still open then.
 */
export function outSinceStart(field: Field, from_players_left: number | null): string[] {
  if (from_players_left === null) return [];
  const room = from_players_left - playersLeft(field);
  const player_ids: string[] = [];
  for (const hand of Map.groupBy(field.busts.toReversed(), handIdOf).values()) {
    const has_comeback = hand.some((bust) => bust.players.some(({ player_id }) => field.out.get(player_id) !== bust));
    const out_ids = hand.flatMap(({ players }) => players.map(({ player_id }) => player_id));
    if (has_comeback || player_ids.length + out_ids.length > room) break;
    player_ids.push(...out_ids);
  }
  return player_ids;
}

/** Counts the envelopes that should be sealed: one for each player who was in at the start, until theirs is opened. */
export function sealedCountFor(field: Field, { opened }: Mystery, from_players_left: number): number {
  return [...stillIn(field), ...outSinceStart(field, from_players_left)].filter((id) => !opened.has(id)).length;
}

/** Entry closes as the bounties begin. A field that starts small enough may still grow until somebody goes out. */
export function hasMysteryClosedEntry({ mystery, field }: { mystery: Mystery; field: Field }): boolean {
  return mystery.from_players_left !== null && field.out.size > 0;
}
