import { ACCOUNT_KINDS, RESERVE_KINDS, type AccountKind } from '../accounts/account.ts';
import { message, type Message } from '../core/message.ts';
import { isPaymentMethod, isPurchase, isSaleSubject } from '../money/purchases.ts';
import { KEPT_FROM_THE_POOL, describeRake } from '../money/rake.ts';
import { tillLabel } from '../tills/till-names.ts';
import { correctionsAmong, flowsIn, flowsOf, flowsOut, overAndShort, rakeOfSales } from './desk-items.ts';
import { GROUPINGS, lineItems, negated, tillOf, totalsBy, type FigureItem } from './figure-item.ts';
import { entered, held, importedIntoPools, intoPools, outOfPools } from './ledger-items.ts';
import { describeLine, type ReportLine, type ReportNames, type ReportRows } from './report-rows.ts';

/** A figure is declared by its items. Its total is their sum, and its list is the items themselves. */
export interface Figure {
  items: (rows: ReportRows) => FigureItem[];
  /** A figure that has parts names each of them from any one of its items. */
  partName?: (item: FigureItem, names: ReportNames) => Message;
}

function ofLines(isCounted: (line: ReportLine) => boolean): Figure {
  return { items: ({ lines }) => lineItems(lines.filter(isCounted)) };
}

function opposite({ items }: Figure): Figure {
  return { items: (rows) => negated(items(rows)) };
}

/** The parts are the methods, since a correction from one method to another adds nothing to the total. */
function corrections(flows: typeof flowsOf): Figure {
  return {
    items: (rows) => correctionsAmong(flows(rows)).map((flow) => ({ ...flow, part: flow.lines[0].method })),
    partName: ({ lines }) => message('report.item', { item: lines ? message(`line_method.${lines[0].method}`) : '' }),
  };
}

/** Declares what some accounts held at the start, how that changed, and what they held at the end. */
function balance<Name extends string>(
  name: Name,
  kinds: readonly AccountKind[],
  turn = (figure: Figure): Figure => figure,
): Record<`${Name}_${'at_start' | 'change' | 'at_end'}`, Figure> {
  return {
    [`${name}_at_start`]: turn({ items: (rows) => held(rows, kinds, 'start') }),
    [`${name}_change`]: turn({ items: (rows) => entered(rows, kinds) }),
    [`${name}_at_end`]: turn({ items: (rows) => held(rows, kinds, 'end') }),
  } as ReturnType<typeof balance<Name>>;
}

/** A corrected sale counts with the sales of its kind, and a void with what it voids. */
function standingLine(line: ReportLine): ReportLine {
  return { ...line, code: line.code === 'corrected_sale' ? 'sale' : line.code, is_void: false };
}

/** A receipt need only name a side pot. Among other figures, its stakes must be told from its winnings. */
function describePurpose(line: ReportLine): Message {
  const { code, subject } = line;
  if (code === 'side_pot_paid' || code === 'side_pot_returned') return message(`report.paid_for.${code}`);
  const is_stake = code === 'sale' && isSaleSubject(subject) && !isPurchase(subject);
  return is_stake ? message('report.paid_for.stakes', { pot: describeLine(line) }) : describeLine(line);
}

/** A void and a reversal each have the opposite sign to what they take back. */
function isForDebt({ amount, is_void, code }: ReportLine): boolean {
  return amount > 0 === (is_void === (code === 'reversal'));
}

const HOUSE_KINDS: readonly AccountKind[] = ['house', 'written_off'];

/** What is in any other account is not the house's own, so a new kind of account is in the reconciliation by itself. */
const HELD_KINDS = (Object.keys(ACCOUNT_KINDS) as AccountKind[]).filter(
  (kind) => kind !== 'outside' && kind !== 'imported' && !HOUSE_KINDS.includes(kind),
);

