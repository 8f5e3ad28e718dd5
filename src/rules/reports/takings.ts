import { businessDayOf, endOfBusinessDay, type BusinessDayRule } from '../calendar/business-day.ts';
import type { Day } from '../calendar/days.ts';
import { message, type Translate } from '../core/message.ts';
import { sum, totalOf } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { PAYMENT_METHODS } from '../money/purchases.ts';
import { tillLabel } from '../tills/till-names.ts';
import { flowsIn, flowsOf, flowsOut, type ReportFlow } from './desk-items.ts';
import { EventDayTotals } from './event-totals.ts';
import { GROUPINGS, tillOf, totalsBy } from './figure-item.ts';
import { FIGURE_NAMES, FIGURES, itemsOf, type FigureName } from './figures.ts';
import type { ReportRows } from './report-rows.ts';
import type { Takings } from './takings-schema.ts';

type Totals = Pick<Takings, 'methods' | 'tills' | 'operators' | 'days' | 'figures'>;

interface InAndOut {
  key: string;
  /** This is the first flow that has the key. */
  first: ReportFlow;
  in: Money;
  out: Money;
}

function inAndOutBy(rows: ReportRows, keyOf: (flow: ReportFlow) => string): InAndOut[] {
  const [ins, outs] = [totalsBy(flowsIn(rows), keyOf), totalsBy(flowsOut(rows), keyOf)];
  return [...Map.groupBy(flowsOf(rows), keyOf)].flatMap(([key, [first]]) =>
    first ? [{ key, first, in: ins.get(key) ?? 0, out: outs.get(key) ?? 0 }] : [],
  );
}

/** Makes a function that gives an instant's business day. It is quick for instants in order, as a report's are. */
export function dayFinder(rule: BusinessDayRule): (at_ms: number) => Day {
  let last = { day: '', seen_ms: 0, end_ms: 0 };
  return (at_ms) => {
    if (at_ms >= last.seen_ms && at_ms < last.end_ms) return last.day;
    const day = businessDayOf(at_ms, rule);
    last = { day, seen_ms: at_ms, end_ms: endOfBusinessDay(day, rule) };
    return day;
  };
}

function figureTotalOf(name: FigureName, rows: ReportRows, translate: Translate): Takings['figures'][FigureName] {
  const items = itemsOf(name, rows);
  const { partName } = FIGURES[name];
  const parts = [...(partName ? Map.groupBy(items, GROUPINGS.part) : [])].flatMap(([key, own]) =>
    partName && own[0] ? [{ key, name: translate(partName(own[0], rows.names)), amount: totalOf(own) }] : [],
  );
  return { amount: totalOf(items), parts };
}

function totalsOfBatch(rows: ReportRows, rule: BusinessDayRule, translate: Translate): Totals {
  const { names } = rows;
  const by_method = inAndOutBy(rows, GROUPINGS.method);
  const dayOf = dayFinder(rule);
  return {
    methods: PAYMENT_METHODS.map((method) => {
      const found = by_method.find(({ key }) => key === method);
      return { method, in: found?.in ?? 0, out: found?.out ?? 0 };
    }),
    tills: inAndOutBy(rows, (flow) => GROUPINGS.till(flow, names)).map(({ key: id, first, ...totals }) => {
      const till = tillOf(first, names);
      return {
        id,
        kind: till?.kind ?? null,
        name: translate(till ? tillLabel(till) : message('report.no_till')),
        ...totals,
      };
    }),
    operators: inAndOutBy(rows, GROUPINGS.operator).map(({ key: id, in: taken, out }) => {
      return { id, name: names.operator(id) ?? translate(message('report.no_operator')), in: taken, out };
    }),
    days: inAndOutBy(rows, ({ lines }) => dayOf(lines[0].at_ms)).map(({ key: day, in: taken, out }) => ({
      day,
      in: taken,
      out,
    })),
    figures: Object.fromEntries(
      FIGURE_NAMES.map((name) => [name, figureTotalOf(name, rows, translate)]),
    ) as Takings['figures'],
  };
}

/** Makes one row of those that have the same key, with the sum of each of their `amounts`. */
function joined<Row extends Record<Amount, Money>, Amount extends keyof Row>(
  lists: readonly Row[][],
  key: keyof Row,
  amounts: readonly Amount[],
): Row[] {
  return Array.from(Map.groupBy(lists.flat(), (row) => row[key]).values(), (rows) =>
    rows.reduce((total, row) => ({
      ...total,
      ...Object.fromEntries(amounts.map((amount) => [amount, total[amount] + row[amount]])),
    })),
  );
}

export function takingsOf(
  batches: Iterable<ReportRows>,
  rule: BusinessDayRule,
  translate: Translate,
): Totals & Pick<Takings, 'events'> {
  const event_days = new EventDayTotals();
  const all = Array.from(batches, (rows) => {
    event_days.add(rows);
    return totalsOfBatch(rows, rule, translate);
  });
  const sides = ['in', 'out'] as const;
  const figureOf = (name: FigureName): Totals['figures'][FigureName] => {
    const totals = all.map(({ figures }) => figures[name]);
    const parts = joined(
      totals.map((total) => total.parts),
      'key',
      ['amount'],
    );
    return { amount: sum(totals.map(({ amount }) => amount)), parts: parts.sort((a, b) => b.amount - a.amount) };
  };
  return {
    methods: joined(
      all.map(({ methods }) => methods),
      'method',
      sides,
    ),
    tills: joined(
      all.map(({ tills }) => tills),
      'id',
      sides,
    ),
    operators: joined(
      all.map(({ operators }) => operators),
      'id',
      sides,
    ),
    events: event_days.byEvent(),
    days: all.flatMap(({ days }) => days),
    figures: Object.fromEntries(FIGURE_NAMES.map((name) => [name, figureOf(name)])) as Totals['figures'],
  };
}
