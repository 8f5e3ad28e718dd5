import { t } from '#lib/text/staff.ts';
import type { AccountTotals, OpenSumView } from '#rules/views/accounts/account-view.ts';

export type FormatMoney = (amount: number) => string;

export function balanceLabel({ balance }: Pick<AccountTotals, 'balance'>, money: FormatMoney): string {
  if (balance === 0) return t('accounts.even');
  return t(balance < 0 ? 'accounts.owes' : 'accounts.in_credit', { amount: money(Math.abs(balance)) });
}

/** Names a debt or a lot of winnings by its night. What is not an ordinary debt or prize says what it is in `note`. */
export function describeOpenSum(
  { purpose, tournament }: OpenSumView,
  is_debt: boolean,
): { title: string; note: string } {
  if (!tournament) return { title: t(purpose === 'dues' ? 'accounts.dues' : 'accounts.overdrawn'), note: '' };
  if (is_debt) return { title: tournament.name, note: purpose === 'fees' ? '' : t('accounts.to_take_back') };
  return { title: tournament.name, note: t('accounts.won_as', { purpose }) };
}