const DECLARED = {
  in: { items: flowsIn },
  out: { items: flowsOut },
  net: { items: flowsOf },
  corrections_in: corrections(flowsIn),
  corrections_out: corrections(flowsOut),
  corrections_net: corrections(flowsOf),
  paid_for: {
    items: ({ lines }) =>
      lines
        .filter(({ method }) => isPaymentMethod(method))
        .map((line) => ({ amount: line.amount, part: `${standingLine(line).code}.${line.subject}`, lines: [line] })),
    partName: ({ lines }) => message('report.item', { item: lines ? describePurpose(standingLine(lines[0])) : '' }),
  },
  settled_debts: ofLines((line) => line.method === 'settled' && isForDebt(line)),
  settled_winnings: opposite(ofLines((line) => line.method === 'settled' && !isForDebt(line))),
  over_and_short: {
    items: overAndShort,
    partName(item, names) {
      const till = tillOf(item, names);
      return till?.kind === 'till' ? tillLabel(till) : message('report.boxes');
    },
  },

  sales: ofLines(({ subject }) => isPurchase(subject)),
  side_pot_stakes: ofLines(({ subject }) => isSaleSubject(subject) && !isPurchase(subject)),
  overlays: { items: (rows) => intoPools(rows, 'overlay') },
  added_money: { items: (rows) => intoPools(rows, 'added_money') },
  from_reserve: { items: (rows) => intoPools(rows, 'paid_into_pool') },
  rolled_in: { items: (rows) => intoPools(rows, 'rolled_in') },
  imported_into_pools: { items: importedIntoPools },
  prizes: { items: (rows) => outOfPools(rows, 'prize') },
  bounties: { items: (rows) => outOfPools(rows, 'bounty') },
  won_in_events: {
    items: (rows) =>
      [...outOfPools(rows, 'prize'), ...outOfPools(rows, 'bounty')].filter(
        (item) => GROUPINGS.event(item, rows.names) !== '',
      ),
  },
  side_pots: { items: (rows) => outOfPools(rows, 'side_pot') },
  rolled_over: { items: (rows) => outOfPools(rows, 'rolled_over') },
  to_reserve: { items: (rows) => outOfPools(rows, 'held_back') },
  rake_to_house: { items: (rows) => [...outOfPools(rows, 'rake'), ...outOfPools(rows, KEPT_FROM_THE_POOL)] },
  rake: {
    items: (rows) => [
      ...rakeOfSales(rows),
      ...outOfPools(rows, KEPT_FROM_THE_POOL).map((item) => ({ ...item, part: KEPT_FROM_THE_POOL })),
    ],
    partName: ({ part = '' }) => describeRake(part),
  },
  deductions: {
    items: (rows) =>
      (['staff', 'charity', 'house', ...RESERVE_KINDS] as const).flatMap((kind) =>
        entered(rows, [kind], 'deduction').map((item) => ({
          ...item,
          part: RESERVE_KINDS.includes(kind) ? 'season_reserve' : kind,
        })),
      ),
    partName: ({ part = '' }) => message('deduction_category', { category: part }),
  },

  tickets_won: { items: (rows) => entered(rows, ['ticket'], 'ticket') },
  tickets_spent: opposite({ items: (rows) => entered(rows, ['ticket'], 'fees') }),
  tickets_to_credit: opposite({ items: (rows) => entered(rows, ['ticket'], 'ticket_change') }),
  tickets_cashed: opposite({ items: (rows) => entered(rows, ['ticket'], 'ticket_cashed') }),
  tickets_released: opposite({ items: (rows) => entered(rows, ['ticket'], 'ticket_released') }),

  house_deductions: { items: (rows) => entered(rows, ['house'], 'deduction') },
  dues: { items: (rows) => entered(rows, ['house'], 'dues') },
  released_rollovers: { items: (rows) => entered(rows, ['house'], 'rollover_released') },
  write_offs: opposite({ items: (rows) => entered(rows, ['written_off']) }),
  house_result: { items: (rows) => entered(rows, HOUSE_KINDS) },
  imported: {
    items: (rows) =>
      [...totalsBy(entered(rows, ['imported']), ({ entry }) => entry?.tournament_id ?? '')].map(
        ([owner_id, amount]) => ({ amount: -amount, holder: { kind: 'tournament', owner_id } }),
      ),
  },

  ...balance('owed', ['debt'], opposite),
  ...balance('credit', ['credit']),
  ...balance('winnings', ['winnings']),
  ...balance('tickets', ['ticket']),
  // What a flight has bagged for its final day is still in a pool, so carrying it there changes no figure.
  ...balance('pools', ['tournament', 'event']),
  ...balance('reserve', RESERVE_KINDS),
  ...balance('rollovers', ['rollover']),
  ...balance('deductions_due', ['staff', 'charity']),
  ...balance('held', HELD_KINDS),
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof DECLARED;
export const FIGURES: Record<FigureName, Figure> = DECLARED;
export const FIGURE_NAMES = Object.keys(FIGURES) as [FigureName, ...FigureName[]];

/** Gives a figure's items, without those that add nothing to it. */
export function itemsOf(name: FigureName, rows: ReportRows): FigureItem[] {
  return FIGURES[name].items(rows).filter(({ amount }) => amount !== 0);
}
