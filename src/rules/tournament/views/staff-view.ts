import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { takingsOf } from '../../ledger/ledger.ts';
import { Balance, suggestBalance } from '../../seating/balance.ts';
import { openTables } from '../../seating/seating.ts';
import { Config } from '../config.ts';
import { resultsOf } from '../results.ts';
import { isOver, playersNeeded, type Tournament } from '../tournament.ts';
import { wordsFor, type Lookups } from '../words.ts';
import { Headline, headlineOf } from './headline.ts';
import { PlayerRow, playerRows } from './player-rows.ts';

const TableRow = z.object({ id: z.string(), name: z.string(), seats: z.int() }).meta({ id: 'TableRow' });
export type TableRow = z.infer<typeof TableRow>;

export const StaffView = Headline.extend({
  id: z.string(),
  public_key: z.string(),
  created_at_ms: z.int(),
  started_at_ms: z.int().nullable(),
  outage_since_ms: z.int().nullable().describe('Set after a restart that paused the clock, until it is next set'),
  players_needed: z.int().describe('How many more must buy in before the start'),
  config: Config,
  players: z.array(PlayerRow),
  tables: z.array(TableRow).describe('Those not broken'),
  balance: Balance.nullable(),
  money: z.object({
    collected: z.int(),
    rake: z.int(),
    bounty_pool: z.int(),
    overlay: z.int(),
    prize_pool: z.int(),
    refunded: z.int().describe('What a cancellation hands back'),
  }),
  payouts: z.array(z.object({ place: z.int(), amount: z.int() })),
  payout_rounding_unit: z.int().describe("1 where the config's unit would have paid a place nothing"),
}).meta({ id: 'StaffView' });
export type StaffView = z.infer<typeof StaffView>;

export function staffView(tournament: Tournament, now: Moment, lookups: Lookups): StaffView {
  const { id, public_key, created_at_ms, started_at_ms, config, seating } = tournament;
  const headline = headlineOf(tournament, now);
  const results = resultsOf(tournament);
  const refunded = tournament.cancelled ? takingsOf(tournament.ledger.values()).collected : 0;
  return {
    ...headline,
    id,
    public_key,
    created_at_ms,
    started_at_ms,
    outage_since_ms: tournament.clock.outage_since_ms,
    players_needed: playersNeeded(tournament),
    config,
    players: playerRows(tournament, results, wordsFor(tournament, lookups)),
    tables: openTables(seating).map(({ id, name, seats }) => ({ id, name, seats })),
    balance: isOver(tournament) ? null : suggestBalance(seating, headline.registration_open),
    money: { ...results.takings, bounty_pool: 0, overlay: 0, refunded },
    payouts: results.payouts.amounts.map((amount, index) => ({ place: index + 1, amount })),
    payout_rounding_unit: results.payouts.rounding_unit,
  };
}
