import { z } from 'zod';
import { message, sentences } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import { sum, totalOf } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { setHands } from '../../hand-for-hand/hands.ts';
import { netOf, noAmounts, HANDOVER_PURPOSES, type Handover, type HandoverPurpose } from '../../money/cash-book.ts';
import { totalPaidAtDesk, paymentsByPlayer, type Charge } from '../../money/ledger.ts';
import { SETTLEMENT_METHODS, type SettlementMethod } from '../../money/purchases.ts';
import { besidesTicket } from '../../money/ticket-payments.ts';
import { flightOf } from '../../multi-day/days.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import { stakesOf } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { postedLinesIn } from '../../tournament/money/door-sums.ts';
import { handoversToRefund } from '../../tournament/money/paid-debts.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { refundTopUps } from '../accounts/refund-postings.ts';
import { undoPostings } from '../accounts/undo-postings.ts';
import { command, type Decision } from '../command.ts';
import { requireNotEnteredTwice } from '../entries/entry-guards.ts';
import { NOTHING_TO_UNDO, requireNotCancelled, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

/**
 * Takes back what was handed to or by one player. What they paid off their debt goes back the way it came, and what
 * they were paid comes off their refunds as far as those go, cash first. Given `only`, everything goes by that method.
 */
function setOffs(
  payments: readonly Charge[],
  handovers: readonly Handover[],
  only: SettlementMethod | undefined,
): Pick<Handover, 'method' | 'amounts'>[] {
  const totalFor = (purpose: HandoverPurpose, some: readonly Handover[]): Money =>
    sum(some.map(({ amounts }) => amounts[purpose]));
  const left = noAmounts();
  for (const purpose of HANDOVER_PURPOSES) left[purpose] = totalFor(purpose, handovers);
  return (only ? [only] : SETTLEMENT_METHODS).map((method) => {
    const isByMethod = (one: Charge | Handover): boolean => only !== undefined || one.method === method;
    const refund = totalPaidAtDesk(payments.filter(isByMethod));
    const amounts = noAmounts();
    for (const purpose of HANDOVER_PURPOSES) {
      const came_in = Math.min(0, totalFor(purpose, handovers.filter(isByMethod)));
      amounts[purpose] = 0 - Math.max(came_in, Math.min(left[purpose], refund + netOf(amounts)));
      left[purpose] += amounts[purpose];
    }
    return { method, amounts };
  });
}

function isOnAccount({ method }: Charge | Handover): boolean {
  return method === 'account';
}

/**
 * Each player gets back what the tournament has cost them so far. A player who was paid more than that owes the rest.
 */
function cancelTournament(tournament: Tournament, method: SettlementMethod | undefined, context: Context): Decision {
  // A bagged flight has ended, but its entries are still in the event's pool.
  const refusal = flightOf(tournament) ? requireNotCancelled(tournament) : requireNotOver(tournament);
  if (refusal) return refusal;
  const { action_id } = context;
  const bought = paymentsByPlayer(ledgerWithBags(tournament));
  const handed = Map.groupBy(handoversToRefund(tournament), ({ player_id }) => player_id);
  const settlements = [...bought].map(([player_id, purchases]) => {
    const payments = [...purchases.map(besidesTicket), ...stakesOf(tournament.side_pots, player_id)];
    const handovers = setOffs(payments, handed.get(player_id) ?? [], method)
      .filter(({ amounts }) => HANDOVER_PURPOSES.some((purpose) => amounts[purpose] !== 0))
      .map((set_off) => ({ action_id, player_id, ...set_off }));
    const amount = totalPaidAtDesk(payments) + sum(handovers.map(({ amounts }) => netOf(amounts)));
    const credited = sum([
      ...payments.filter(isOnAccount).map(({ price }) => price),
      ...handovers.filter(isOnAccount).map(({ amounts }) => netOf(amounts)),
    ]);
    const top_ups = method ? [] : refundTopUps(tournament, purchases, context, credited);
    return { handovers, top_ups, refund: { player_id, amount } };
  });
  return [
    { type: 'tournament.cancelled', refunds: settlements.map(({ refund }) => refund), ...(method && { method }) },
    ...settlements
      .flatMap(({ handovers }) => handovers)
      .map((handover): Event => ({ type: 'cash.handed_over', handover })),
    ...settlements.flatMap(({ top_ups }) => top_ups),
  ];
}

export const cancelCommands = {
  cancel: command({
    summary: 'Call the tournament off, and give everyone back what it has cost them',
    role: 'floor',
    input: z.strictObject({
      method: z
        .enum(SETTLEMENT_METHODS)
        .optional()
        .describe('How the refunds are handed back. With none given, as each was paid'),
    }),
    decide: (tournament, { method }, context) => cancelTournament(tournament, method, context),
    describe(action, names) {
      const { refunds } = eventOf(action, 'tournament.cancelled');
      if (refunds.length === 0) return message('feed.called_off');
      const total = names.money(sum(refunds.map(({ amount }) => amount)));
      const lines = eventsOf(action, 'receipts.issued').flatMap(({ receipt }) => receipt.lines);
      const to_accounts = -totalOf(lines.filter(({ method }) => method === 'account'));
      const credited = to_accounts - totalOf(postedLinesIn(action, 'handed_back'));
      const tickets = lines.filter(({ code, method }) => method === 'ticket' && code === 'refund').length;
      const change = -totalOf(lines.filter(({ code }) => code === 'ticket_change_returned'));
      return sentences(
        message('feed.cancelled', { total, count: refunds.length }),
        credited > 0 && message('feed.cancelled_to_accounts', { total: names.money(credited) }),
        tickets > 0 && message('feed.tickets_returned', { count: tickets }),
        change > 0 && message('feed.ticket_credit_returned', { amount: names.money(change) }),
      );
    },
    undo: {
      label: () => message('undo_label.cancellation'),
      decide(tournament, action, context) {
        if (!tournament.cancelled) return NOTHING_TO_UNDO;
        const { method } = eventOf(action, 'tournament.cancelled');
        const set_offs = eventsOf(action, 'cash.handed_over');
        const top_ups = undoPostings(action, context);
        if (top_ups instanceof Refusal) return top_ups;
        return (
          requireNotEnteredTwice(tournament.field.player_ids, namesFor(tournament, context)) ?? [
            { type: 'tournament.reinstated', ...(method && { method }) },
            ...set_offs.map(({ handover }): Event => ({ type: 'cash.handover_voided', handover })),
            ...top_ups,
            ...eventsOf(action, 'hands.set').map(({ from }) => setHands(tournament.hands, from)),
          ]
        );
      },
      redo: (tournament, undo, context) =>
        cancelTournament(tournament, eventOf(undo, 'tournament.reinstated').method, context),
    },
    reply: EMPTY_REPLY,
  }),
};
