import type { Money } from '../core/units.ts';
import { sameFigureIn } from '../money/currency.ts';
import type { Fee } from '../money/fee.ts';
import type { FlightRules } from '../multi-day/flight-rules.ts';
import type { PoolBracket } from '../prizes/brackets.ts';
import type { Setup } from '../settings/config.ts';
import type { BlockDraft, ContentOf } from './blocks.ts';

type Convert = (amount: Money) => Money;

function convertFee<Priced extends Fee>(fee: Priced, convert: Convert): Priced {
  const price = convert(fee.price);
  let left = price;
  // Parts that each round up could otherwise come to more than the price.
  const take = (amount: Money): Money => {
    const part = Math.min(left, convert(amount));
    left -= part;
    return part;
  };
  const bounty = take(fee.bounty);
  return { ...fee, price, bounty, rake: fee.rake.map((rake) => ({ ...rake, amount: take(rake.amount) })) };
}

function convertRoundingUnit<Rules extends { rounding_unit?: Money }>(rules: Rules, convert: Convert): Rules {
  return rules.rounding_unit === undefined ? rules : { ...rules, rounding_unit: convert(rules.rounding_unit) };
}

function convertBuyIn(content: ContentOf<'buy_in'>, convert: Convert): ContentOf<'buy_in'> {
  const { buy_in, re_entry, rebuy, add_on, bounty } = content;
  return {
    ...content,
    buy_in: convertFee(buy_in, convert),
    re_entry: re_entry && convertFee(re_entry, convert),
    rebuy: rebuy && convertFee(rebuy, convert),
    add_on: add_on && convertFee(add_on, convert),
    bounty: bounty && convertRoundingUnit(bounty, convert),
    side_pots: content.side_pots.map((pot) => ({ ...pot, price: convert(pot.price) })),
  };
}

/** Brackets that would start at the same figure are moved one minor unit apart, so that the block stays valid. */
function convertPoolBrackets(brackets: readonly PoolBracket[], convert: Convert): PoolBracket[] {
  let last = -1;
  return brackets
    .toSorted((a, b) => a.min_pool - b.min_pool)
    .map((bracket) => {
      last = Math.max(last + 1, convert(bracket.min_pool));
      return { ...bracket, min_pool: last };
    });
}

function convertPayouts(content: ContentOf<'payouts'>, convert: Convert): ContentOf<'payouts'> {
  const { payouts, guarantee, added_money, deductions } = content;
  return {
    ...content,
    payouts: {
      ...convertRoundingUnit(payouts, convert),
      ...(payouts.amounts && { amounts: payouts.amounts.map(convert) }),
      ...(payouts.ticket_value && { ticket_value: convert(payouts.ticket_value) }),
      ...(payouts.pool_brackets && { pool_brackets: convertPoolBrackets(payouts.pool_brackets, convert) }),
    },
    guarantee: convert(guarantee),
    added_money: convert(added_money),
    deductions: deductions.map((one) => (one.amount === undefined ? one : { ...one, amount: convert(one.amount) })),
  };
}

/**
 * Gives a block with the same figures in another currency. Amounts are in minor units, so without this $22.50 would
 * read as ¥2,250.
 */
export function blockInCurrency<Item extends BlockDraft>(block: Item, from: string, to: string): Item {
  if (from === to) return block;
  const convert: Convert = (amount) => sameFigureIn(to, from, amount);
  if (block.kind === 'buy_in') return { ...block, content: convertBuyIn(block.content, convert) };
  return block.kind === 'payouts' ? { ...block, content: convertPayouts(block.content, convert) } : block;
}

function convertFlights({ stack_payment, cashes, ...rules }: FlightRules, convert: Convert): FlightRules {
  return {
    ...rules,
    stack_payment: convert(stack_payment),
    cashes: cashes && { ...cashes, amount: convert(cashes.amount) },
  };
}

/** Of the house rules, only those of the flights have amounts. */
export function houseRulesInCurrency<Rules extends { flights?: FlightRules | null }>(
  rules: Rules,
  from: string,
  to: string,
): Rules {
  if (from === to || !rules.flights) return rules;
  return { ...rules, flights: convertFlights(rules.flights, (amount) => sameFigureIn(to, from, amount)) };
}

export function setupInCurrency(setup: Setup, from: string, to: string): Setup {
  if (from === to) return setup;
  const convert: Convert = (amount) => sameFigureIn(to, from, amount);
  const with_buy_in = { ...setup, ...convertBuyIn(setup, convert) };
  return {
    ...with_buy_in,
    ...convertPayouts(with_buy_in, convert),
    kept_by_house: convert(setup.kept_by_house),
    flights: setup.flights && convertFlights(setup.flights, convert),
  };
}

export function hasAmounts({ kind }: BlockDraft): boolean {
  return kind === 'buy_in' || kind === 'payouts';
}
