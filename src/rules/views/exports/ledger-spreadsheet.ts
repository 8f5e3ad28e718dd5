import type { Money } from '../../core/units.ts';
import { describeItem, describePayee } from '../../money/line-items.ts';
import { itemOf, type MoneyLine } from '../../money/money-lines.ts';
import { BOOK_METHODS, isPaymentMethod, isPurchase } from '../../money/purchases.ts';
import { totalRake } from '../../money/rake.ts';
import { describeLineMethod } from '../../receipts/printed-receipt.ts';
import type { LineRecord } from '../../tills/till-lines.ts';
import { tillLabel } from '../../tills/till-names.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { amountsIn, headingsOf, type Column, type Spreadsheet } from './spreadsheets.ts';

const COLUMNS: Column[] = [
  'time',
  'player',
  'item',
  'method',
  'amount',
  'on_the_slate',
  'to_prizes',
  'rake',
  'bounty',
  'currency',
  'operator',
  'till',
  'receipt',
];

/** Splits a line into what was paid, what went on the slate, and the parts of a purchase. */
function figuresOf({ subject, method, amount, bounty, ...line }: MoneyLine): Money[] {
  const rake = totalRake(line.rake);
  const paid = isPaymentMethod(method) ? amount : 0;
  const slate = method === 'later' ? amount : subject === 'fees' ? 0 - amount : 0;
  return [paid, slate, isPurchase(subject) ? amount - rake - bounty : 0, rake, bounty];
}

/**
 * Lists the whole record of money, line by line. Only money that changed hands is under Amount, signed as the house sees
 * it. Each other way of clearing a sum that was used has a column at the end.
 */
export function ledgerSpreadsheet(
  tournament: Tournament,
  lookups: Lookups,
  timeOf: (at_ms: number) => string,
  records: readonly LineRecord[],
): Spreadsheet {
  const { money_lines, currency } = tournament;
  const major = amountsIn(currency);
  const { player, translate, tillNamed } = namesFor(tournament, lookups);
  const recorded = new Map(records.map((record) => [`${record.seq} ${record.line}`, record]));
  const book_methods = BOOK_METHODS.filter((one) => money_lines.some(({ method }) => method === one));
  const tills = new Map(
    [...new Set(money_lines.map(({ till_id }) => till_id))].map((till_id) => {
      const named = till_id === null ? null : tillNamed(till_id);
      return [till_id, named ? translate(tillLabel(named)) : ''];
    }),
  );
  const rowOf = (line: MoneyLine, index: number): Spreadsheet[number] => {
    const { seq, at_ms, player_id, till_id, method, amount } = line;
    const record = recorded.get(`${seq} ${index + 1}`);
    return [
      timeOf(at_ms),
      player_id === null ? translate(describePayee(itemOf(line))) : player(player_id),
      ...[describeItem(itemOf(line)), describeLineMethod(method)].map(translate),
      ...major(...figuresOf(line)),
      currency,
      record?.operator_name ?? '',
      // Money that came from an imported file has no record, and went through no till of Felt's.
      record && isPaymentMethod(method) ? (tills.get(till_id) ?? '') : '',
      record?.receipt_number ?? '',
      ...major(...book_methods.map((one) => (method === one ? amount : 0))),
    ];
  };
  return [
    headingsOf([...COLUMNS, ...book_methods], translate),
    ...[...Map.groupBy(money_lines, ({ seq }) => seq).values()].flatMap((lines) => lines.map(rowOf)),
  ];
}
