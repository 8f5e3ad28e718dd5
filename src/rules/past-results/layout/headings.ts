import { searchWords } from '../../core/name-matching.ts';
import { plainHeading } from '../../players/lists/columns.ts';
import { isFigure, type Figure, type ResultColumn } from '../columns.ts';
import {
  NIGHT_WORDS,
  HEADINGS,
  TELLING_WORDS,
  SEASON_HEADINGS,
  OTHER_DATE_WORDS,
  PERHAPS_PLACE_HEADINGS,
  SMALL_WORDS,
  TOTAL_WORDS,
  WORKED_OUT_WORDS,
} from './heading-words.ts';

const NUMBERED_NIGHT = /^(week|wk|game|night|round|event|spieltag|runde|[wgr])(no)?\d{1,3}$/;
const BEST_FEW = /^(best(of)?|top)\d+$/;

function meaningOfPlain(plain: string): ResultColumn {
  return HEADINGS.find(([, headings]) => headings.has(plain))?.[0] ?? 'skip';
}

export function meaningOf(heading: string): ResultColumn {
  return meaningOfPlain(plainHeading(heading));
}

export function figureNamedBy(heading: string): Figure | null {
  const meaning = meaningOf(heading);
  return isFigure(meaning) ? meaning : null;
}

/** Gives the figure that is named beside a night's date, as in "19 Jan pts". */
export function figureBesideDate(heading: string): Figure | null {
  const word = searchWords(heading).find((one) => !PERHAPS_PLACE_HEADINGS.has(one) && figureNamedBy(one));
  return word ? figureNamedBy(word) : null;
}

/** A worksheet called "Points" holds points, but one called "Results" may hold anything. */
export function figureOfWorksheet(name: string): Figure | null {
  return PERHAPS_PLACE_HEADINGS.has(plainHeading(name)) ? null : figureNamedBy(name.replace(/\d/g, ''));
}

/** Says whether a label speaks of a total or an average, as "Total at 31/01/2024" does. */
export function mentionsTotal(label: string): boolean {
  return searchWords(label).some((word) => TOTAL_WORDS.has(word));
}

export function headsOtherDates(heading: string): boolean {
  return searchWords(heading).some((word) => OTHER_DATE_WORDS.has(word));
}

function wordsOf(label: string): string[] {
  return searchWords(label.replace(/\b(buy|re|add)[- ](?=in|buy|entr|on)/gi, '$1'));
}

function isKnown(word: string): boolean {
  return (
    TOTAL_WORDS.has(word) ||
    WORKED_OUT_WORDS.has(word) ||
    SEASON_HEADINGS.has(word) ||
    NIGHT_WORDS.has(word) ||
    meaningOfPlain(word) !== 'skip'
  );
}

/** "Total in the prize fund" is made of a table's words alone, and "Average Joe" is not. */
function hasOnlyKnownWords(label: string): boolean {
  const words = wordsOf(label);
  return words.some(isKnown) && words.every((word) => isKnown(word) || SMALL_WORDS.has(word) || /^\d+$/.test(word));
}

/** Says whether a row or a column with this label is worked out from the others, or only remarks on them. */
export function isWorkedOut(label: string): boolean {
  const plain = plainHeading(label);
  if (
    WORKED_OUT_WORDS.has(plain) ||
    SEASON_HEADINGS.has(plain) ||
    BEST_FEW.test(plain) ||
    /\b(sub)?totals?\b/i.test(label)
  )
    return true;
  return mentionsTotal(label) && hasOnlyKnownWords(label);
}

/** Says whether a label is about the night or the table, where a player's name might have been. */
export function isSummary(label: string): boolean {
  // Won is a name, too.
  if (/^won$/i.test(label)) return false;
  const has_own_word = wordsOf(label).some((word) => TELLING_WORDS.has(word));
  return has_own_word || isWorkedOut(label) || isKnown(plainHeading(label)) || hasOnlyKnownWords(label);
}

/** Says whether a worksheet with this name is about something other than results, as "Buy-ins" is. */
export function isAboutOtherThings(worksheet_name: string): boolean {
  const name = worksheet_name.replace(/\d/g, '');
  return NIGHT_WORDS.has(plainHeading(name)) || meaningOf(name) === 'field_size';
}

/** Says whether a table with these headings counts up a whole season for each player. */
export function isOfWholeSeason(headings: readonly string[]): boolean {
  return headings.some((heading) => SEASON_HEADINGS.has(plainHeading(heading)));
}

export function isNumberedNight(label: string): boolean {
  return NUMBERED_NIGHT.test(plainHeading(label));
}

/** Says whether headings count nights, as "Week 1" and "Week 2" do, which says nothing of when they were. */
export function numbersNights(headings: readonly string[]): boolean {
  return headings.filter(isNumberedNight).length > 1;
}
