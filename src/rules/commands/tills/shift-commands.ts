import { z } from 'zod';
import { message } from '../../core/message.ts';
import { invalid, Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { areDistinct, Money } from '../../core/units.ts';
import { expectedCash } from '../../tills/expected-cash.ts';
import type { Shift, ShiftCount, TillEvent } from '../../tills/shifts.ts';
import { ifAllowed, type TillContext } from './shift-guards.ts';

const MAX_OTHER_CURRENCIES = 10;

const CurrencyCode = z.string().length(3);

export const TillFloat = z.strictObject({ float: Money.describe('The cash that the till starts with') });

export const MovedCash = z.strictObject({
  amount: Money.min(1),
  currency: CurrencyCode.optional().describe("With none given, the float's"),
});
export type MovedCash = z.infer<typeof MovedCash>;

export const TillCount = z.strictObject({
  counted: Money.describe("All the cash in the float's currency, with the float"),
  other_currencies: z
    .array(z.strictObject({ currency: CurrencyCode, counted: Money }))
    .max(MAX_OTHER_CURRENCIES)
    .refine((counts) => areDistinct(counts.map(({ currency }) => currency)), because('invalid.currency_counted_twice'))
    .default([]),
});
export type TillCount = z.infer<typeof TillCount>;

export type TillDecision = TillEvent[] | Refusal;

function idsOf({ id, till_id }: Shift): Pick<TillEvent, 'shift_id' | 'till_id'> {
  return { shift_id: id, till_id };
}

function tillOf({ till_id }: Shift, context: TillContext): { till: string } {
  return { till: context.findTill(till_id)?.name ?? '' };
}

function choosing(ids: ReturnType<typeof idsOf>, { operator_id, chosenShiftOf }: TillContext): TillEvent[] {
  if (operator_id === null) return [];
  return [{ type: 'tills.choice_set', ...ids, operator_id, from: chosenShiftOf(operator_id), to: ids.shift_id }];
}

/** Whoever opens a till works at it from then on. */
export function openTill(
  till_id: string,
  cash: { float: Money; currency: string },
  context: TillContext,
): TillDecision {
  const { operator_id, at_ms } = context;
  const ids = { shift_id: context.newId(), till_id };
  const opened: TillEvent = { type: 'tills.opening_set', ...ids, from: null, to: { operator_id, at_ms, ...cash } };
  return ifAllowed([opened, ...choosing(ids, context)], context);
}

export function joinShift(shift: Shift, context: TillContext): TillDecision {
  return shift.closing ? refuse('till_closed', tillOf(shift, context)) : choosing(idsOf(shift), context);
}

export function correctFloat(shift: Shift, float: Money, context: TillContext): TillDecision {
  const from = shift.opening;
  return ifAllowed([{ type: 'tills.opening_set', ...idsOf(shift), from, to: { ...from, float } }], context);
}

/** `currencies` are those that the venue's money can be in, besides any that the till has had already. */
export function moveCash(
  shift: Shift,
  { kind, amount, currency = shift.opening.currency }: MovedCash & { kind: 'drop' | 'top_up' },
  context: TillContext & { currencies: readonly string[] },
): TillDecision {
  const known = [...context.currencies, ...expectedCash(shift, context.linesThrough(shift.id)).keys()];
  if (!known.includes(currency)) return invalid('currency', message('invalid.currency_not_in_use', { currency }));
  const to = { move_id: context.action_id, currency, amount: kind === 'drop' ? -amount : amount };
  return ifAllowed([{ type: 'tills.move_set', ...idsOf(shift), from: null, to }], context);
}

/** Every currency of which the till should hold any cash must be counted, and no currency that it has never had. */
function countsOf(
  shift: Shift,
  { counted, other_currencies }: TillCount,
  context: TillContext,
): ShiftCount[] | Refusal {
  const expected = expectedCash(shift, context.linesThrough(shift.id));
  const own = shift.opening.currency;
  const stray = other_currencies.find(({ currency }) => currency === own || !expected.has(currency));
  if (stray) return invalid('other_currencies', message('invalid.not_another_currency', { currency: stray.currency }));
  const counts = [{ currency: own, counted }, ...other_currencies];
  for (const [currency, amount] of expected)
    if (amount !== 0 && !counts.some((count) => count.currency === currency))
      return refuse('currency_uncounted', { ...tillOf(shift, context), cash: { amount, currency } });
  return counts.map((count) => ({ ...count, expected: expected.get(count.currency) ?? 0 }));
}

export function closeShift(shift: Shift, count: TillCount, context: TillContext): TillDecision {
  if (shift.closing) return refuse('till_closed', tillOf(shift, context));
  const counts = countsOf(shift, count, context);
  if (counts instanceof Refusal) return counts;
  const to = { operator_id: context.operator_id, at_ms: context.at_ms, counts };
  return ifAllowed([{ type: 'tills.closing_set', ...idsOf(shift), from: null, to }], context);
}

/** A corrected count keeps the time of the close, so that a late tap still finds the shift that it was made in. */
export function correctCount(shift: Shift, count: TillCount, context: TillContext): TillDecision {
  const from = shift.closing;
  if (!from) return refuse('till_open', tillOf(shift, context));
  const counts = countsOf(shift, count, context);
  if (counts instanceof Refusal) return counts;
  const to = { ...from, operator_id: context.operator_id, counts };
  return ifAllowed([{ type: 'tills.closing_set', ...idsOf(shift), from, to }], context);
}

export function reopenShift(shift: Shift, context: TillContext): TillDecision {
  if (!shift.closing) return refuse('till_open', tillOf(shift, context));
  return ifAllowed([{ type: 'tills.closing_set', ...idsOf(shift), from: shift.closing, to: null }], context);
}
