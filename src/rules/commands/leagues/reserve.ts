import { z } from 'zod';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { Money } from '../../core/units.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { requireUnlockedOrAdmin } from '../../tournament/prizes/payout-lock.ts';
import { reserveLeftFor } from '../../tournament/money/season-reserve.ts';
import { command } from '../command.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

const NO_SEASON = refuse('no_season.tournament');

export const reserveCommands = {
  'pay-reserve': command({
    summary: "Pay the season's reserve into this tournament's prize pool, as added money",
    role: 'floor',
    is_for_final_day: true,
    input: z.strictObject({ amount: Money.min(1).optional().describe('With none given, all that is left') }),
    decide(tournament, input, context) {
      const { action_id, balanceOf } = context;
      const { money } = namesFor(tournament, context);
      const { season_id } = tournament.config;
      if (season_id === null) return NO_SEASON;
      const left = reserveLeftFor(tournament, balanceOf);
      const { amount = left } = input;
      if (amount <= 0 || amount > left) return refuse('reserve_short.left', { left: money(Math.max(0, left)) });
      return (
        requireNotCancelled(tournament) ??
        requireNoDeal(tournament) ??
        requireUnlockedOrAdmin(tournament, context) ?? [{ type: 'prizes.reserve_paid', action_id, amount }]
      );
    },
    describe: (action, names) =>
      message('feed.reserve_paid', { amount: names.money(eventOf(action, 'prizes.reserve_paid').amount) }),
    undo: {
      label: () => message('undo_label.reserve_paid'),
      decide: (tournament, action, context) =>
        requireNoDeal(tournament) ??
        requireUnlockedOrAdmin(tournament, context) ?? [
          { type: 'prizes.reserve_voided', action_id: eventOf(action, 'prizes.reserve_paid').action_id },
        ],
      redo: (tournament, _undo, context, original) =>
        tournament.config.season_id === null
          ? NO_SEASON
          : (requireNotCancelled(tournament) ??
            requireNoDeal(tournament) ??
            requireUnlockedOrAdmin(tournament, context) ?? [eventOf(original, 'prizes.reserve_paid')]),
    },
    reply: EMPTY_REPLY,
  }),
};
