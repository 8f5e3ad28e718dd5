import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import { message } from '#rules/core/message.ts';
import { sum } from '#rules/core/sums.ts';
import type { SettlementMethod } from '#rules/money/purchases.ts';
import type { NamedRefund } from '#rules/views/money/cash-up.ts';

function describeMethods(refunds: readonly NamedRefund[], { money }: Format): string {
  const methods = refunds.map(({ method, amount }) =>
    refunds.length > 1
      ? message('money.refund_amount_by_method', { method, amount: money(amount) })
      : message('money.refund_method', { method }),
  );
  return t('bare_value', { value: methods });
}

/** Makes one line for each player, which says how their refund is handed over. `chosen` overrides how each was paid. */
export function refundLines(
  refunds: readonly NamedRefund[],
  format: Format,
  chosen: SettlementMethod | null = null,
): [name: string, amount: string, how: string, player_id: string][] {
  const by_player = new Map<string, NamedRefund[]>();
  for (const refund of refunds) by_player.set(refund.player_id, [...(by_player.get(refund.player_id) ?? []), refund]);
  return [...by_player].map(([player_id, own]) => [
    own[0]?.name ?? '',
    format.money(sum(own.map(({ amount }) => amount))),
    chosen ? t('money.refund_method', { method: chosen }) : describeMethods(own, format),
    player_id,
  ]);
}
