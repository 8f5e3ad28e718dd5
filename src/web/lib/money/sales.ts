import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { feeAsSold } from '#rules/money/fee-as-sold.ts';
import { limitReached } from '#rules/money/purchase-limits.ts';
import type { Purchase } from '#rules/money/purchases.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

export interface SaleTerms {
  price: number;
  currency: string;
  /** The sale is outside its window, and this operator is an admin who may make it anyway. */
  override: boolean;
}

const COUNT_BOUGHT = {
  buy_in: () => 0,
  rebuy: (row: PlayerRow) => row.rebuys,
  re_entry: (row: PlayerRow) => row.re_entries,
  add_on: (row: PlayerRow) => row.add_ons,
};

/** Returns the terms on which to offer a purchase, or null if the server would only refuse it. */
export function saleTermsOf(
  tournament: TournamentClient,
  kind: Purchase,
  player?: PlayerRow,
  with_bounty = true,
): SaleTerms | null {
  const { config, windows, status, deals, currency } = tournament.view;
  const fee = config[kind];
  if (status === 'bagged') return null;
  if (!fee || !tournament.may_sell || status === 'cancelled' || deals.some(({ state }) => state === 'confirmed'))
    return null;
  if (player?.exit === 'disqualification' || player?.exit === 'ticket') return null;
  if (player && limitReached(config, kind, (bought) => COUNT_BOUGHT[bought](player))) return null;
  const override = windows[kind] !== 'open';
  return override && !tournament.may_override ? null : { price: feeAsSold(fee, with_bounty).price, currency, override };
}

/** Labels a button that sells something, such as "Rebuy $50" or "Override: Rebuy $50". `count` is for a batch. */
export function saleLabel(
  kind: Purchase | 'many_buy_ins' | 'many_add_ons',
  { price, override }: SaleTerms,
  { money }: Format,
  count = 1,
): string {
  const sale = t(`money.sale.${kind}`, { is_priced: price > 0, price: money(price), count });
  return override ? t('money.override_sale', { sale }) : sale;
}
