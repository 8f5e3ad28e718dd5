import { MAX_CHIPS, MAX_LEVEL_SECONDS } from '../limits.ts';
import type { Chips } from '../units.ts';

// How people write chips and lengths in a structure sheet. Each gives null for what it can't be sure of.

const SCALES: Record<string, number> = { k: 1000, m: 1_000_000 };

/** "1,500", "1.500", "1 500", "T1500", "1500.00" and "1.5k" are one amount. A dash is none. */
export function readChips(cell: string): Chips | null {
  const text = cell.replace(/^(t?\$|t|[€£])\s*(?=\d)/i, '').toLowerCase();
  if (/^([-–—]*|none|n\/a)$/.test(text)) return 0;
  const [, digits, scale = ''] = /^(\d+(?:[.,]\d{1,3})?)\s*([km])$/.exec(text) ?? [];
  const [, whole] = /^(\d+|\d{1,3}(?:[.,'’\s]\d{3})+)(?:[.,]00?)?$/.exec(text) ?? [];
  const chips = digits
    ? Math.round(Number(digits.replace(',', '.')) * (SCALES[scale] ?? 1))
    : Number(whole?.replace(/\D/g, ''));
  return chips <= MAX_CHIPS ? chips : null;
}

const HOURS_AND_MINUTES =
  /(?:(\d+(?:[.,]\d\d?)?)[ -]?h(?:ours?|rs?)?(?![a-z]))?\s*(?:(\d+)[ -]?(?:m(?:ins?|inutes?)?\b|'))?/gi;

const decimal = (text = '0'): number => Number(text.replace(',', '.'));

/** A length that is given with its unit somewhere in a text, as in "Dinner (1 hour 15 min)". */
export function secondsSaidIn(text: string): number | null {
  const [, hours, minutes] = [...text.matchAll(HOURS_AND_MINUTES)].find(([said]) => said.trim()) ?? [];
  return Math.round(decimal(hours) * 3600 + decimal(minutes) * 60) || null;
}

function secondsIn(text: string, unit_seconds: number): number {
  if (/^\d+([.,]\d\d?)?$/.test(text)) return Math.round(decimal(text) * unit_seconds);
  if (/^\d[^:]*$/.test(text)) return secondsSaidIn(text) ?? NaN;
  const [first = NaN, second = NaN, third] = /^\d+(:\d\d){1,2}$/.test(text) ? text.split(':').map(Number) : [];
  // A spreadsheet takes "20:00" for twenty hours, and gives it back as "20:00:00".
  if (first >= 5) return second === 0 && !third ? first * 60 : NaN;
  // "1:30" could be hours or minutes, but "0:20" and "1:30:00" can't.
  return first === 0 || third !== undefined ? first * 3600 + second * 60 + (third ?? 0) : NaN;
}

/** A plain number is minutes, unless its column says otherwise. */
export function readSeconds(cell: string, unit_seconds = 60): number | null {
  const seconds = secondsIn(cell, unit_seconds);
  return seconds >= 1 && seconds <= MAX_LEVEL_SECONDS ? seconds : null;
}
