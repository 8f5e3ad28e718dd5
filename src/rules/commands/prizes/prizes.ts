import { z } from 'zod';
import { message, ordinal } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { Money } from '../../core/units.ts';
import { payoutFieldOf } from '../../multi-day/pools.ts';
import { usualBubblePrize, withBubblePrize } from '../../prizes/bubble.ts';
import { untiedPlaces } from '../../shootouts/payouts.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf } from '../../tournament/events.ts';
import { requireUnlockedOrAdmin } from '../../tournament/prizes/payout-lock.ts';
import { resultsOf, unconfirmedOverlay } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { NO_INPUT, EMPTY_REPLY } from '../replies.ts';

function requireMayChange(tournament: Tournament, context: Context): Refusal | null {
  return requireNotCancelled(tournament) ?? requireNoDeal(tournament) ?? requireUnlockedOrAdmin(tournament, context);
}

function addBubble(tournament: Tournament, wanted: Money | undefined, context: Context): Decision {
  const refusal = requireMayChange(tournament, context);
  if (refusal) return refusal;
  if (tournament.config.payouts.ticket_value) return refuse('satellite.bubble_prize');
  const { amounts: from, rounding_unit } = resultsOf(tournament).payouts;
  const players = payoutFieldOf(tournament).most_places;
  if (from.length >= players) return refuse('all_paid');
  if (tournament.config.shootout && from.length >= untiedPlaces(tournament)) return refuse('bubble_is_tied');
  const amount = wanted ?? usualBubblePrize(from, tournament.config.buy_in.price, rounding_unit, players) ?? 0;
  const to = withBubblePrize(from, amount, rounding_unit, players);
  if (to) return [{ type: 'prizes.bubble_added', action_id: context.action_id, amount, from, to }];
  return refuse('order_broken');
}

export const prizeCommands = {
  'bubble-prize': command({
    summary: 'Pay one more place, shaved from the top prizes',
    role: 'floor',
    is_for_final_day: true,
    input: z.strictObject({
      amount: Money.min(1)
        .optional()
        .describe('With none given, the buy-in or the lowest prize, or less if the order needs it'),
    }),
    decide: (tournament, { amount }, context) => addBubble(tournament, amount, context),
    describe(action, names) {
      const { amount, to } = eventOf(action, 'prizes.bubble_added');
      return message('feed.bubble_prize_added', { amount: names.money(amount), place: ordinal(to.length) });
    },
    undo: {
      label: () => message('undo_label.bubble_prize'),
      decide(tournament, action, context) {
        const { action_id } = eventOf(action, 'prizes.bubble_added');
        return requireMayChange(tournament, context) ?? [{ type: 'prizes.bubble_voided', action_id }];
      },
      // If the payouts have no room for the prize now, it lapses, as it would have done had it never been undone.
      redo: (tournament, _undo, context, original) =>
        requireMayChange(tournament, context) ?? [eventOf(original, 'prizes.bubble_added')],
    },
    reply: EMPTY_REPLY,
  }),

  'confirm-overlay': command({
    summary: 'Agree that the house makes up fixed prizes that are more than the pool',
    role: 'floor',
    is_for_final_day: true,
    input: NO_INPUT,
    decide(tournament) {
      const to = unconfirmedOverlay(tournament, resultsOf(tournament));
      if (to === 0) return refuse('nothing_changed.overlay');
      return [{ type: 'prizes.overlay_confirmed', from: tournament.prizes.confirmed_overlay, to }];
    },
    describe: (action, names) =>
      message('feed.overlay_confirmed', { amount: names.money(eventOf(action, 'prizes.overlay_confirmed').to) }),
    undo: {
      label: () => message('undo_label.overlay_confirmed'),
      decide({ prizes }, action) {
        const { from, to } = eventOf(action, 'prizes.overlay_confirmed');
        if (prizes.confirmed_overlay === to) return [{ type: 'prizes.overlay_confirmed', from: to, to: from }];
        return refuse('changed_since.overlay');
      },
    },
    reply: EMPTY_REPLY,
  }),
};
