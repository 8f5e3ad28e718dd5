import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips, Money } from '../core/units.ts';
import type { Seat } from '../seating/seating.ts';
import type { BountyRules } from './bounty-rules.ts';

/** A player who reaches a milestone satellite's target leaves play too, with a ticket. */
export const EXITS = ['bust', 'forfeit', 'disqualification', 'ticket'] as const;
type Exit = (typeof EXITS)[number];

export interface BustedPlayer {
  player_id: string;
  hitman_ids: string[];
  /** This is the player's stack at the start of the hand, if the TD knows it. */
  stack: Chips | null;
  seat: Seat;
  /** This names the table where the hand was dealt, if the player was moved before the bust was reported. */
  dealt_at_table_id?: string;
}

/** A bust is one hand and everyone who went out on it. Its id is that of the action that recorded it. */
export interface RecordedBust {
  action_id: string;
  exit: Exit;
  /** Adjacent busts with the same id were on one hand, though each was recorded by itself. See `handIdOf`. */
  hand_id: string | null;
  /** A forfeit took this many chips out of play. */
  chips_removed?: Chips;
  /** Nobody counted the forfeited stack, so it is taken to be all that the player bought for it. */
  removes_all_bought?: true;
  /** These rules say how the bust's heads are shared. A bust that names none was made under the rules then in force. */
  bounty_rules?: BountyRules | null;
  /** A bust that waited, on its device or as a report, was tapped at this time, which is earlier than its action's. */
  tapped_at_ms?: number;
  round_number: number;
  elapsed_ms: number;
  players: BustedPlayer[];
}

export interface Bust extends RecordedBust {
  bounty_rules: BountyRules | null;
  /**
   * The order says when the bust happened, on the scale of the actions' `seq`. It has a fraction if the bust was put
   * between two others.
   */
  order: number;
}

/** A voided bust is one player's part of a bust that was undone, with all that is needed to put it back. */
interface VoidedBust {
  bust: Bust;
  busted_player: BustedPlayer;
  index: number;
}

export interface Field {
  /** The players are in order of entry. */
  player_ids: Set<string>;
  /** The busts run from first to last. A player who came back in can have several. */
  busts: Bust[];
  /** The map has the last bust of each player who is out. */
  out: Map<string, Bust>;
  voided: Map<string, VoidedBust>;
}

/**
 * An event positions a bust by naming, in `after`, the bust before it, which later busts don't disturb. Null puts the
 * bust first.
 */
type FieldEvent =
  | { type: 'field.entered'; player_id: string }
  | { type: 'field.withdrawn'; player_id: string }
  | { type: 'field.revived'; player_id: string }
  | { type: 'field.revival_voided'; player_id: string }
  /** `order` is given for a bust whose moment is known from a report. */
  | { type: 'field.busted'; bust: RecordedBust; after: string | null; order?: number }
  /**
   * The event records what the player was told. A late entry or a correction changes their place, but not this record.
   */
  /** A place `is_provisional` if the report of an earlier bust was still waiting. */
  | {
      type: 'field.place_announced';
      player_id: string;
      place: number;
      prize: Money;
      ticket?: Money;
      is_tied: boolean;
      is_provisional?: true;
    }
  | { type: 'field.bust_voided'; action_id: string; player_id: string }
  /** `goes_out` is false for a bust that comes back together with its rebuy. */
  | { type: 'field.bust_restored'; action_id: string; player_id: string; goes_out: boolean }
  | {
      type: 'field.bust_moved';
      action_id: string;
      player_ids: string[];
      was_after: string | null;
      after: string | null;
      hand_ids?: { from: string | null; to: string | null };
    }
  /** An event with no `action_ids` changes every bust. */
  | { type: 'field.bounty_rules_set'; action_ids?: string[]; from: BountyRules | null; to: BountyRules | null }
  | { type: 'field.stack_named'; action_id: string; player_id: string; stack: Chips | null; was?: Chips | null }
  | { type: 'field.hitmen_named'; action_id: string; player_id: string; from: string[]; to: string[] };

export function findBust(field: Field, action_id: string): Bust | undefined {
  return field.busts.findLast((bust) => bust.action_id === action_id);
}

export function bustedPlayerIn(bust: RecordedBust | undefined, player_id: string): BustedPlayer | undefined {
  return bust?.players.find((busted_player) => busted_player.player_id === player_id);
}

export function findVoidedBust({ voided }: Field, action_id: string, player_id: string): VoidedBust | undefined {
  return voided.get(`${action_id} ${player_id}`);
}

/**
 * Gives the id of a bust's hand. Outside hand-for-hand play, that is the id of the first bust that was recorded on the
 * hand.
 */
export function handIdOf({ hand_id, action_id }: RecordedBust): string {
  return hand_id ?? action_id;
}

/** Gives the position just after the last bust that shares a hand with the bust at `index`. */
export function endOfHand(busts: readonly Bust[], index: number): number {
  const hand_id = handIdOf(present(busts[index], 'the bust'));
  const end = busts.findIndex((bust, at) => at > index && handIdOf(bust) !== hand_id);
  return end < 0 ? busts.length : end;
}

export function bustsOnHand(field: Field, hand_id: string | null | undefined): Bust[] {
  return hand_id ? field.busts.filter((bust) => handIdOf(bust) === hand_id) : [];
}

export function bustsOf(field: Field, player_id: string): Bust[] {
  return field.busts.filter((bust) => bustedPlayerIn(bust, player_id));
}

