import { sum } from '../sums.ts';

export type Value = number | readonly number[];

interface FormulaFunction {
  least: number;
  most: number;
  /** Is given its arguments with every list spread out. */
  call(values: number[]): Value;
}

function taking(least: number, most: number, call: (...numbers: number[]) => number): FormulaFunction {
  return { least, most, call: (values) => (values.length > most ? NaN : call(...values)) };
}

function overAll(least: number, call: (values: number[]) => Value): FormulaFunction {
  return { least, most: Infinity, call };
}

/** 1.55 is stored as a hair less, and must still round up. */
function toNearest(round: (x: number) => number, x: number, step: number): number {
  const tidy = (number: number): number => Number(number.toPrecision(15));
  return tidy(round(tidy(x / step)) * step);
}

export function rounded(x: number, places = 0): number {
  return toNearest(Math.round, x, 10 ** -places);
}

function switchOn([x, ...cases]: number[]): number {
  const at = cases.findIndex((key, index) => index % 2 === 0 && index < cases.length - 1 && key === x);
  return at >= 0 ? (cases[at + 1] ?? 0) : cases.length % 2 === 1 ? (cases.at(-1) ?? 0) : 0;
}

const power = taking(2, 2, Math.pow);
const falling = (values: number[]): number[] => values.toSorted((a, b) => b - a);

/** All but `if` and `assign`, which decide for themselves what is worked out. */
export const FUNCTIONS = new Map<string, FormulaFunction>(
  Object.entries({
    abs: taking(1, 1, Math.abs),
    ceil: taking(1, 1, Math.ceil),
    floor: taking(1, 1, Math.floor),
    sqrt: taking(1, 1, Math.sqrt),
    exp: taking(1, 1, Math.exp),
    pow: power,
    power,
    triangle: taking(1, 1, (n) => (n * (n + 1)) / 2),
    log: taking(1, 2, (x, base = Math.E) => Math.log(x) / Math.log(base)),
    ln: taking(1, 1, Math.log),
    log10: taking(1, 1, Math.log10),
    round: taking(1, 2, rounded),
    roundtonearest: taking(1, 2, (x, step = 1) => toNearest(Math.round, x, step)),
    rounduptonearest: taking(1, 2, (x, step = 1) => toNearest(Math.ceil, x, step)),
    rounddowntonearest: taking(1, 2, (x, step = 1) => toNearest(Math.floor, x, step)),
    switch: overAll(2, switchOn),
    lswitch: overAll(2, ([place = 0, ...values]) => values[place - 1] ?? values.at(-1) ?? 0),
    oneof: overAll(2, ([x = NaN, ...values]) => Number(values.includes(x))),
    min: overAll(1, (values) => (values.length > 0 ? Math.min(...values) : 0)),
    max: overAll(1, (values) => (values.length > 0 ? Math.max(...values) : 0)),
    sum: overAll(1, sum),
    product: overAll(1, (values) => values.reduce((product, value) => product * value, 1)),
    average: overAll(1, (values) => sum(values) / values.length),
    count: overAll(1, (values) => values.length),
    top: overAll(2, ([count = 0, ...values]) => falling(values).slice(0, Math.max(0, count))),
    bottom: overAll(2, ([count = 0, ...values]) => falling(values).reverse().slice(0, Math.max(0, count))),
    index: { least: 2, most: 2, call: (values) => values.slice(0, -1)[values.at(-1) ?? 0] ?? 0 },
  }),
);

export const OPERATORS = new Map<string, (left: number, right: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ...['=', '==', 'is'].map((name) => [name, (a: number, b: number) => a === b] as const),
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);
