import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips } from '../core/units.ts';

/** A qualifier is a ranked player, as the standings had them when the invitations were last brought up to date. */
export interface Qualifier {
  player_id: string;
  rank: number;
  points: number;
}

export interface FinalTerms {
  /** This many players are invited. */
  places: number;
  /** The best come first, and the list goes on past the cut, for those who decline. */
  qualifiers: Qualifier[];
  stack_formula: string;
}

export const FINAL_ANSWERS = ['accepted', 'declined'] as const;

/** These are what a player or the TD has said about one invitation. They outlast any change to the standings. */
export interface Choices {
  answer: (typeof FINAL_ANSWERS)[number] | null;
  /** The TD picked this player in a tie at the cut. An earlier pick has a lower number, and goes first. */
  pick_order: number | null;
  /** The TD invited this player on top of the places, so they take nobody's. */
  is_extra: boolean;
  /** This stack replaces the formula's. */
  chips: Chips | null;
}

export const NO_CHOICES: Choices = { answer: null, pick_order: null, is_extra: false, chips: null };

/** Who is invited is never recorded. It follows from the terms and the choices. */
export interface Final {
  terms: FinalTerms;
  readonly choices: Map<string, Choices>;
}

export interface Moves {
  in_ids: string[];
  out_ids: string[];
}

export type FinalEvent =
  | { type: 'final.founded'; terms: FinalTerms }
  | { type: 'final.terms_set'; from: FinalTerms; to: FinalTerms }
  | { type: 'final.choices_set'; player_id: string; from: Choices; to: Choices }
  /** This only records who gained and who lost an invitation, for the feed. */
  | ({ type: 'final.line_moved' } & Moves);

export function announceMoves(moves: Moves): FinalEvent[] {
  return moves.in_ids.length + moves.out_ids.length > 0 ? [{ type: 'final.line_moved', ...moves }] : [];
}

export const FINAL_SLICE: Slice<{ final: Final | null }, FinalEvent> = {
  initial: () => ({ final: null }),
  events: {
    'final.founded': null,
    'final.terms_set': 'sign_ups',
    'final.choices_set': 'sign_ups',
    'final.line_moved': null,
  },
  evolve(state, event) {
    if (event.type === 'final.founded') state.final = { terms: event.terms, choices: new Map() };
    else if (event.type === 'final.terms_set') present(state.final, 'the final').terms = event.to;
    else if (event.type === 'final.choices_set')
      present(state.final, 'the final').choices.set(event.player_id, event.to);
  },
};
