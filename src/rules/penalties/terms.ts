import { MINUTE_MS } from '../core/durations.ts';
import { message, type Message } from '../core/message.ts';

export const PENALTY_UNITS = ['warning', 'hands', 'rounds', 'minutes'] as const;
export type PenaltyUnit = (typeof PENALTY_UNITS)[number];

export interface PenaltyTerms {
  readonly unit: PenaltyUnit;
  /** The length is in that unit, and is 0 for a warning. */
  readonly length: number;
  /** The player misses this many hands in all. It is 0 for a warning or for minutes. */
  readonly hands: number;
}

/** By the TDA's rule, a round is one hand for each player at the table when it is given, the offender included. */
export function termsOf(unit: PenaltyUnit, length: number, players_at_table: number): PenaltyTerms {
  const hands = unit === 'rounds' ? length * players_at_table : unit === 'hands' ? length : 0;
  return { unit, length: unit === 'warning' ? 0 : length, hands };
}

export function lengthMsOf({ unit, length }: PenaltyTerms): number {
  return unit === 'minutes' ? length * MINUTE_MS : 0;
}

/** Time served can't be turned into hands, nor hands into time, so a penalty that changes between them begins again. */
export function beginsAgain(from: PenaltyUnit, to: PenaltyUnit): boolean {
  return to !== 'warning' && (from === 'warning' || (from === 'minutes') !== (to === 'minutes'));
}

/** Names the terms, as in "a warning" or "1 round (8 hands)". */
export function describeTerms({ unit, length, hands }: PenaltyTerms): Message {
  return message('penalty.terms', { unit, length, hands });
}
