import type { Waiting } from '#lib/outbox/outbox.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import { PAYMENT_METHODS, SETTLEMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';

export interface Debtor {
  player_id: string;
  name: string;
  /** This is the account as the TD saw it. */
  account: CreditAndDebt;
}

export function methodsForDebts({ credit, owed }: CreditAndDebt): readonly SettlementMethod[] {
  return credit >= owed ? SETTLEMENT_METHODS : PAYMENT_METHODS;
}

/**
 * Takes all that a player owes, from any night, at this tournament's desk. The payment names the debt that it saw, so
 * that a second cashier is refused, and does not make it credit.
 */
export function takeDebts(
  session: StaffSession,
  { id: tournament_id, view: { currency } }: TournamentClient,
  { player_id, name, account: { owed: amount } }: Debtor,
  method: SettlementMethod,
): Promise<object | Waiting | null> {
  return session.venue_actions.send(
    'POST /players/{id}/account/payments',
    { id: player_id, body: { amount, method, tournament_id }, seen: { owed: amount } },
    { title: t('door.debts_paid'), detail: name, holder_id: player_id, money: { price: { amount, currency }, method } },
  );
}
