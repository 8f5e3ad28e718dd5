import { present } from '../core/assert.ts';
import { message, type Message } from '../core/message.ts';
import type { Slice } from '../core/slice.ts';

export const ANSWERS = ['yes', 'maybe', 'no'] as const;
export type Answer = (typeof ANSWERS)[number];

/** A player typed a name or used their personal link, or the staff added them or pasted them from a chat. */
export const SIGN_UP_SOURCES = ['typed', 'link', 'staff', 'pasted'] as const;

/** Players take these actions themselves, and may take many, so the staff's recent activity leaves them out. */
export const PLAYERS_OWN_ACTIONS: readonly string[] = ['sign-up/by-name', 'sign-up/by-link', 'sign-up/withdraw-own'];

/** A sign-up says who made a promise to come. It never changes, so a typed name is in one event only. */
export interface SignUp {
  id: string;
  source: (typeof SIGN_UP_SOURCES)[number];
  /** It has one of these three: a name as it was typed, a player, or the sign-up of whoever brings this guest. */
  name?: string;
  player_id?: string;
  host?: { id: string; guest_number: number };
}

/** This is how a sign-up stands on the list now. */
export interface SignUpState {
  answer: Answer;
  /** Those who said yes get their places in this order. */
  order: number;
  /** The staff have given it a place, whatever the cap. */
  is_let_in: boolean;
  /** This is who it is known to be. */
  player_id: string | null;
  /** This is who was bought in for it. It counts only while they have an entry, so undoing a buy-in needs no event here. */
  entered_as: string | null;
  /** That buy-in was made from this row, so it is theirs by more than a likeness of names. */
  is_identified: boolean;
  /** The last pasted list that had this person gave this answer. A later list changes nothing unless it gives another. */
  pasted_answer: Answer | null;
}

/** A sign-up with no state is not on the list. */
export interface SignUpChange {
  id: string;
  from: SignUpState | null;
  to: SignUpState | null;
}

export interface SignUps {
  readonly all: Map<string, SignUp & { at_ms: number }>;
  readonly states: Map<string, SignUpState>;
  /** Each erased name was erased as this nameless player's. */
  readonly erased_as: Map<string, string>;
  next_order: number;
  /** The staff have closed sign-ups to players. */
  is_closed: boolean;
}

export type SignUpsEvent =
  | { type: 'sign_ups.made'; sign_ups: SignUp[] }
  | { type: 'sign_ups.changed'; changes: SignUpChange[] }
  | { type: 'sign_ups.closed_set'; is_closed: boolean }
  | { type: 'sign_ups.name_erased'; id: string; player_id: string }
  /** This only records who came off the waiting list and who went back on it, since both are derived. */
  | { type: 'sign_ups.line_moved'; in_ids: string[]; waiting_ids: string[] };

export const SIGN_UPS_SLICE: Slice<{ readonly sign_ups: SignUps }, SignUpsEvent> = {
  initial: () => ({
    sign_ups: { all: new Map(), states: new Map(), erased_as: new Map(), next_order: 1, is_closed: false },
  }),
  events: {
    'sign_ups.made': 'sign_ups',
    'sign_ups.changed': 'sign_ups',
    'sign_ups.closed_set': 'sign_ups',
    'sign_ups.name_erased': 'sign_ups',
    'sign_ups.line_moved': 'sign_ups',
  },
  evolve({ sign_ups }, event, { at_ms }) {
    switch (event.type) {
      case 'sign_ups.made':
        for (const sign_up of event.sign_ups) sign_ups.all.set(sign_up.id, { ...sign_up, at_ms });
        return;
      case 'sign_ups.changed':
        for (const { id, to } of event.changes) {
          if (to) sign_ups.states.set(id, to);
          else sign_ups.states.delete(id);
          sign_ups.next_order = Math.max(sign_ups.next_order, (to?.order ?? 0) + 1);
        }
        return;
      case 'sign_ups.closed_set':
        sign_ups.is_closed = event.is_closed;
        return;
      case 'sign_ups.name_erased':
        sign_ups.erased_as.set(event.id, event.player_id);
        sign_ups.states.delete(event.id);
        return;
      case 'sign_ups.line_moved':
        return;
    }
  },
};

export function newState(order: number, answer: Answer, player_id: string | null): SignUpState {
  return { answer, order, is_let_in: false, player_id, entered_as: null, is_identified: false, pasted_answer: null };
}

/** Whoever says yes after saying otherwise joins the back of the line, at `order`. */
export function withAnswer(state: SignUpState, answer: Answer, order: number): SignUpState {
  if (state.answer === answer) return state;
  return { ...state, answer, is_let_in: false, order: answer === 'yes' ? order : state.order };
}

/** Names a sign-up as it was made, such as "Anna" or "Carl +1", whoever it has been matched to since. */
export function nameAsSignedUp(sign_ups: SignUps, id: string, playerName: (id: string) => string): string | Message {
  const { name, player_id, host } = present(sign_ups.all.get(id), 'the sign-up');
  if (!host) return name ?? playerName(player_id ?? '');
  return message('name.guest_of', { host: nameAsSignedUp(sign_ups, host.id, playerName), number: host.guest_number });
}

/** Says whether anyone has said yes or maybe. It counts nobody, since only `lineOf` knows who is erased or merged. */
export function hasSignUps({ sign_ups }: { readonly sign_ups: SignUps }): boolean {
  return sign_ups.states.values().some(({ answer }) => answer !== 'no');
}
