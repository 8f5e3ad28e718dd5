import type { LeagueTable } from '../../league/league-table.ts';
import { inMajorUnits } from '../../ledger/currency.ts';
import { totalRake } from '../../ledger/ledger.ts';
import { PURCHASE_NAMES } from '../../ledger/purchases.ts';
import type { Money } from '../../units.ts';
import { resultsOf } from '../results.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor, type Lookups } from '../words.ts';
import { playerRows } from './player-rows.ts';

/** A header, and rows. A number is a figure to add up, and anything that a person typed is text. */
export type Sheet = (string | number)[][];

/** Spreadsheets count in major units. The conversion is by digits, so no float is ever computed. */
function amountsIn(currency: string): (...amounts: Money[]) => number[] {
  return (...amounts) => amounts.map((amount) => Number(inMajorUnits(amount, currency)));
}

export function resultsSheet(tournament: Tournament, lookups: Lookups): Sheet {
  const major = amountsIn(tournament.currency);
  const rows = playerRows(tournament, resultsOf(tournament), wordsFor(tournament, lookups));
  return [
    [
      'Place',
      'Player',
      'Points',
      'Knockouts',
      'Rebuys',
      'Re-entries',
      'Add-ons',
      'Paid',
      'Prize',
      'Bounties',
      'Net',
      'Currency',
    ],
    ...rows
      .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
      .map(({ place, name, points, knockouts, rebuys, re_entries, add_ons, paid, refund, prize, bounty_won, net }) => [
        place ?? '',
        name,
        points,
        knockouts,
        rebuys,
        re_entries,
        add_ons,
        ...major(paid - refund, prize, bounty_won, net),
        tournament.currency,
      ]),
  ];
}

/** Every purchase that stands, and everything handed over. `Amount` is as the house sees it, so its sum is what is held. */
export function ledgerSheet(tournament: Tournament, lookups: Lookups, timeOf: (at_ms: number) => string): Sheet {
  const { ledger, cash, currency, cancelled } = tournament;
  const major = amountsIn(currency);
  const { player } = wordsFor(tournament, lookups);
  const line = (
    action_id: string,
    player_id: string,
    item: string,
    method: string,
    ...amounts: Money[]
  ): [number, Sheet[number]] => {
    const { seq = 0, at_ms = 0 } = lookups.findAction(action_id) ?? {};
    return [seq, [timeOf(at_ms), player(player_id), item, method, ...major(...amounts), currency]];
  };
  const sales = [...ledger.values()].flatMap(({ action_id, player_id, kind, method, price, rake, bounty }) => {
    const parts = [
      ...(method === 'later' ? [0, price] : [price, 0]),
      price - totalRake(rake) - bounty,
      totalRake(rake),
      bounty,
    ];
    const refund = line(
      action_id,
      player_id,
      `refund of ${PURCHASE_NAMES[kind]}`,
      method,
      ...parts.map((part) => -part),
    );
    return [line(action_id, player_id, PURCHASE_NAMES[kind], method, ...parts), ...(cancelled ? [refund] : [])];
  });
  const handed = cash.handovers.flatMap(({ action_id, player_id, method, amounts }) =>
    Object.entries(amounts)
      .filter(([, amount]) => amount !== 0)
      .map(([purpose, amount]) =>
        line(action_id, player_id, purpose, method, -amount, purpose === 'fees' ? amount : 0, 0, 0, 0),
      ),
  );
  return [
    ['Time', 'Player', 'Item', 'Method', 'Amount', 'On the slate', 'To prizes', 'Rake', 'Bounty', 'Currency'],
    ...[...sales, ...handed].sort(([a], [b]) => a - b).map(([, cells]) => cells),
  ];
}

export function standingsSheet({ rows }: LeagueTable): Sheet {
  return [
    ['Rank', 'Player', 'Score', 'Points', 'Adjustment', 'Nights', 'Wins', 'Cashes', 'Knockouts'],
    ...rows.map((row) => [
      row.rank ?? '',
      row.name,
      row.score,
      row.points,
      row.adjustment,
      row.nights,
      row.wins,
      row.cashes,
      row.knockouts,
    ]),
  ];
}
