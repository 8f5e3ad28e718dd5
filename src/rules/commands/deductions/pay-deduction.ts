import { z } from 'zod';
import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { Money } from '../../core/units.ts';
import { PAYEES } from '../../money/deduction-categories.ts';
import { PAYMENT_METHODS } from '../../money/purchases.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { dueTo } from '../../tournament/money/deductions.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { NOTHING_TO_UNDO } from '../guards.ts';
import { RECEIPTS_REPLY } from '../money/sales.ts';

const Payout = z.strictObject({
  category: z.enum(PAYEES),
  method: z.enum(PAYMENT_METHODS).default('cash'),
  direction: z.enum(['out', 'back']).optional().describe('Refuses if what is due goes the other way'),
  amount: Money.min(1).optional().describe('What changes hands, either way. With none given, all that is due'),
});

/** Once the same payee has been paid afresh, putting the old payout back would pay them twice. */
function payAgain(tournament: Tournament, undo: Action): Decision {
  const { payout } = eventOf(undo, 'deductions.payout_voided');
  const { category, amount } = payout;
  const paid_since = tournament.money_lines.filter(({ seq, subject }) => seq > undo.seq && subject === category);
  const is_paid_afresh = paid_since.some(({ source_id }) => tournament.deduction_payouts.has(source_id));
  if (is_paid_afresh && (dueTo(category, tournament) - amount) * amount < 0)
    return refuse('changed_since.deduction_paid_again', { category });
  return [{ type: 'deductions.paid', payout }];
}

export const deductionCommands = {
  'pay-deduction': command({
    summary: 'Record that what was deducted for the staff or for charity was paid out, or that too much was taken back',
    role: 'cashier',
    is_for_final_day: true,
    input: Payout,
    decide(tournament, { category, method, direction, amount }, context) {
      const due = dueTo(category, tournament);
      if (due === 0) return refuse('nothing_due.deduction', { category });
      const is_owed = due > 0;
      const size = Math.abs(due);
      if ((direction && is_owed !== (direction === 'out')) || (amount ?? size) > size) {
        const { money } = namesFor(tournament, context);
        return refuse('not_what_is_due.deduction', { category, is_owed, amount: money(size) });
      }
      const payout = { action_id: context.action_id, category, method, amount: Math.sign(due) * (amount ?? size) };
      return [{ type: 'deductions.paid', payout }];
    },
    describe(action, names) {
      const { category, method, amount } = eventOf(action, 'deductions.paid').payout;
      const params = { category, method, amount: names.money(Math.abs(amount)) };
      return message(amount > 0 ? 'feed.deduction_paid' : 'feed.deduction_taken_back', params);
    },
    undo: {
      label(action) {
        const { category, amount } = eventOf(action, 'deductions.paid').payout;
        return message('undo_label.deduction_payout', { category, is_out: amount > 0 });
      },
      decide({ deduction_payouts }, action) {
        const { payout } = eventOf(action, 'deductions.paid');
        return deduction_payouts.has(payout.action_id)
          ? [{ type: 'deductions.payout_voided', payout }]
          : NOTHING_TO_UNDO;
      },
      redo: payAgain,
    },
    reply: RECEIPTS_REPLY,
  }),
};
