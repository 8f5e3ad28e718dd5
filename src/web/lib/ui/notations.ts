import { inMajorUnits, readAmount } from '#rules/ledger/currency.ts';
import { Refusal } from '#rules/refusal.ts';
import { sum } from '#rules/sums.ts';

/** How a kind of value is typed. */
export interface Notation<Value> {
  keyboard: 'numeric' | 'decimal' | 'text';
  write(value: Value): string;
  read(typed: string): Value | Refusal;
}

function unreadable(detail: string): Refusal {
  return new Refusal('unreadable', detail, 'invalid');
}

/** Major units, with either decimal mark. Empty is nothing. */
export function amountIn(currency: string, least = 0): Notation<number> {
  return {
    keyboard: 'decimal',
    write: (amount) => inMajorUnits(amount, currency),
    read(typed) {
      const amount = readAmount(typed.trim() || '0', currency);
      if (amount instanceof Refusal || amount >= least) return amount;
      return unreadable(`The least is ${inMajorUnits(least, currency)}.`);
    },
  };
}

/** A mark can only group thousands here, so "20,000" and "20.000" are one number, and "2.5" is none. */
export function wholeNumber(least: number, most: number): Notation<number> {
  return {
    keyboard: 'numeric',
    write: String,
    read(typed) {
      const number = /^(\d+|\d{1,3}([.,'\s]\d{3})+)$/.test(typed.trim()) ? Number(typed.replace(/\D/g, '')) : NaN;
      if (number > most) return unreadable(`The most is ${most}.`);
      return number >= least ? number : unreadable(`Type a whole number, ${least} or more.`);
    },
  };
}

export function orEmpty<Value>(notation: Notation<Value>): Notation<Value | null> {
  return {
    keyboard: notation.keyboard,
    write: (value) => (value === null ? '' : notation.write(value)),
    read: (typed) => (typed.trim() === '' ? null : notation.read(typed)),
  };
}

/** Percentages, first place first, held as basis points. */
export const SHARES: Notation<number[]> = {
  keyboard: 'text',
  write: (shares) => shares.map((share) => share / 100).join(' / '),
  read(typed) {
    const parts = typed
      .split(/[\s/;%-]+/)
      .map((part) => part.replace(/,$/, ''))
      .filter(Boolean);
    if (!parts.every((part) => /^\d{1,3}([.,]\d{1,2})?$/.test(part)))
      return unreadable('Type percentages like 50 / 30 / 20.');
    const shares = parts.map((part) => Math.round(Number(part.replace(',', '.')) * 100));
    return sum(shares) === 10_000 ? shares : unreadable(`These add up to ${sum(shares) / 100}%, not 100%.`);
  },
};
