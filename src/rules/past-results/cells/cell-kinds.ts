import { numberIn } from './written-numbers.ts';
import { isCross, isDash, placeIn, saysAbsent, saysNoGame, saysNotApplicable, saysPlayed } from './written-places.ts';

/** Gives a cell's number, or null if it has none. It is for telling what a column holds, before the decimal mark is settled. */
export function roughValueOf(text: string): number | null {
  return numberIn({ text, is_number: false })?.values.point ?? null;
}

export function isNumeric(text: string): boolean {
  return roughValueOf(text) !== null;
}

export function isNoResult(text: string): boolean {
  return text === '' || isDash(text) || saysAbsent(text) || saysNoGame(text) || saysNotApplicable(text);
}

export function fitsGrid(text: string): boolean {
  return isNoResult(text) || saysPlayed(text) || isCross(text) || isNumeric(text) || placeIn(text) !== null;
}

export function isLikeName(text: string): boolean {
  return /\p{L}/u.test(text) && !fitsGrid(text);
}

export function hasCurrencySign(text: string): boolean {
  return /\p{Sc}|^(?!PTS|PKT)[A-Z]{3}$|^(KR|FR|ZL|KC|FT)/u.test(numberIn({ text, is_number: false })?.currency ?? '');
}
