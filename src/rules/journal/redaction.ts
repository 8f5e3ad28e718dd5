import { ERASED_MARK, SHORT_MARK } from '../core/erased-marks.ts';
import { foldText } from '../core/name-matching.ts';

/** Nicknames such as "Turbo" name nobody by themselves, and erasing them would wreck years of titles. */
const TITLE_WORDS = new Set(
  `turbo hyper deepstack freezeout freeroll bounty knockout rebuy satellite main event final table league season
   standard weekly monthly house staff break level dinner poker night player guest erased spring summer autumn winter
   monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/),
);

/** These scripts put no space between a name and the words around it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/**
 * A hyphen or an apostrophe joins two parts of one word, as in Ann-Marie and "don't". A possessive 's is the exception.
 */
const WORD_BEFORE = /[\p{L}\p{M}\p{N}][-'’]?$/u;
const WORD_AFTER = /^(?:-|['’](?!s\b))?[\p{L}\p{M}\p{N}]/iu;

interface Span {
  start: number;
  end: number;
}

/**
 * Drops case, accents and most punctuation, and leaves one space between words. `sources` says where in the text each
 * character came from.
 */
function toComparable(text: string): { spelling: string; sources: Span[] } {
  let spelling = '';
  const sources: Span[] = [];
  for (const { 0: character, index: start } of text.matchAll(/\P{M}\p{M}*/gsu)) {
    const folded = foldText(character)
      .replace(/['.]/g, '')
      .replace(/[\s\p{Pd}]/gu, ' ');
    if (folded === ' ' && spelling.endsWith(' ')) continue;
    spelling += folded;
    while (sources.length < spelling.length) sources.push({ start, end: start + character.length });
  }
  return { spelling, sources };
}

/** Two names give the same result if they differ only in case, accents, spacing or punctuation. */
export function comparableName(name: string): string {
  return toComparable(name).spelling.trim();
}

/** Ann Lee may be written "Lee, Ann", and the other way round. */
function waysToWrite(name: string): string[] {
  const [surname, given] = name.split(/,\s*/);
  if (given) return [name, `${given} ${surname}`];
  const words = name.split(/\s+/);
  return words.length > 1 ? [name, `${words.at(-1)}, ${words.slice(0, -1).join(' ')}`] : [name];
}

/** Finds each span where the text has one of the names as whole words. */
function mentionsOf(names: readonly string[], text: string): Span[] {
  const { spelling, sources } = toComparable(text);
  return names.flatMap(waysToWrite).flatMap((name) => {
    const wanted = comparableName(name);
    if (wanted.length < 2 || TITLE_WORDS.has(wanted)) return [];
    // A one-word name must have its capital, which is all that distinguishes Will from "play will resume".
    const needs_capital = /^\p{Lu}[\p{L}\p{M}]*$/u.test(name);
    const spans: Span[] = [];
    for (let at = spelling.indexOf(wanted); at >= 0; at = spelling.indexOf(wanted, at + 1)) {
      const [start, end] = [sources[at]?.start ?? 0, sources[at + wanted.length - 1]?.end ?? 0];
      const [before, found, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
      const is_joined =
        (WORD_BEFORE.test(before) && !UNSPACED.test(before.slice(-1))) ||
        (WORD_AFTER.test(after) && !UNSPACED.test(after.slice(0, 1)));
      if (!is_joined && !(needs_capital && /^\p{Ll}/u.test(found))) spans.push({ start, end });
    }
    return spans;
  });
}

/** Gives a function that takes `names` out of a text, but not where they are part of a longer name among `others`. */
export function redactorOf(names: readonly string[], others: readonly string[]): (text: string) => string {
  // Most texts name nobody, and folding a whole text is far quicker than `toComparable`.
  const lettersOf = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
  const name_letters = names.flatMap(waysToWrite).map(lettersOf);
  return (text) => {
    const letters = lettersOf(text);
    if (!name_letters.some((name) => letters.includes(name))) return text;
    const spared = mentionsOf(others, text);
    const isSpared = ({ start, end }: Span): boolean =>
      spared.some((other) => other.start <= start && end <= other.end && other.end - other.start > end - start);
    const spans = mentionsOf(names, text)
      .filter((span) => !isSpared(span))
      .sort((a, b) => a.start - b.start || b.end - a.end);
    let [redacted, reached] = ['', 0];
    for (const { start, end } of spans) {
      if (start >= reached)
        redacted += text.slice(reached, start) + (end - start < ERASED_MARK.length ? SHORT_MARK : ERASED_MARK);
      reached = Math.max(reached, end);
    }
    return redacted + text.slice(reached);
  };
}

/** Of two copies of one text, gives the one from which more has been erased. */
export function moreErased(one: string, other: string): string {
  const marksIn = (text: string): number =>
    text === ERASED_MARK ? Infinity : text.split(ERASED_MARK).length + text.split(SHORT_MARK).length;
  return marksIn(other) > marksIn(one) ? other : one;
}

/**
 * Gives the longest word of a name, as the players' index has it. Any name that contains this name has that word too.
 */
export function longestWordOf(name: string): string {
  return (foldText(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]).reduce((a, b) => (b.length > a.length ? b : a));
}

/** Gives the first name, the surname and any names between. Initials and small words such as "van" identify nobody. */
export function identifyingWordsOf(name: string): string[] {
  return name.split(/[\s,]+/).filter((word) => /^\P{Ll}\p{L}/u.test(word));
}
