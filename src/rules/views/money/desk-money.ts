import { z } from 'zod';
import { flowsByMethod } from '../../money/flows.ts';
import type { MoneyLine } from '../../money/money-lines.ts';
import { BOOK_METHODS, isPaymentMethod, LINE_METHODS, PAYMENT_METHODS } from '../../money/purchases.ts';
import { netOfLines } from '../../tills/till-lines.ts';
import { tillLabel } from '../../tills/till-names.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { netCash } from '../../tournament/money/amounts-due.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { MethodFlow } from '../tills/shift-views.ts';

export const DeskMoney = z.object({
  methods: z
    .array(MethodFlow.extend({ method: z.enum(LINE_METHODS) }))
    .describe("The money of this night's desk. Cash, card and transfer come first, and then any other that was used"),
  for_other_nights: z.int().describe('The part of in less out that settled with other tournaments'),
  for_accounts: z.int().describe('The part of in less out that was for credit, dues and tickets'),
  for_tickets: z.int().describe('The part of `for_accounts` that cashed tickets, which is below zero'),
  taken_elsewhere: z.int().describe("This night's in less out that went through another night's box, or through none"),
  tills: z
    .array(
      z.object({
        till_id: z.string().describe("A shift's id, or the tournament's own for its box"),
        name: z.string(),
        first_used_at_ms: z.int().nullable().describe('For a shift, since one till may have several'),
        methods: z.array(MethodFlow),
      }),
    )
    .describe('What went through each till. It is empty unless a named till was used'),
  cash: z.object({
    float: z.int(),
    expected: z.int().describe("In the night's own box"),
    counted: z.int().nullable(),
    difference: z.int().nullable().describe('Counted less expected'),
    has_moved: z.boolean().describe('The books have had cash in or out since the count'),
  }),
});
export type DeskMoney = z.infer<typeof DeskMoney>;

function cashBox(tournament: Tournament, lookups: Lookups): DeskMoney['cash'] {
  const { count } = tournament.cash;
  const { float = 0, counted = null } = count ?? {};
  const net = netCash(tournament, lookups);
  const expected = float + net;
  const difference = counted === null ? null : counted - expected;
  return { float, expected, counted, difference, has_moved: net !== (count?.net ?? net) };
}

/**
 * Gives the money of a night's desk: all that went through its box, whatever for, and its own money that went through
 * named tills. What is paid for it at a later night's desk counts there, so its figures stand.
 */
export function deskMoney(tournament: Tournament, lookups: Lookups): DeskMoney {
  const { id, name, currency, money_lines } = tournament;
  const paid = money_lines.filter(({ method }) => isPaymentMethod(method));
  const by_till = Map.groupBy(paid, ({ till_id }: MoneyLine) => till_id);
  const others = lookups.otherLinesInBox(currency);
  const box = { till_id: id, label: tillLabel({ kind: 'box', name }), lines: [...(by_till.get(id) ?? []), ...others] };
  const shifts = [...by_till].flatMap(([till_id, lines]) => {
    const till = till_id === null || till_id === id ? null : lookups.tillNamed(till_id);
    return till_id !== null && till?.kind === 'till' ? [{ till_id, label: tillLabel(till), lines }] : [];
  });
  const at_desk = [box, ...shifts].flatMap(({ lines }) => lines);
  // What a ticket leaves over goes straight to the player's credit, and never passes through the pool.
  const in_books = money_lines.filter(({ subject }) => subject !== 'credit');
  const listed = shifts.length > 0 ? [...shifts, box] : [];
  return {
    methods: [
      ...flowsByMethod(at_desk, PAYMENT_METHODS),
      ...flowsByMethod(in_books, BOOK_METHODS).filter((flow) => flow.in !== 0 || flow.out !== 0),
    ],
    for_other_nights: netOfLines(others.filter(({ tournament_id }) => tournament_id !== null)),
    for_accounts: netOfLines(others.filter(({ tournament_id }) => tournament_id === null)),
    for_tickets: netOfLines(others.filter(({ subject }) => subject === 'ticket')),
    taken_elsewhere: netOfLines(paid) + netOfLines(others) - netOfLines(at_desk),
    tills: listed
      .filter(({ lines }) => lines.some(({ amount }) => amount !== 0))
      .map(({ till_id, label, lines }) => ({
        till_id,
        name: lookups.translate(label),
        first_used_at_ms: till_id === id ? null : (by_till.get(till_id)?.[0]?.at_ms ?? null),
        methods: flowsByMethod(lines, PAYMENT_METHODS),
      })),
    cash: cashBox(tournament, lookups),
  };
}
