import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { SettlementMethod } from '#rules/money/purchases.ts';

/** Labels the button that settles a balance, which is above zero when the player is to be paid. */
export function settleLabel(due: number, { money }: Format, method: SettlementMethod = 'cash'): string {
  if (due === 0) return t('money.set_off');
  if (method === 'account')
    return t(due > 0 ? 'money.put_to_account' : 'money.take_from_account', { amount: money(Math.abs(due)) });
  return due > 0 ? t('money.pay_amount', { amount: money(due) }) : t('money.take_amount', { amount: money(-due) });
}

/** Works out what should change hands now. Winnings that were paid in advance wait for the result. */
export function dueNow({ due, advance }: { due: number; advance: number }): number {
  return due + advance;
}
