import { reserveAccount } from '../../accounts/account.ts';
import type { BalanceOf } from '../../accounts/ledger-invariant.ts';
import type { LedgerEntry } from '../../accounts/transfers.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { Tournament } from '../tournament.ts';

/** Gives the totals in a season's reserve of a tournament that has held back and been paid these amounts. */
export function reserveEntries(
  season_id: string | null,
  currency: string,
  held_back: Money,
  paid: Money,
): LedgerEntry[] {
  const account = reserveAccount(season_id);
  const totals: LedgerEntry[] = [
    { account, currency, purpose: 'held_back', amount: held_back },
    { account, currency, purpose: 'paid_into_pool', amount: -paid },
  ];
  return totals.filter(({ amount }) => amount !== 0);
}

/** A tournament that was cancelled, or that another save has replaced, holds nothing in the reserve. */
export function reserveTotals(tournament: Tournament, held_back: Money): LedgerEntry[] {
  const { cancelled, history, config, currency, prizes } = tournament;
  if (cancelled || history.replaced_by_id !== null) return [];
  return reserveEntries(config.season_id, currency, held_back, sum(prizes.from_reserve.values()));
}

/** Gives what is left in the reserve of the tournament's season, in the tournament's currency. */
export function reserveLeftFor({ config, currency }: Tournament, balanceOf: BalanceOf): Money {
  return balanceOf(reserveAccount(config.season_id), currency);
}
