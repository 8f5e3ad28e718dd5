import { MAX_FORMULA_LIST } from '../core/limits.ts';
import { areEqual, dividedBy, exact, mean, plus, remainder, times, total } from './exact-arithmetic.ts';

export type FormulaValue = number | readonly number[];

interface FormulaFunction {
  min_arguments: number;
  max_arguments: number;
  /** The function is given its arguments with every list spread out. */
  call(values: number[]): FormulaValue;
}

function ofNumbers(
  min_arguments: number,
  max_arguments: number,
  call: (...numbers: number[]) => number,
): FormulaFunction {
  return {
    min_arguments,
    max_arguments,
    call: (values) => (values.length > max_arguments ? NaN : exact(call(...values))),
  };
}

function ofList(min_arguments: number, call: (values: number[]) => FormulaValue): FormulaFunction {
  return { min_arguments, max_arguments: Infinity, call };
}

function toNearest(round: (x: number) => number, x: number, step: number): number {
  return times(round(dividedBy(x, step)), step);
}

export function rounded(x: number, places = 0): number {
  const scale = 10 ** Math.abs(places);
  return places < 0 ? toNearest(Math.round, x, scale) : Math.round(times(x, scale)) / scale;
}

function switchOn([x = NaN, ...cases]: number[]): number {
  const at = cases.findIndex((key, index) => index % 2 === 0 && index < cases.length - 1 && areEqual(key, x));
  return at >= 0 ? (cases[at + 1] ?? 0) : cases.length % 2 === 1 ? (cases.at(-1) ?? 0) : 0;
}

/** Cuts a list to the length that follows it, or fills it up with zeros. */
function withLength(values: number[]): FormulaValue {
  const length = values.at(-1) ?? 0;
  const list = values.slice(0, -1);
  return length > MAX_FORMULA_LIST ? NaN : Array.from({ length }, (_, index) => list[index] ?? 0);
}

const power = ofNumbers(2, 2, Math.pow);

/**
 * Takes as many of the other values as the first one says. A season's formula sorts every player's nights, and a typed array is sorted with no call for each
 * comparison.
 */
function firstOf(order: 'highest' | 'lowest', values: number[]): number[] {
  const others = values.slice(1);
  const sorted = new Float64Array(others).sort();
  const first = others.slice(0, Math.max(0, values[0] ?? 0));
  return first.map((_, index) => sorted[order === 'lowest' ? index : others.length - 1 - index] ?? 0);
}

/**
 * This holds every function but `if` and `assign`, which decide for themselves which of their arguments are worked out.
 */
export const FUNCTIONS = new Map<string, FormulaFunction>(
  Object.entries({
    abs: ofNumbers(1, 1, Math.abs),
    ceil: ofNumbers(1, 1, Math.ceil),
    floor: ofNumbers(1, 1, Math.floor),
    sqrt: ofNumbers(1, 1, Math.sqrt),
    exp: ofNumbers(1, 1, Math.exp),
    sin: ofNumbers(1, 1, Math.sin),
    cos: ofNumbers(1, 1, Math.cos),
    tan: ofNumbers(1, 1, Math.tan),
    asin: ofNumbers(1, 1, Math.asin),
    acos: ofNumbers(1, 1, Math.acos),
    atan: ofNumbers(1, 1, Math.atan),
    pow: power,
    power,
    triangle: ofNumbers(1, 1, (n) => (n * (n + 1)) / 2),
    log: ofNumbers(1, 2, (x, base = Math.E) => Math.log(x) / Math.log(base)),
    ln: ofNumbers(1, 1, Math.log),
    log10: ofNumbers(1, 1, Math.log10),
    round: ofNumbers(1, 2, rounded),
    roundtonearest: ofNumbers(1, 2, (x, step = 1) => toNearest(Math.round, x, step)),
    rounduptonearest: ofNumbers(1, 2, (x, step = 1) => toNearest(Math.ceil, x, step)),
    rounddowntonearest: ofNumbers(1, 2, (x, step = 1) => toNearest(Math.floor, x, step)),
    switch: ofList(2, switchOn),
    lswitch: ofList(2, ([place = 0, ...values]) => values[place - 1] ?? values.at(-1) ?? 0),
    oneof: ofList(2, ([x = NaN, ...values]) => Number(values.some((value) => areEqual(value, x)))),
    min: ofList(1, (values) => (values.length > 0 ? Math.min(...values) : 0)),
    max: ofList(1, (values) => (values.length > 0 ? Math.max(...values) : 0)),
    sum: ofList(1, total),
    product: ofList(1, (values) => values.reduce(times, 1)),
    average: ofList(1, mean),
    count: ofList(1, (values) => values.length),
    top: ofList(2, (values) => firstOf('highest', values)),
    bottom: ofList(2, (values) => firstOf('lowest', values)),
    setlistlength: { min_arguments: 2, max_arguments: 2, call: withLength },
    index: { min_arguments: 2, max_arguments: 2, call: (values) => values.slice(0, -1)[values.at(-1) ?? 0] ?? 0 },
  }),
);

export const OPERATORS = new Map<string, (left: number, right: number) => number | boolean>([
  ['+', plus],
  ['-', (a, b) => plus(a, -b)],
  ['*', times],
  ['/', dividedBy],
  ['%', remainder],
  ...['=', '==', 'is'].map((name) => [name, areEqual] as const),
  ['!=', (a, b) => !areEqual(a, b)],
  ['<', (a, b) => a < b && !areEqual(a, b)],
  ['<=', (a, b) => a < b || areEqual(a, b)],
  ['>', (a, b) => a > b && !areEqual(a, b)],
  ['>=', (a, b) => a > b || areEqual(a, b)],
]);
