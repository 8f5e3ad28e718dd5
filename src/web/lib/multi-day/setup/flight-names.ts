import { nameKey } from '#rules/core/name-matching.ts';

const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode('A'.charCodeAt(0) + index));

/** Gives the first free name of 1A, 1B and so on that comes after all that are in use, or failing that a number. */
export function nextFlightName(taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  const names = LETTERS.map((letter) => `1${letter}`);
  const last = names.findLastIndex((name) => keys.has(nameKey(name)));
  return names[Math.max(last + 1, taken.length)] ?? String(taken.length + 1);
}
