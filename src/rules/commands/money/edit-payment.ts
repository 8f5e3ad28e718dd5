import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message, type Message } from '../../core/message.ts';
import { invalid, notFound, refuse } from '../../core/refusal.ts';
import { Chips, Id } from '../../core/units.ts';
import { FEE_PARTS } from '../../money/fee.ts';
import { takingsOf, type Payment } from '../../money/ledger.ts';
import { methodName, PAYMENT_TERMS, purchaseName } from '../../money/purchases.ts';
import { isCoveredByPrice } from '../../money/rake.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotCashier, requireOwnIfCashier } from '../cashier-guards.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { RECEIPTS_REPLY } from './sales.ts';

function edit(tournament: Tournament, from: Payment, to: Payment): Decision {
  const moves_the_pool = takingsOf([from]).for_prizes !== takingsOf([to]).for_prizes || from.bounty !== to.bounty;
  return (
    requireNotCancelled(tournament) ??
    (moves_the_pool ? requireNoDeal(tournament) : null) ?? [{ type: 'ledger.edited', from, to }]
  );
}

function purchaseParams(action: Action, names: Names): { player: string; purchase: Message } {
  const { player_id, kind } = eventOf(action, 'ledger.edited').to;
  return { player: names.player(player_id), purchase: purchaseName(kind) };
}

export const editPaymentCommands = {
  'edit-payment': command({
    summary: 'Correct what a purchase cost or gave, or how it was paid. The original stays in the journal',
    role: 'cashier',
    input: z
      .strictObject({ ...FEE_PARTS, bonus_chips: Chips, method: z.enum(PAYMENT_TERMS) })
      .partial()
      .extend({ payment_id: Id }),
    decide(tournament, changes, context) {
      const from = tournament.ledger.get(changes.payment_id);
      if (!from) return notFound('payment');
      const to = { ...from, ...changes };
      const forbidden =
        (isSame({ ...to, method: from.method }, from) ? null : requireNotCashier(context, 'correct_price')) ??
        requireOwnIfCashier(context, context.findAction(from.action_id));
      if (forbidden) return forbidden;
      if (!isCoveredByPrice(to)) return invalid('price', message('invalid.edited_price_too_low'));
      if (to.bounty > from.bounty && !tournament.config.bounty)
        return invalid('bounty', message('invalid.payment_has_bounty'));
      return isSame(from, to) ? refuse('nothing_changed.payment') : edit(tournament, from, to);
    },
    describe(action, names) {
      const { from, to } = eventOf(action, 'ledger.edited');
      const changes = [
        from.price !== to.price &&
          message('feed.payment_corrected.price', { from: names.money(from.price), to: names.money(to.price) }),
        from.method !== to.method &&
          message('feed.payment_corrected.method', { from: methodName(from.method), to: methodName(to.method) }),
        from.chips !== to.chips && message('feed.payment_corrected.chips', { from: from.chips, to: to.chips }),
      ].filter((change) => change !== false);
      return message('feed.payment_corrected', {
        ...purchaseParams(action, names),
        changes,
        change_count: changes.length,
      });
    },
    undo: {
      label: (action, names) => message('undo_label.payment_corrected', purchaseParams(action, names)),
      decide(tournament, action) {
        const { from, to } = eventOf(action, 'ledger.edited');
        const now = tournament.ledger.get(to.payment_id);
        if (isSame(now, to)) return edit(tournament, to, from);
        return now ? refuse('changed_since.payment_corrected') : refuse('changed_since.payment_refunded');
      },
    },
    reply: RECEIPTS_REPLY,
  }),
};
