import { z } from 'zod';
import { PaymentRequest } from '../../rules/accounts/requests/payment-requests.ts';
import { StatementLine } from '../../rules/views/accounts/statement.ts';
import { OwnTicket } from '../../rules/views/tickets/ticket-view.ts';
import type { AccountUse } from '../accounts/account-use.ts';
import type { AccountViews } from '../accounts/account-views.ts';
import type { PaymentRequests } from '../accounts/payment-requests.ts';
import type { Statements } from '../accounts/statements.ts';
import type { Settings } from '../settings/settings.ts';

const PAGE_SIZE = 20;

export const OwnAccounts = z.object({
  balances: z
    .array(z.object({ currency: z.string(), balance: z.int() }))
    .describe('Credit less debts, in each currency in which there is something to show'),
  payment_request: PaymentRequest.nullable(),
  tickets: z.array(OwnTicket).optional().describe('Those that are unspent, if any'),
});
export type OwnAccounts = z.infer<typeof OwnAccounts>;

export const OwnStatement = z.object({
  items: z
    .array(
      StatementLine.pick({
        position: true,
        at_ms: true,
        text: true,
        amount: true,
        balance: true,
        receipt_number: true,
      }).extend({
        tournament_names: z.array(z.string()),
      }),
    )
    .describe('Newest first'),
  has_more: z.boolean(),
});
export type OwnStatement = z.infer<typeof OwnStatement>;

export interface StatementPage {
  currency?: string;
  before?: number;
}

interface PersonalAccountsDeps {
  accounts: AccountViews;
  statements: Statements;
  account_use: AccountUse;
  payment_requests: PaymentRequests;
  settings: Settings;
}

/** Gives what a player may see of their own account. Each field is named here, so a new one of the staff's can't leak. */
export class PersonalAccounts {
  constructor(private readonly deps: PersonalAccountsDeps) {}

  /** An account that is even is shown only where the venue uses accounts, and the player's has a history. */
  of(player_id: string): OwnAccounts {
    const { accounts, statements, account_use, payment_requests, settings } = this.deps;
    const balances = accounts
      .allTotals(player_id)
      .filter(({ credit, owed }) => credit + owed > 0)
      .map(({ currency, balance }) => ({ currency, balance }));
    const { currency } = settings.current;
    if (balances.length === 0 && account_use.is_on && statements.of(player_id, { currency, limit: 1 }).items.length > 0)
      balances.push({ currency, balance: 0 });
    const tickets = accounts.unspentTickets(player_id).map((ticket) => OwnTicket.parse(ticket));
    return { balances, payment_request: payment_requests.of(player_id), ...(tickets.length > 0 && { tickets }) };
  }

  statement(
    player_id: string,
    { currency = this.deps.settings.current.currency, before }: StatementPage,
  ): OwnStatement {
    const { items, has_more } = this.deps.statements.of(player_id, { currency, before, limit: PAGE_SIZE });
    return {
      items: items.map(({ position, at_ms, text, amount, balance, receipt_number, tournaments }) => ({
        position,
        at_ms,
        text,
        amount,
        balance,
        receipt_number,
        tournament_names: tournaments.map(({ name }) => name),
      })),
      has_more,
    };
  }
}