/**
 * Gives the `order` for a bust that is to have `position` others before it. Its true time is unknown, so it is taken to
 * be as late as it can be: everyone who came in before the next bust can then be its hitman.
 */
export function orderAt(busts: readonly Bust[], position: number, now: number): number {
  const next = busts[position]?.order;
  return next === undefined ? now : (Math.max(busts[position - 1]?.order ?? 0, next - 1) + next) / 2;
}

/**
 * Finds where an undone bust goes back to. If another hand has since grown across that position, the bust goes after
 * that hand.
 */
export function oldPositionOf({ busts }: Field, bust: Bust, now: number): { position: number; order: number } {
  const old_position = busts.findLastIndex(({ order }) => order < bust.order) + 1;
  const previous = busts[old_position - 1];
  const position =
    previous && handIdOf(previous) !== handIdOf(bust) ? endOfHand(busts, old_position - 1) : old_position;
  const is_free = position === old_position && busts[position]?.order !== bust.order;
  return { position, order: is_free ? bust.order : orderAt(busts, position, now) };
}

function insertBust({ busts }: Field, bust: Bust, after: string | null, seq: number): void {
  const position = busts.findLastIndex(({ action_id }) => action_id === after) + 1;
  bust.order = orderAt(busts, position, seq);
  busts.splice(position, 0, bust);
}

function restoreBust(
  field: Field,
  { action_id, player_id, goes_out }: Extract<FieldEvent, { goes_out: boolean }>,
  seq: number,
): void {
  const voided = present(findVoidedBust(field, action_id, player_id), 'the voided bust');
  const standing = findBust(field, action_id);
  const bust = standing ?? { ...voided.bust, players: [] };
  if (!standing) {
    const { position, order } = oldPositionOf(field, bust, seq);
    bust.order = order;
    field.busts.splice(position, 0, bust);
  }
  bust.players.splice(voided.index, 0, voided.busted_player);
  field.voided.delete(`${action_id} ${player_id}`);
  if (goes_out) field.out.set(player_id, bust);
}

function removeBust({ busts }: Field, bust: Bust): void {
  busts.splice(busts.lastIndexOf(bust), 1);
}

export function isStillIn(field: Field, player_id: string): boolean {
  return field.player_ids.has(player_id) && !field.out.has(player_id);
}

export function stillIn(field: Field): string[] {
  return [...field.player_ids].filter((id) => !field.out.has(id));
}

/** Counts the players who are still in, including those who wait for a seat. */
export function playersLeft(field: Field): number {
  return field.player_ids.size - field.out.size;
}

export const FIELD_SLICE: Slice<
  { readonly field: Field },
  FieldEvent,
  { readonly config: { bounty: BountyRules | null } }
> = {
  initial: () => ({ field: { player_ids: new Set(), busts: [], out: new Map(), voided: new Map() } }),
  events: {
    'field.entered': null,
    'field.withdrawn': null,
    'field.revived': null,
    'field.revival_voided': null,
    'field.place_announced': null,
    'field.busted': 'busts',
    'field.bust_voided': 'busts',
    'field.bust_restored': 'busts',
    'field.bust_moved': 'busts',
    'field.bounty_rules_set': 'busts',
    'field.stack_named': 'busts',
    'field.hitmen_named': 'busts',
  },
  evolve({ field, config }, event, { seq }) {
    const bustWithId = (action_id: string): Bust => present(findBust(field, action_id), 'the bust');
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
        // The players are copied, because corrections change them and the event must stay as it was journalled.
        const players = event.bust.players.map((busted_player) => ({ ...busted_player }));
        const bust = { bounty_rules: config.bounty, ...event.bust, players, order: seq };
        insertBust(field, bust, event.after, seq);
        bust.order = event.order ?? bust.order;
        // A player who is out already had a later bust, which stays their last.
        for (const { player_id } of players) if (!field.out.has(player_id)) field.out.set(player_id, bust);
        return;
      }
      case 'field.place_announced':
        return;
      case 'field.bust_voided': {
        const bust = bustWithId(event.action_id);
        const busted_player = present(bustedPlayerIn(bust, event.player_id), 'the busted player');
        const index = bust.players.indexOf(busted_player);
        field.voided.set(`${event.action_id} ${event.player_id}`, {
          bust: { ...bust, players: [] },
          busted_player,
          index,
        });
        bust.players = bust.players.toSpliced(index, 1);
        if (bust.players.length === 0) removeBust(field, bust);
        if (field.out.get(event.player_id) === bust) field.out.delete(event.player_id);
        return;
      }
      case 'field.bust_restored':
        return restoreBust(field, event, seq);
      case 'field.bust_moved': {
        const bust = bustWithId(event.action_id);
        removeBust(field, bust);
        if (event.hand_ids) bust.hand_id = event.hand_ids.to;
        return insertBust(field, bust, event.after, seq);
      }
      case 'field.bounty_rules_set': {
        const ids = event.action_ids && new Set(event.action_ids);
        // A bust that is undone just now must not come back under rules that have since been taken back.
        const busts = [...field.busts, ...Array.from(field.voided.values(), ({ bust }) => bust)];
        for (const bust of busts) if (ids?.has(bust.action_id) ?? true) bust.bounty_rules = event.to;
        return;
      }
      case 'field.stack_named':
        present(bustedPlayerIn(bustWithId(event.action_id), event.player_id), 'the busted player').stack = event.stack;
        return;
      case 'field.hitmen_named':
        present(bustedPlayerIn(bustWithId(event.action_id), event.player_id), 'the busted player').hitman_ids =
          event.to;
        return;
    }
  },
};
