import { z } from 'zod';
import { sum } from '../../core/sums.ts';
import { msToFinish } from '../../structure/expected-finish.ts';
import { isRound, lengthMs } from '../../structure/structure.ts';
import { findEvent, type Action } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { SignUpSummary } from '../sign-ups/summary.ts';
import { Headline } from '../tournament/headline.ts';

/** The length of a game is forecast for a field of this size, unless it has a cap. It is two tables. */
const USUAL_FIELD = 18;

/** The terms are what a player weighs before signing up. They leave out the rake, as the public view does. */
export const GameTerms = z
  .object({
    price: z.int(),
    bounty: z.int().describe('The part of the price that goes on the head'),
    starting_chips: z.int(),
    counts_double: z.boolean().describe('In its league'),
    is_final: z.boolean().describe('Only those invited play, each with a stack of their own'),
    round_seconds: z.int().describe('The length of the first round'),
    expected_ms: z.int().describe('A forecast of how long it will last'),
    guarantee: z.int(),
    re_entry_price: z.int().nullable(),
    rebuy_price: z.int().nullable(),
    add_on_price: z.int().nullable(),
  })
  .meta({ id: 'GameTerms' });
export type GameTerms = z.infer<typeof GameTerms>;

/** A game is a tournament as players see it before they have entered. It names nobody. */
export const Game = Headline.pick({
  name: true,
  seq: true,
  status: true,
  timing: true,
  starts_at_ms: true,
  event_part: true,
  currency: true,
  field_size: true,
  players_left: true,
})
  .extend({
    id: z.string(),
    public_key: z.string(),
    moved_from_ms: z.int().nullable().describe('Its start when the first player signed up, if it has moved since'),
    terms: GameTerms,
    sign_ups: SignUpSummary.nullable(),
  })
  .meta({ id: 'Game' });
export type Game = z.infer<typeof Game>;

/** Gives the start that the first player signed up for, unless the game still has it. The actions come oldest first. */
export function movedFrom({ sign_ups, notices }: Tournament, actions: readonly Action[]): number | null {
  const [first] = sign_ups.all.values();
  const promised_ms = actions
    .filter(({ at_ms }) => first && at_ms >= first.at_ms)
    .map((action) => findEvent(action, 'notices.posted')?.from.planned_start_ms)
    .find((start_ms) => typeof start_ms === 'number');
  return promised_ms === undefined || promised_ms === notices.planned_start_ms ? null : promised_ms;
}

/** The forecast ignores who has signed up so far, so that a calendar's entry does not change with each sign-up. */
export function termsOf({ config, final }: Pick<Tournament, 'config' | 'final'>): GameTerms {
  const { levels, buy_in, guarantee, re_entry, rebuy, add_on, sign_up, counts_double } = config;
  const players = final?.terms.places ?? sign_up?.cap ?? USUAL_FIELD;
  return {
    price: buy_in.price,
    bounty: buy_in.bounty,
    starting_chips: buy_in.chips,
    counts_double,
    is_final: final !== null,
    round_seconds: levels.find(isRound)?.duration_seconds ?? 0,
    expected_ms: msToFinish(levels, players * buy_in.chips, players) ?? sum(levels.map(lengthMs)),
    guarantee,
    re_entry_price: re_entry?.price ?? null,
    rebuy_price: rebuy?.price ?? null,
    add_on_price: add_on?.price ?? null,
  };
}
