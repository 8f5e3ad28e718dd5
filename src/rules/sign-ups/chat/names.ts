import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { WEEKDAY, words } from './phrases.ts';

const MAX_WORDS = 5;
const JOINS_NAMES = /\s(?:and|\+)\s|\s?[&/]\s?/i;
const EMPTY_SLOT = /^(?:free|open|empty|available|spare|vacant|tb[acd])?$/i;
const BEFORE_NAME = /^(?:(?:sorry|also|and|but|so|plus|add|put|count|please|ok|hi|hey)(?:[\s,]+|$))+/i;
/** These lead up to an answer, as in "Dan is out" and "Eva will be there". */
const BEFORE_ANSWER =
  /(?:'s|'ll|'m|\s(?:(?:is|still)\sa|is|are|am|has|have|had|needs?|will|be|on|the|to|now|both|also|still|says|said|def(?:initely)?))+$/i;

/** A text with one of these words is a remark. */
const NEVER_IN_A_NAME = [
  /who(?:'s)?|what|when|where|why|anyone|everyone|all|i'm|me|my|we(?:'re)?|you|your|he'?s|she'?s|they|it(?:'s)?|this|that/,
  /is|are|for|at|with|see|need|gonna|thanks|cheers|please|lol|haha|ok|okay|guys|lads|folks|wife|husband|kids?|baby/,
  /poker|game|tonight|tomorrow|tournament|buy-?in|rebuys?|starts?|seats?|places|spots?|omitted|deleted/,
].map(words);
const A_WEEKDAY = words(WEEKDAY);
const SURNAME_PARTICLE = /^(?:van|von|de[lnr]?|d[aiou]s?|della|l[ae]|te[nr]|bin|[ae]l)$/;

/** Drops the emoji and the marks of bold or a mention. A full stop stays after an initial. */
export function bareName(text: string): string {
  return text
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f\u0336*_~@"“”]/gu, (mark) =>
      mark === '\u0336' ? '' : ' ',
    )
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}.]+$/gu, '')
    .replace(/(?<=\p{L}{3})\.+$/u, '');
}

/** Gives a text without the greeting or apology that it begins with. */
export function subjectOf(text: string): string {
  return bareName(text).replace(BEFORE_NAME, '');
}

/** Parts a subject such as "Dan and Eva are" into its names. */
export function namesIn(subject: string, { leads_to_answer }: { leads_to_answer: boolean }): string[] {
  return (leads_to_answer ? subject.replace(BEFORE_ANSWER, '') : subject)
    .split(JOINS_NAMES)
    .map(bareName)
    .filter((name) => !EMPTY_SLOT.test(name));
}

/** "Sunday Okafor" is a name after a number, where a title such as "Sunday Special" would not be. */
export function couldBeName(name: string, { is_numbered = false } = {}): boolean {
  const is_short = name.length <= MAX_NAME_LENGTH && name.split(' ').length <= MAX_WORDS;
  return (
    is_short &&
    /^\p{L}/u.test(name) &&
    !/\p{Sc}|\d[a-z]|\p{L}{2}\.\p{L}{2}|^https?$|^i$/iu.test(name) &&
    !NEVER_IN_A_NAME.some((pattern) => pattern.test(name)) &&
    (!A_WEEKDAY.test(name) || (is_numbered && /^\S+\s\p{Lu}/u.test(name)))
  );
}

/** Says whether a text has a sentence's small letters, as "Bring cash" has and "Jan van Dam" and "anna berg" have not. */
export function looksLikeSentence(name: string): boolean {
  const [first = '', ...others] = name.split(' ');
  const small = others.filter((word) => /^\p{Ll}+$/u.test(word) && !SURNAME_PARTICLE.test(word));
  return small.length > (/^\p{Lu}/u.test(first) ? 0 : 1);
}
