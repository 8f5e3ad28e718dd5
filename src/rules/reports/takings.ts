import { businessDayOf, endOfBusinessDay, type BusinessDayRule } from '../calendar/business-day.ts';
import type { Day } from '../calendar/days.ts';
import { message, type Translate } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import { PAYMENT_METHODS } from '../money/purchases.ts';
import { tillLabel } from '../tills/till-names.ts';
import { flowsIn, flowsOf, flowsOut, type Flow } from './desk-items.ts';
import { GROUPINGS, tillOf, totalOf, totalsBy } from './figure-item.ts';
import { FIGURE_NAMES, FIGURES, itemsOf, type FigureName } from './figures.ts';
import type { ReportRows } from './report-rows.ts';
import type { Takings } from './takings-schema.ts';

interface InAndOut {
  key: string;
  /** This is the first flow that has the key. */
  first: Flow;
  in: Money;
  out: Money;
}

function inAndOutBy(rows: ReportRows, keyOf: (flow: Flow) => string): InAndOut[] {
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
  return { amount: totalOf(items), parts: parts.sort((a, b) => b.amount - a.amount) };
}

export function takingsOf(
  rows: ReportRows,
  rule: BusinessDayRule,
  translate: Translate,
): Omit<Takings, 'from' | 'to' | 'other_currencies'> {
  const { currency, names } = rows;
  const by_method = inAndOutBy(rows, GROUPINGS.method);
  const dayOf = dayFinder(rule);
  return {
    currency,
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
