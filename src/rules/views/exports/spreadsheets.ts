import { message, type MessageCode, type Translate } from '../../core/message.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { LeagueTable } from '../../leagues/league-table.ts';
import { toPoints } from '../../leagues/points.ts';
import { inMajorUnits } from '../../money/currency.ts';
import { playersLines } from '../../money/money-lines.ts';
import { isSaleSubject } from '../../money/purchases.ts';
import { playerIdInEvent, finalDayOf } from '../../multi-day/days.ts';
import { allStakes, stakesOf } from '../../side-pots/side-pots.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { shownRows } from '../entries/event-rows.ts';
import type { PlayerRow } from '../entries/player-rows.ts';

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
  const rows = shownRows(tournament, resultsOf(tournament), namesFor(tournament, lookups));
  const { on_the_slate, written_off } = unpaidByPlayer(tournament, lookups);
  const has_pots = config.side_pots.length > 0;
  const has_tickets = config.payouts.ticket_value !== undefined;
  const has_extras = config.extra_prizes.length > 0;
  const cellsOf = (row: PlayerRow): Spreadsheet[number] => {
    const { player_id, place, name, points, knockouts, rebuys, re_entries, add_ons, prize, bounty_won, net } = row;
    const bought = cancelled ? 0 : row.paid;
    const staked = cancelled ? 0 : sum(stakesOf(side_pots, player_id).map(({ price }) => price));
    const owed = on_the_slate.get(player_id) ?? 0;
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

/** Adds up what each player still owes for purchases and stakes, and what was written off. A finished event's is for all its days. */
function unpaidByPlayer(
  tournament: Tournament,
  lookups: Lookups,
): Record<'on_the_slate' | 'written_off', Map<string, Money>> {
  const [on_the_slate, written_off] = [new Map<string, Money>(), new Map<string, Money>()];
  const event = resultsOf(tournament).ranking ? finalDayOf(tournament) : null;
  const idOf = (player_id: string): string => (event ? playerIdInEvent(event, player_id) : player_id);
  const flights = Array.from(event?.flights.keys() ?? [], (id) => lookups.findTournament(id));
  for (const { cancelled, ledger, side_pots, money_lines } of [tournament, ...flights]) {
    for (const { player_id, price } of cancelled ? [] : [...ledger.values(), ...allStakes(side_pots)])
      addTo(on_the_slate, idOf(player_id), price);
    for (const { player_id, subject, method, amount } of playersLines(money_lines)) {
      if (method !== 'later' && (isSaleSubject(subject) || subject === 'fees'))
        addTo(on_the_slate, idOf(player_id), -amount);
      if (subject === 'fees' && method === 'written_off') addTo(written_off, idOf(player_id), amount);
    }
  }
  return { on_the_slate, written_off };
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
