import { reserveAccount } from '../../accounts/account.ts';
import type { BalanceOf } from '../../accounts/ledger-invariant.ts';
import type { LedgerEntry } from '../../accounts/transfers.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { totalForCategory } from '../../deductions/deducted.ts';
import { SEASON_RESERVE } from '../../money/purchases.ts';
import { overFlights } from '../../multi-day/event-totals.ts';
import { deductionsOn, type Pool } from '../../prizes/pool.ts';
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

/** A tournament holds money back for the season's reserve as rake, and by deductions. */
export interface HeldBack {
  rake: Money;
  deducted: Money;
}

export function heldBackIn({ rake_by_category, deduction_list }: Pool): HeldBack {
  return {
    rake: totalForCategory(SEASON_RESERVE, rake_by_category),
    deducted: totalForCategory(SEASON_RESERVE, deduction_list),
  };
}

/** Gives what `heldBackIn` would, but from running totals, so that it is quick enough to ask after every sale. */
export function heldBackBy({ running, config, results, day }: Tournament): HeldBack {
  // An event's deductions are all made on its final day.
  if (day?.part === 'flight') return { rake: running.reserve_rake, deducted: 0 };
  const from_flights = day ? overFlights(day, ({ for_prizes }) => for_prizes) : 0;
  const deducted = results?.pool.deduction_list ?? deductionsOn(running.for_prizes + from_flights, config);
  return { rake: running.reserve_rake, deducted: totalForCategory(SEASON_RESERVE, deducted) };
}

export function totalHeldBack({ rake, deducted }: HeldBack): Money {
  return rake + deducted;
}

/** A tournament that was cancelled, or that another save has replaced, holds nothing in the reserve. */
export function reserveTotals(tournament: Tournament, { rake, deducted }: HeldBack): LedgerEntry[] {
  const { cancelled, history, config, currency, prizes } = tournament;
  if (cancelled || history.replaced_by_id !== null) return [];
  return [
    ...reserveEntries(config.season_id, currency, rake, sum(prizes.from_reserve.values())),
    { account: reserveAccount(config.season_id), currency, purpose: 'deduction', amount: deducted },
  ];
}

/** Gives what is left in the reserve of the tournament's season, in the tournament's currency. */
export function reserveLeftFor({ config, currency }: Tournament, balanceOf: BalanceOf): Money {
  return balanceOf(reserveAccount(config.season_id), currency);
}
