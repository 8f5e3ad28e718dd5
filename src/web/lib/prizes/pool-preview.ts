import { sum } from '#rules/core/sums.ts';
import { KEPT_FROM_THE_POOL } from '#rules/money/rake.ts';
import { fixedPrizes } from '#rules/prizes/payouts.ts';
import { poolOf } from '#rules/prizes/pool.ts';
import { mayWinTicket } from '#rules/satellites/disqualified.ts';
import { guaranteedTicketsValue } from '#rules/satellites/ticket-table.ts';
import type { Config } from '#rules/settings/config.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** Gives the prize pool that a tournament would have if these settings were saved. */
export function prizePoolUnder({ money, config, players, satellite }: StaffView, edited: Config): number {
  const kept = money.rake_by_category.find(({ category }) => category === KEPT_FROM_THE_POOL)?.amount ?? 0;
  const for_prizes = money.collected - money.rake + kept - money.bounty_pool;
  const from_reserve = money.added_money - config.added_money;
  const terms = {
    ...edited,
    payouts: { rounding_unit: edited.payouts.rounding_unit ?? config.payouts.rounding_unit },
    added_money: edited.added_money + from_reserve,
  };
  const taken = satellite ? satellite.tickets_taken * satellite.ticket_value : 0;
  const fixed_prizes = taken + sum(fixedPrizes(edited.payouts, players.length));
  const contenders = players.filter(mayWinTicket);
  const guaranteed = guaranteedTicketsValue(edited.payouts, contenders.length);
  return poolOf({ ...money, for_prizes }, terms, fixed_prizes, guaranteed).prize_pool;
}
