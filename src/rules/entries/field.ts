import { assert } from '../assert.ts';
import type { Seat } from '../seating/seating.ts';
import type { Chips } from '../units.ts';

export interface Casualty {
  player_id: string;
  hitman_ids: string[];
  /** At the start of the hand, where the TD knows it. */
  stack: Chips | null;
  seat: Seat;
}

/** One hand, and everyone who went out on it. */
export interface Bust {
  action_id: string;
  round_number: number;
  elapsed_ms: number;
  players: Casualty[];
}

export interface Field {
  /** In order of entry. */
  player_ids: Set<string>;
  /** From first out to last. */
  busts: Bust[];
  /** The bust that each player who is out went out in. */
  out: Map<string, Bust>;
}

export type FieldEvent =
  | { type: 'field.entered'; player_id: string }
  | { type: 'field.withdrawn'; player_id: string }
  | { type: 'field.busted'; bust: Bust }
  | { type: 'field.bust_voided'; action_id: string };

export function emptyField(): Field {
  return { player_ids: new Set(), busts: [], out: new Map() };
}

export function evolveField(field: Field, event: FieldEvent): void {
  switch (event.type) {
    case 'field.entered':
      field.player_ids.add(event.player_id);
      return;
    case 'field.withdrawn':
      field.player_ids.delete(event.player_id);
      return;
    case 'field.busted':
      field.busts.push(event.bust);
      for (const { player_id } of event.bust.players) field.out.set(player_id, event.bust);
      return;
    case 'field.bust_voided': {
      const bust = field.busts.find(({ action_id }) => action_id === event.action_id);
      assert(bust, 'a voided bust was standing');
      field.busts = field.busts.filter((other) => other !== bust);
      for (const { player_id } of bust.players) field.out.delete(player_id);
      return;
    }
  }
}

export function isStillIn(field: Field, player_id: string): boolean {
  return field.player_ids.has(player_id) && !field.out.has(player_id);
}

/** Counts those who wait for a seat too. */
export function playersLeft(field: Field): number {
  return field.player_ids.size - field.out.size;
}

/** A shared knockout counts in full for each hitman. */
export function knockoutsByPlayer(field: Field): Map<string, number> {
  const knockouts = new Map<string, number>();
  for (const { players } of field.busts) {
    for (const id of players.flatMap(({ hitman_ids }) => hitman_ids)) {
      knockouts.set(id, (knockouts.get(id) ?? 0) + 1);
    }
  }
  return knockouts;
}
