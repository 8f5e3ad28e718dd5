import { present } from '../assert.ts';
import type { Seat } from '../seating/seating.ts';
import type { Chips, Money } from '../units.ts';

export const EXITS = ['bust', 'forfeit', 'disqualification'] as const;
type Exit = (typeof EXITS)[number];

export interface Casualty {
  player_id: string;
  hitman_ids: string[];
  /** At the start of the hand, where the TD knows it. */
  stack: Chips | null;
  seat: Seat;
  /** Where the hand was dealt, if they were moved before it was reported. */
  dealt_at_table_id?: string;
}

/** One hand, and everyone who went out on it. It is known by the action that recorded it. */
export interface Bust {
  action_id: string;
  exit: Exit;
  /** In hand-for-hand play, neighbours that share it are one hand, though each was recorded by itself. */
  hand_id: string | null;
  /** Those that a forfeit took out of play. */
  chips_removed?: Chips;
  round_number: number;
  elapsed_ms: number;
  players: Casualty[];
}

export interface Field {
  /** In order of entry. */
  player_ids: Set<string>;
  /** From first to last. A player who came back in has several. */
  busts: Bust[];
  /** The last bust of each player who is out. */
  out: Map<string, Bust>;
}

/** A bust's place in the order is given by the bust before it, which later busts don't disturb. Null is first. */
export type FieldEvent =
  | { type: 'field.entered'; player_id: string }
  | { type: 'field.withdrawn'; player_id: string }
  | { type: 'field.revived'; player_id: string }
  | { type: 'field.revival_voided'; player_id: string }
  | { type: 'field.busted'; bust: Bust; after: string | null }
  /** What the player was told. A late entry or a correction changes their place, but not this. */
  | { type: 'field.place_announced'; player_id: string; place: number; prize: Money; is_tied: boolean }
  | { type: 'field.bust_voided'; action_id: string; player_id: string }
  | {
      type: 'field.bust_moved';
      action_id: string;
      player_ids: string[];
      was_after: string | null;
      after: string | null;
    }
  | { type: 'field.stack_named'; action_id: string; player_id: string; stack: Chips }
  | { type: 'field.hitmen_named'; action_id: string; player_id: string; from: string[]; to: string[] };

export function emptyField(): Field {
  return { player_ids: new Set(), busts: [], out: new Map() };
}

export function findBust(field: Field, action_id: string): Bust | undefined {
  return field.busts.findLast((bust) => bust.action_id === action_id);
}

export function casualtyIn(bust: Bust | undefined, player_id: string): Casualty | undefined {
  return bust?.players.find((casualty) => casualty.player_id === player_id);
}

export function bustsOnHand(field: Field, hand_id: string | null | undefined): Bust[] {
  return hand_id ? field.busts.filter((bust) => bust.hand_id === hand_id) : [];
}

export function bustsOf(field: Field, player_id: string): Bust[] {
  return field.busts.filter((bust) => casualtyIn(bust, player_id));
}

function insert({ busts }: Field, bust: Bust, after: string | null): void {
  busts.splice(busts.findLastIndex(({ action_id }) => action_id === after) + 1, 0, bust);
}

function remove({ busts }: Field, bust: Bust): void {
  busts.splice(busts.lastIndexOf(bust), 1);
}

export function evolveField(field: Field, event: FieldEvent): void {
  const named = (action_id: string): Bust => present(findBust(field, action_id), 'the bust');
  switch (event.type) {
    case 'field.entered':
      return void field.player_ids.add(event.player_id);
    case 'field.withdrawn':
      return void field.player_ids.delete(event.player_id);
    case 'field.revived':
      return void field.out.delete(event.player_id);
    case 'field.revival_voided':
      return void field.out.set(event.player_id, present(bustsOf(field, event.player_id).at(-1), 'an earlier bust'));
    case 'field.busted': {
      // A copy, because corrections change it, and the event must stay as it was journalled.
      const bust = { ...event.bust, players: event.bust.players.map((casualty) => ({ ...casualty })) };
      insert(field, bust, event.after);
      for (const { player_id } of bust.players) field.out.set(player_id, bust);
      return;
    }
    case 'field.place_announced':
      return;
    case 'field.bust_voided': {
      const bust = named(event.action_id);
      bust.players = bust.players.filter(({ player_id }) => player_id !== event.player_id);
      if (bust.players.length === 0) remove(field, bust);
      if (field.out.get(event.player_id) === bust) field.out.delete(event.player_id);
      return;
    }
    case 'field.bust_moved': {
      const bust = named(event.action_id);
      remove(field, bust);
      return insert(field, bust, event.after);
    }
    case 'field.stack_named':
      present(casualtyIn(named(event.action_id), event.player_id), 'the casualty').stack = event.stack;
      return;
    case 'field.hitmen_named':
      present(casualtyIn(named(event.action_id), event.player_id), 'the casualty').hitman_ids = event.to;
      return;
  }
}

export function isStillIn(field: Field, player_id: string): boolean {
  return field.player_ids.has(player_id) && !field.out.has(player_id);
}

export function stillIn(field: Field): string[] {
  return [...field.player_ids].filter((id) => !field.out.has(id));
}

/** Counts those who wait for a seat too. */
export function playersLeft(field: Field): number {
  return field.player_ids.size - field.out.size;
}

/** Whether a player was yet to go out for good when the first `position` busts had happened. */
export function wasInAfter(field: Field, player_id: string, position: number): boolean {
  const last = field.out.get(player_id);
  return field.player_ids.has(player_id) && (!last || field.busts.indexOf(last) >= position);
}
