import { message, verbatim, type Message } from '../core/message.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { FigureChoice } from './figure-list.ts';
import type { FigureName } from './figures.ts';
import { EVENT_FIGURES, type Takings } from './takings-schema.ts';

// This is the report's layout, which the page and the workbook share.

export interface ReportCell {
  amount: Money;
  /** This chooses the items that the amount is the sum of. */
  opens: FigureChoice;
}

export interface SectionRow {
  label: Message;
  cells: ReportCell[];
  /** In a section that adds up, this says what the row does to the total. A note is counted in other rows already. */
  role: 'plain' | 'plus' | 'minus' | 'total' | 'note';
}

export type SectionName =
  | 'methods'
  | 'tills'
  | 'operators'
  | 'paid_for'
  | 'pools'
  | 'events'
  | 'tickets'
  | 'rake'
  | 'deductions'
  | 'house'
  | 'counts'
  | 'balances'
  | 'reconciliation';

export interface ReportSection {
  name: SectionName;
  /** A section with one column of figures has no headings. */
  headings: Message[];
  rows: SectionRow[];
}

type BalanceIn<Name> = Name extends `${infer Balance}_change` ? Balance : never;
type Balance = BalanceIn<FigureName>;
type LabelledIn<Code> = Code extends `report.figure.${infer Name extends FigureName}` ? Name : never;
type Labelled = LabelledIn<Message['code']>;
type Term = [role: SectionRow['role'], figure: Labelled];

/** More boxes than this are shown as one row. */
const MAX_BOXES = 8;

const POOLS: Term[] = [
  ['plain', 'pools_at_start'],
  ['plus', 'sales'],
  ['plus', 'side_pot_stakes'],
  ['plus', 'overlays'],
  ['plus', 'added_money'],
  ['plus', 'from_reserve'],
  ['plus', 'rolled_in'],
  ['plus', 'imported_into_pools'],
  ['minus', 'prizes'],
  ['minus', 'tickets_won'],
  ['minus', 'bounties'],
  ['minus', 'side_pots'],
  ['minus', 'rolled_over'],
  ['minus', 'deductions'],
  ['minus', 'rake_to_house'],
  ['minus', 'to_reserve'],
  ['total', 'pools_at_end'],
];

const TICKETS: Term[] = [
  ['plain', 'tickets_at_start'],
  ['plus', 'tickets_won'],
  ['minus', 'tickets_spent'],
  ['minus', 'tickets_to_credit'],
  ['minus', 'tickets_cashed'],
  ['minus', 'tickets_released'],
  ['total', 'tickets_at_end'],
];

const HOUSE: Term[] = [
  ['plus', 'rake_to_house'],
  ['plus', 'house_deductions'],
  ['plus', 'dues'],
  ['plus', 'released_rollovers'],
  ['plus', 'tickets_released'],
  ['minus', 'overlays'],
  ['minus', 'added_money'],
  ['minus', 'write_offs'],
  ['total', 'house_result'],
];

const RECONCILIATION: Term[] = [
  ['plain', 'held_at_start'],
  ['plus', 'in'],
  ['minus', 'out'],
  ['plus', 'settled_debts'],
  ['minus', 'settled_winnings'],
  ['plus', 'imported'],
  ['minus', 'house_result'],
  ['total', 'held_at_end'],
];

const BALANCES: [role: SectionRow['role'], name: Balance][] = [
  ['plus', 'credit'],
  ['plus', 'winnings'],
  ['plus', 'tickets'],
  ['plus', 'pools'],
  ['plus', 'reserve'],
  ['plus', 'rollovers'],
  ['plus', 'deductions_due'],
  ['minus', 'owed'],
  ['total', 'held'],
];

function hasMoney({ cells }: SectionRow): boolean {
  return cells.some(({ amount }) => amount !== 0);
}

function cellOf({ figures }: Takings, figure: FigureName): ReportCell {
  return { amount: figures[figure].amount, opens: { figure } };
}

/** A sum keeps its opening and its total even if they are zero, unless there is nothing else in it. */
function asSum(rows: SectionRow[]): SectionRow[] {
  const is_term = ({ role }: SectionRow): boolean => role === 'plus' || role === 'minus';
  const shown = rows.filter((row) => !is_term(row) || hasMoney(row));
  return shown.some(is_term) ? shown : [];
}

function sumRows(takings: Takings, terms: readonly Term[]): SectionRow[] {
  return asSum(
    terms.map(([role, figure]) => ({
      label: message(`report.figure.${figure}`),
      role,
      cells: [cellOf(takings, figure)],
    })),
  );
}

function partRows(takings: Takings, figure: FigureName): SectionRow[] {
  const rows = takings.figures[figure].parts.map(({ key, name, amount }): SectionRow => {
    return { label: verbatim(name), role: 'plain', cells: [{ amount, opens: { figure, by: 'part', key } }] };
  });
  return rows.length > 1
    ? [...rows, { label: message('report.total'), role: 'total', cells: [cellOf(takings, figure)] }]
    : rows;
}

