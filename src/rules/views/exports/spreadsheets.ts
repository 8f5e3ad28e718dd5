import { message, type MessageCode, type Translate } from '../../core/message.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { LeagueTable } from '../../leagues/league-table.ts';
import { toPoints } from '../../leagues/points.ts';
import { inMajorUnits } from '../../money/currency.ts';
import { playersLines } from '../../money/money-lines.ts';
import { isSaleSubject } from '../../money/purchases.ts';
import { stakesOf } from '../../side-pots/side-pots.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { playerRows, type PlayerRow } from '../entries/player-rows.ts';

/**
 * A spreadsheet is a row of headings and then the other rows. A number is a figure to add up, and anything that a
 * person typed is text.
 */
export type Spreadsheet = (string | number)[][];

type ColumnIn<Code> = Code extends `export_heading.${infer Name}` ? Name : never;
export type Column = ColumnIn<MessageCode>;

const RESULTS_COLUMNS: Column[] = [
  'place',
  'player',
  'points',
  'knockouts',
  'rebuys',
  're_entries',
  'add_ons',
  'paid',
  'prize',
  'bounties',
  'net',
  'currency',
  'on_the_slate',
];

const SIDE_POT_COLUMNS: Column[] = ['side_pot_stakes', 'side_pots_won'];

const STANDINGS_COLUMNS: Column[] = [
  'rank',
  'player',
  'score',
  'points',
  'adjustment',
  'nights',
  'wins',
  'cashes',
  'knockouts',
];

export function headingsOf(columns: readonly Column[], translate: Translate): string[] {
  return columns.map((column) => translate(message(`export_heading.${column}`)));
}

/** Spreadsheets count in major units. The conversion is by digits, so no float is ever computed. */
export function amountsIn(currency: string): (...amounts: Money[]) => number[] {
  return (...amounts) => amounts.map((amount) => Number(inMajorUnits(amount, currency)));
}

/** Side pots, tickets and extra prizes add columns. A debt counts against the purchases before it does the stakes. */
export function resultsSpreadsheet(tournament: Tournament, lookups: Lookups): Spreadsheet {
  const { currency, config, cancelled, side_pots } = tournament;
  const major = amountsIn(currency);
  const rows = playerRows(tournament, resultsOf(tournament), namesFor(tournament, lookups));
  const received = purchasesPaidByPlayer(tournament);
  const written_off = new Map<string, Money>();
  for (const { player_id, subject, method, amount } of playersLines(tournament.money_lines))
    if (subject === 'fees' && method === 'written_off') addTo(written_off, player_id, amount);
  const has_pots = config.side_pots.length > 0;
  const has_tickets = config.payouts.ticket_value !== undefined;
  const has_extras = config.extra_prizes.length > 0;
  const cellsOf = (row: PlayerRow): Spreadsheet[number] => {
    const { player_id, place, name, points, knockouts, rebuys, re_entries, add_ons, prize, bounty_won, net } = row;
    const bought = cancelled ? 0 : row.paid;
    const staked = cancelled ? 0 : sum(stakesOf(side_pots, player_id).map(({ price }) => price));
    const owed = bought + staked - (received.get(player_id) ?? 0);
    return [
      place ?? '',
      name,
      points,
      knockouts,
      rebuys,
      re_entries,
      add_ons,
      ...major(Math.max(0, bought - owed - (written_off.get(player_id) ?? 0)), prize, bounty_won, net),
      currency,
      ...major(owed),
      ...(has_pots ? major(staked, row.side_pots_won) : []),
      ...(has_tickets ? major(row.ticket) : []),
      ...(has_extras ? [row.extra_prize ?? ''] : []),
    ];
  };
  return [
    headingsOf(
      [
        ...RESULTS_COLUMNS,
        ...(has_pots ? SIDE_POT_COLUMNS : []),
        ...(has_tickets ? ['ticket' as const] : []),
        ...(has_extras ? ['extra_prize' as const] : []),
      ],
      lookups.translate,
    ),
    ...rows.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)).map(cellsOf),
  ];
}

/** Adds up how much of each player's purchases and stakes has been paid or written off, less any refunds. */
function purchasesPaidByPlayer({ money_lines }: Tournament): Map<string, Money> {
  const paid = new Map<string, Money>();
  for (const { player_id, subject, method, amount } of playersLines(money_lines))
    if (method !== 'later' && (isSaleSubject(subject) || subject === 'fees')) addTo(paid, player_id, amount);
  return paid;
}

/** A season that drops nights has one more column, with the points that those nights would have added. */
export function standingsSpreadsheet({ rows, unknown_counts }: LeagueTable, translate: Translate): Spreadsheet {
  const has_drops = rows.some(({ dropped }) => dropped.length > 0);
  return [
    headingsOf([...STANDINGS_COLUMNS, ...(has_drops ? ['points_dropped' as const] : [])], translate),
    ...rows.map((row) => [
      row.rank ?? '',
      row.name,
      row.figure,
      row.points,
      row.adjustment,
      row.nights,
      ...(['wins', 'cashes', 'knockouts'] as const).map((count) => (unknown_counts.includes(count) ? '' : row[count])),
      ...(has_drops ? [toPoints(sum(row.dropped.map(({ points }) => points ?? 0)))] : []),
    ]),
  ];
}
