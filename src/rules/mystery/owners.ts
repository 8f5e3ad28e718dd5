import { handIdOf, isStillIn, playersLeft, type Field } from '../entries/field.ts';
import type { Mystery, OpenedEnvelope } from './envelopes.ts';

export interface MysteryField {
  readonly field: Field;
  readonly mystery: Mystery;
}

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

/** Counts the envelopes that should be sealed: one for each player who was in at the start, less all that are open. */
export function sealedCountFor(field: Field, { opened }: Mystery, from_players_left: number): number {
  return Math.max(0, playersLeft(field) + outSinceStart(field, from_players_left).length - opened.size);
}

/**
 * Finds whose head each opened envelope is on. Only those who were in at the start can have one, and one each. An
 * envelope whose owner has been corrected out of them is its first such heir's, or else nobody's.
 */
export function envelopesByOwner({ mystery, field }: MysteryField): Map<string, OpenedEnvelope> {
  const earning_ids = new Set(outSinceStart(field, mystery.from_players_left));
  const own = Array.from(mystery.opened.keys(), (owner_id) => ({ owner_id, heir_id: owner_id }));
  const unplaced = new Map(mystery.opened);
  const placed = new Map<string, OpenedEnvelope>();
  for (const { owner_id, heir_id } of [...own, ...mystery.successions]) {
    const envelope = unplaced.get(owner_id);
    if (!envelope || placed.has(heir_id) || !(earning_ids.has(heir_id) || isStillIn(field, heir_id))) continue;
    placed.set(heir_id, envelope);
    unplaced.delete(owner_id);
  }
  return placed;
}

/** Lists the opened envelopes that are on nobody's head. */
export function ownerlessEnvelopes(tournament: MysteryField): OpenedEnvelope[] {
  const placed = new Set(envelopesByOwner(tournament).values());
  return [...tournament.mystery.opened.values()].filter((envelope) => !placed.has(envelope));
}

/** Entry closes as the bounties begin. A field that starts small enough may still grow until somebody goes out. */
export function hasMysteryClosedEntry({ mystery, field }: MysteryField): boolean {
  return mystery.from_players_left !== null && field.out.size > 0;
}
