import { sum } from '../../core/sums.ts';
import { totalTakings } from '../../money/ledger-totals.ts';
import { flightOf } from '../../multi-day/days.ts';
import { finalDayPool, fixedPaymentsOf, flightPool, payoutFieldOf, withFlightTakings } from '../../multi-day/pools.ts';
import { coverOpenedEnvelopes } from '../../mystery/winnings.ts';
import { fixedPrizes } from '../../prizes/payouts.ts';
import { poolOf, type Pool } from '../../prizes/pool.ts';
import { ticketContenders } from '../../satellites/disqualified.ts';
import { guaranteedTicketsValue } from '../../satellites/ticket-table.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import type { Config } from '../../settings/config.ts';
import type { Tournament } from '../tournament.ts';

/** Gives the pool that the sales so far make under these settings. A final day's has those of its flights too. */
export function wholePoolUnder(tournament: Tournament, config: Config): Pool {
  const { ledger, field, prizes, mystery } = tournament;
  const takings = withFlightTakings(tournament, totalTakings(ledger));
  if (flightOf(tournament)) return flightPool(takings, takings.bounty_pool, 0);
  const added_money = config.added_money + sum(prizes.from_reserve.values());
  // A ticket that was taken at a milestone stands, even if refunds have since left the pool short of it.
  const taken = ticketTakers({ field, config }).length * (config.payouts.ticket_value ?? 0);
  const guaranteed = guaranteedTicketsValue(config.payouts, ticketContenders({ field, config }));
  const { flight_cashes, stack_payments } = fixedPaymentsOf(tournament, config);
  const by_place = sum(fixedPrizes(config.payouts, payoutFieldOf(tournament).most_places));
  const fixed_prizes = taken + by_place + flight_cashes + stack_payments;
  const pool = poolOf(takings, { ...config, added_money }, fixed_prizes, guaranteed);
  return coverOpenedEnvelopes(pool, mystery);
}

/** A final day keeps its own books, so they hold only a part of the event's pool. */
export function ownPartOf(whole_pool: Pool, { day, ledger }: Tournament): Pool {
  return day?.part === 'final' ? finalDayPool(day, totalTakings(ledger), whole_pool) : whole_pool;
}

/** Gives the tournament's own books under these settings. */
export function poolUnder(tournament: Tournament, config: Config): Pool {
  return ownPartOf(wholePoolUnder(tournament, config), tournament);
}