export function flowHeadings(): Message[] {
  return [message('report.in'), message('report.out'), message('report.net')];
}

export function flowRow(
  label: Message,
  flow: { in: Money; out: Money },
  by?: FigureChoice['by'],
  key?: string,
): SectionRow {
  const amounts = { ...flow, net: flow.in - flow.out };
  const cells = (['in', 'out', 'net'] as const).map((figure) => ({
    amount: amounts[figure],
    opens: { figure, by, key },
  }));
  return { label, role: 'plain', cells };
}

function correctionsRow({ figures }: Takings, method: Takings['methods'][number]['method']): SectionRow {
  const cells = (['corrections_in', 'corrections_out', 'corrections_net'] as const).map((figure): ReportCell => {
    const amount = figures[figure].parts.find(({ key }) => key === method)?.amount ?? 0;
    return { amount, opens: { figure, by: 'part', key: method } };
  });
  return {
    label: message('report.of_which_corrections', { method: message(`line_method.${method}`) }),
    role: 'note',
    cells,
  };
}

function methodRows(takings: Takings): SectionRow[] {
  const rows = takings.methods.flatMap(({ method, ...flow }) => {
    const row = flowRow(message('report.item', { item: message(`line_method.${method}`) }), flow, 'method', method);
    const corrections = correctionsRow(takings, method);
    return hasMoney(corrections) ? [row, corrections] : [row].filter(hasMoney);
  });
  const cells = (['in', 'out', 'net'] as const).map((figure) => cellOf(takings, figure));
  return takings.days.length === 0 ? [] : [...rows, { label: message('report.total'), role: 'total', cells }];
}

function tillRows({ tills }: Takings): SectionRow[] {
  const rowOf = (till: Takings['tills'][number]): SectionRow => flowRow(verbatim(till.name), till, 'till', till.id);
  const boxes = tills.filter(({ kind }) => kind === 'box');
  if (boxes.length <= MAX_BOXES) return tills.map(rowOf);
  const flow = { in: sum(boxes.map((box) => box.in)), out: sum(boxes.map((box) => box.out)) };
  return [
    ...tills.filter(({ kind }) => kind !== 'box').map(rowOf),
    flowRow(message('report.boxes'), flow, 'till_kind', 'box'),
  ];
}

function balanceRows(takings: Takings): SectionRow[] {
  return asSum(
    BALANCES.map(([role, name]) => ({
      label: message(`report.balance.${name}`),
      role,
      cells: (['at_start', 'change', 'at_end'] as const).map((when) => cellOf(takings, `${name}_${when}`)),
    })),
  );
}

/** An event has a row for each of its days, and then their total. */
function eventRows({ id, name, days }: Takings['events'][number]): SectionRow[] {
  const rows = days.map((day): SectionRow => ({
    label: day.is_final ? message('report.event.final_day', { event: name }) : verbatim(day.name),
    role: 'plain',
    cells: EVENT_FIGURES.map((figure) => ({ amount: day[figure], opens: { figure, by: 'tournament', key: day.id } })),
  }));
  const cells = EVENT_FIGURES.map((figure): ReportCell => ({
    amount: sum(days.map((day) => day[figure])),
    opens: { figure, by: 'event', key: id },
  }));
  return rows.length > 1 ? [...rows, { label: verbatim(name), role: 'total', cells }] : rows;
}

/** Gives the sections that have something in them, in the order in which they are read. */
export function sectionsOf(takings: Takings): ReportSection[] {
  const flows = flowHeadings();
  const times = [message('report.at_start'), message('report.change'), message('report.at_end')];
  const section = (name: SectionName, rows: SectionRow[], headings: Message[] = []): ReportSection => ({
    name,
    headings,
    rows,
  });
  return [
    section('methods', methodRows(takings), flows),
    section('tills', tillRows(takings).filter(hasMoney), flows),
    section(
      'operators',
      takings.operators.map((one) => flowRow(verbatim(one.name), one, 'operator', one.id)).filter(hasMoney),
      flows,
    ),
    section('paid_for', partRows(takings, 'paid_for')),
    section('counts', partRows(takings, 'over_and_short')),
    section('pools', sumRows(takings, POOLS)),
    section(
      'events',
      takings.events.flatMap(eventRows),
      EVENT_FIGURES.map((figure) => message(`report.event.${figure}`)),
    ),
    section('tickets', sumRows(takings, TICKETS)),
    section('rake', partRows(takings, 'rake')),
    section('deductions', partRows(takings, 'deductions')),
    section('house', sumRows(takings, HOUSE)),
    section('balances', balanceRows(takings), times),
    section('reconciliation', sumRows(takings, RECONCILIATION)),
  ].filter(({ rows }) => rows.length > 0);
}
