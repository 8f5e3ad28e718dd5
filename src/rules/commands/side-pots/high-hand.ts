import { z } from 'zod';
import { MAX_HAND_TEXT_LENGTH } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { Id, TypedText } from '../../core/units.ts';
import {
  CARD_VALUES,
  describeHand,
  HAND_RANKS,
  isBeatenBy,
  isPossibleHand,
  type HighHand,
} from '../../side-pots/high-hands.ts';
import { isAwarded, leadingHands, potStateOf, type PotNamed, type Stake } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { NOTHING_TO_UNDO, requireEntered, requireNotCancelled, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { findHighHand, POT_NAME } from './find-pot.ts';

const ShownHand = z
  .strictObject({
    ...POT_NAME,
    player_id: Id,
    rank: z.enum(HAND_RANKS).nullable().default(null),
    cards: z
      .array(z.enum(CARD_VALUES))
      .max(2)
      .default([])
      .describe("The values that name the hand: its highest card, its three or four of a kind, or a full house's two"),
    text: TypedText.max(MAX_HAND_TEXT_LENGTH).default('').describe('The hand in words, with a rank or in place of one'),
    ties: z.boolean().default(false).describe('The player shares the lead, and no hand need be given'),
  })
  .refine(({ rank, text, ties }) => ties || rank !== null || text !== '', {
    path: ['rank'],
    message: because('invalid.hand_missing'),
  })
  .refine(isPossibleHand, { path: ['cards'], message: because('invalid.hand_impossible') });
type ShownHand = z.infer<typeof ShownHand>;

/** Refuses a hand that plainly loses to the one that leads, and a tie that has nobody else's hand to tie. */
function requireTakesLead(shown: ShownHand, leaders: HighHand[], names: Names): Refusal | null {
  const { name, player_id, ties } = shown;
  const [leader] = leaders;
  if (!leader) return ties ? refuse('no_high_hand', { name }) : null;
  if (ties && leaders.some((one) => one.player_id === player_id))
    return refuse('already_leads', { player: names.player(player_id), name });
  if (ties || !isBeatenBy(shown, leader)) return null;
  return refuse('hand_too_low', { player: names.player(leader.player_id), hand: describeHand(leader) });
}

/** Finds the stake with which a player may take the lead. */
function findStake(
  tournament: Tournament,
  { pot_id, name }: PotNamed,
  player_id: string,
  names: Names,
): Stake | Refusal {
  return (
    requireNotCancelled(tournament) ??
    requireEntered(tournament, player_id, names) ??
    potStateOf(tournament.side_pots, pot_id).stakes.get(player_id) ??
    refuse('not_in_side_pot', { player: names.player(player_id), name })
  );
}

function recordHand(tournament: Tournament, shown: ShownHand, context: Context): Decision {
  const pot = findHighHand(tournament, shown.name);
  if (pot instanceof Refusal) return pot;
  const names = namesFor(tournament, context);
  const named = { pot_id: pot.id, name: pot.name };
  const stake = findStake(tournament, named, shown.player_id, names);
  if (stake instanceof Refusal) return stake;
  const state = potStateOf(tournament.side_pots, pot.id);
  if (isAwarded(state)) return refuse('side_pot_awarded', { name: pot.name });
  const leaders = leadingHands(state);
  const refusal = requireTakesLead({ ...shown, name: pot.name }, leaders, names);
  if (refusal) return refusal;
  const tied = shown.ties ? leaders[0] : undefined;
  const { rank, cards, text } = tied ?? shown;
  const { player_id, payment_id } = stake;
  const hand_id = context.action_id;
  const hand = { hand_id, lead_id: tied?.lead_id ?? hand_id, player_id, payment_id, rank, cards, text };
  return [{ type: 'side_pots.hand_recorded', ...named, hand }];
}

export const highHandCommands = {
  'side-pot/hand': command({
    summary: 'Record the hand that leads a high hand, or a player who ties it',
    role: 'floor',
    input: ShownHand,
    decide: recordHand,
    describe(action, names) {
      const { name, hand } = eventOf(action, 'side_pots.hand_recorded');
      const ties = hand.lead_id !== hand.hand_id;
      return message('feed.high_hand', { player: names.player(hand.player_id), name, ties, hand: describeHand(hand) });
    },
    undo: {
      label: (action, names) =>
        message('undo_label.high_hand', {
          player: names.player(eventOf(action, 'side_pots.hand_recorded').hand.player_id),
        }),
      decide(tournament, action) {
        const recorded = eventOf(action, 'side_pots.hand_recorded');
        const { player_id, payment_id } = recorded.hand;
        if (potStateOf(tournament.side_pots, recorded.pot_id).stakes.get(player_id)?.payment_id !== payment_id)
          return NOTHING_TO_UNDO;
        return requireNotCancelled(tournament) ?? [{ ...recorded, type: 'side_pots.hand_voided' }];
      },
      redo(tournament, undo, context) {
        const voided = eventOf(undo, 'side_pots.hand_voided');
        const stake = findStake(tournament, voided, voided.hand.player_id, namesFor(tournament, context));
        if (stake instanceof Refusal) return stake;
        if (stake.payment_id !== voided.hand.payment_id) return refuse('changed_since.side_pot', { name: voided.name });
        return [{ ...voided, type: 'side_pots.hand_recorded' }];
      },
    },
    reply: EMPTY_REPLY,
  }),

  'side-pot/award': command({
    summary: 'Give a high hand to its leader now, and not at the close',
    role: 'floor',
    input: z.strictObject(POT_NAME),
    decide(tournament, input) {
      const plan = requireNotOver(tournament) ?? findHighHand(tournament, input.name);
      if (plan instanceof Refusal) return plan;
      const { id: pot_id, name } = plan;
      const pot = potStateOf(tournament.side_pots, pot_id);
      const [leader] = leadingHands(pot);
      if (!leader) return refuse('no_high_hand', { name });
      if (isAwarded(pot)) return refuse('side_pot_awarded', { name });
      return [{ type: 'side_pots.awarded', pot_id, name, from: pot.awarded_lead_id, to: leader.lead_id }];
    },
    describe: (action) => message('feed.side_pot_awarded', { name: eventOf(action, 'side_pots.awarded').name }),
    undo: {
      label: (action) => message('undo_label.side_pot_awarded', { name: eventOf(action, 'side_pots.awarded').name }),
      decide(tournament, action) {
        const event = eventOf(action, 'side_pots.awarded');
        if (potStateOf(tournament.side_pots, event.pot_id).awarded_lead_id !== event.to)
          return refuse('changed_since.award', { name: event.name });
        return requireNotCancelled(tournament) ?? [{ ...event, from: event.to, to: event.from }];
      },
    },
    reply: EMPTY_REPLY,
  }),
};
