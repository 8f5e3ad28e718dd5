import { z } from 'zod';
import { CreditAndDebt } from '../../accounts/credit-and-debt.ts';
import { balanceIn, type OpenSum, type PlayerAccount } from '../../accounts/player-account.ts';
import { message, type Message } from '../../core/message.ts';
import type { Basis } from '../../core/stale-writes.ts';
import { totalOf } from '../../core/sums.ts';
import { HANDOVER_PURPOSES } from '../../money/cash-book.ts';
import { TicketView } from '../tickets/ticket-view.ts';

export const AccountTotals = CreditAndDebt.extend({
  currency: z.string(),
  balance: z.int().describe('Credit less debts, so below zero when they owe'),
  unpaid_winnings: z.int().describe('Nobody has marked these as paid. They are no part of the balance'),
});
export type AccountTotals = z.infer<typeof AccountTotals>;

export const NamedTournament = z.object({ id: z.string(), name: z.string() });
export type NamedTournament = z.infer<typeof NamedTournament>;

const OpenSumView = z.object({
  amount: z.int(),
  purpose: z
    .enum([...HANDOVER_PURPOSES, 'dues', 'credit'])
    .describe('A debt for winnings is what a correction left to take back. One for `credit` was spent under a merge'),
  since_ms: z.int(),
  tournament: NamedTournament.nullable(),
});
export type OpenSumView = z.infer<typeof OpenSumView>;

export const AccountView = AccountTotals.extend({
  debts: z.array(OpenSumView).describe('Oldest first'),
  winnings: z.array(OpenSumView).describe('The unpaid winnings, oldest first'),
  other_currencies: z.array(AccountTotals),
  tickets: z.array(TicketView).optional().describe('Those that are unspent, if any. They are no part of the balance'),
}).meta({ id: 'Account' });
export type AccountView = z.infer<typeof AccountView>;

export const AccountRow = AccountTotals.extend({ player_id: z.string(), name: z.string() });
export type AccountRow = z.infer<typeof AccountRow>;

export const ListedAccount = AccountRow.extend({
  reference: z.string().optional().describe('That of their payment requests'),
  oldest: OpenSumView.pick({ since_ms: true, tournament: true })
    .optional()
    .describe('Tells erased players apart, by their oldest debt or winnings, or else by when their account began'),
});
export type ListedAccount = z.infer<typeof ListedAccount>;

export function totalsIn(account: PlayerAccount, currency: string): AccountTotals {
  const { credit, debts, winnings } = account;
  return { currency, balance: balanceIn(account), credit, owed: totalOf(debts), unpaid_winnings: totalOf(winnings) };
}

export function openSumView(
  { amount, purpose, since_ms, tournament_id }: OpenSum,
  tournamentOf: (id: string) => NamedTournament,
): OpenSumView {
  return { amount, purpose, since_ms, tournament: tournament_id === null ? null : tournamentOf(tournament_id) };
}

/** Says where a player stands, such as "Ann owes €30." */
export function describeBalance(
  player: string,
  { balance, currency }: Pick<AccountTotals, 'balance' | 'currency'>,
): Message {
  const amount = { amount: Math.abs(balance), currency };
  if (balance === 0) return message('balance.even', { player });
  return message(balance < 0 ? 'balance.owes' : 'balance.in_credit', { player, amount });
}

/** A payment rests on the figures that the cashier saw, so two who take the same debt at once succeed once. */
export function accountBasisOf(player: string, totals: AccountTotals): Basis {
  const { balance, credit, owed, unpaid_winnings } = totals;
  return {
    values: { balance, credit, owed, unpaid_winnings },
    describe: () => message('stale_write.account_changed', { player, now: describeBalance(player, totals) }),
  };
}
