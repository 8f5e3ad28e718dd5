import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import { amountIn, wholeNumber, type FieldParser } from '#lib/ui/forms/field-parsers.ts';
import { MAX_MONEY, MAX_PLAYERS } from '#rules/core/limits.ts';
import type { Bracket, PoolBracket } from '#rules/prizes/brackets.ts';

/** A scale is what a list of brackets goes by: the size of the field, or of the pool. */
export interface BracketScale<Item> {
  title: string;
  start_label: string;
  parser: FieldParser<number>;
  startOf: (bracket: Item) => number;
  setStart: (bracket: Item, start: number) => void;
  /** Suggests the start of a new bracket, above the one that starts here. */
  startAfter: (start: number) => number;
  write: (start: number) => string;
  /** Describes the bracket that runs from `start` until the `next` one starts. */
  describeRange: (start: number, next: number) => string;
}

export function fieldScale(): BracketScale<Bracket> {
  return {
    title: t('prizes.bracket.all'),
    start_label: t('prizes.bracket.from'),
    parser: wholeNumber(0, MAX_PLAYERS),
    startOf: ({ min_entries }) => min_entries,
    setStart: (bracket, start) => (bracket.min_entries = start),
    startAfter: (start) => Math.min(MAX_PLAYERS, start + 10),
    write: String,
    describeRange: (least, next) =>
      next === least + 1 ? String(least) : t('prizes.bracket.range', { least, most: next - 1 }),
  };
}

/** Each new bracket is suggested `step` above the last. */
export function poolScale({ money, currency }: Format, step: number): BracketScale<PoolBracket> {
  return {
    title: t('prizes.bracket.all_by_pool'),
    start_label: t('prizes.bracket.from_pool'),
    parser: amountIn(currency),
    startOf: ({ min_pool }) => min_pool,
    setStart: (bracket, start) => (bracket.min_pool = start),
    startAfter: (start) => Math.min(MAX_MONEY, start + step),
    write: money,
    describeRange: (least, next) =>
      least === 0
        ? t('prizes.bracket.under', { next: money(next) })
        : t('prizes.bracket.pool_range', { least: money(least), next: money(next) }),
  };
}
