// These are the English words and the emoji with which people answer in a chat.
import type { Answer } from '../sign-ups.ts';

/** A reserve has said yes, and is on the chat's own waiting list. */
export type Reply = Answer | 'reserve';

function words(pattern: RegExp): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\p{N}'-])(?:${pattern.source})(?![\p{L}\p{N}']|-\p{L})`, 'iu');
}

const SIGNS: [Reply, RegExp][] = [
  ['no', /[❌❎✖✗✘☒🚫⛔👎🙅🔴]/u],
  ['maybe', /[❓❔🤔🤷🟡]|\?/u],
  ['reserve', /[⏳⌛]/u],
  ['yes', /[✅✔✓☑👍🙋🟢]/u],
];

export const ANY_SIGN = /[❌❎✖✗✘☒🚫⛔👎🙅🔴❓❔🤔🤷🟡⏳⌛✅✔✓☑👍🙋🟢]/gu;

/** Where two phrases begin at one place, the earlier in this list is meant. So "maybe late" is a yes. */
const PHRASES: [Reply, RegExp][] = [
  ['yes', words(/(?:(?:maybe|might|may|will|running|be|a|bit|little)\s)*late|can'?t\swait/)],
  ['yes', words(/(?:can'?t|cannot|won'?t|not)\s(?:\w+\s){0,3}(?:before|until|till?)/)],
  [
    'maybe',
    words(/maybe|perhaps|possibly|probably|might|tentative|tbc|tbd|unsure|not\ssure|50[/-]50|will\s(?:try|confirm)/),
  ],
  ['no', words(/can'?t|cannot|can\snot|won'?t|isn'?t|aren'?t|not|unable|unavailable|nope|away|sick|ill|cancell?ed/)],
  [
    'no',
    words(/(?:(?:drop|pull)(?:ped|ping|ed|ing|s)?\s)?out|withdr[ae]wn?|withdraws|(?<!^)no(?=\s*$|[,.!)]|\ssorry)|^no$/),
  ],
  ['reserve', words(/wait(?:ing)?[\s-]?list(?:ed)?|waiting|reserve|stand-?by|alternate/)],
  ['yes', words(/in(?!\s(?:a|the)\b)|yes|yep|yeah|confirmed|coming|going|playing|paid|too|also|there/)],
];

/** Finds how a text answers, and where its first words of answer begin. A sign counts for more than words. */
export function replyIn(text: string): { reply: Reply | null; words_at: number } {
  const found = PHRASES.map(([reply, pattern]) => ({ reply, at: text.search(pattern) })).filter(({ at }) => at >= 0);
  const [first] = found.sort((a, b) => a.at - b.at);
  const [signed] = SIGNS.find(([, pattern]) => pattern.test(text)) ?? [];
  // People answer "👍 can't make it this time", so a tick is the weakest of all.
  const reply = signed === 'yes' || !signed ? (first?.reply ?? signed) : signed;
  return { reply: reply ?? null, words_at: first?.at ?? text.length };
}

const HEADINGS: [Reply, RegExp][] = [
  ['reserve', /^(?:wait(?:ing)?[\s-]?list|waiting|reserves?(?:\slist)?|subs|substitutes|stand-?by|alternates?)$/i],
  ['maybe', /^(?:maybe'?s?|possibles?|tentative|unsure|not\ssure|tbc)$/i],
  [
    'no',
    /^(?:out|no|not\s(?:coming|playing|going|in|available)|can'?t\s(?:make\sit|come|play)|apologies|absent|unavailable)$/i,
  ],
  [
    'yes',
    /^(?:in|yes|confirmed|coming|going|playing|attending|players|names|list|sign(?:ed)?[\s-]?ups?|who'?s\sin|table\s\d+)(?:\sso\sfar)?$/i,
  ],
];

/** Says what a heading such as "⏳ Waiting list (2)" means for the names under it, or gives null if it is no heading. */
export function headingOf(text: string): Reply | null {
  const bare = text.replace(/\(.*\)|\d+\s?\/\s?\d+/g, '').replace(/^[^\p{L}]+|[^\p{L}\d]+$/gu, '');
  return HEADINGS.find(([, pattern]) => pattern.test(bare))?.[0] ?? null;
}

const GUESTS =
  /(?:\+|\bplus\s)\s?(\d|one|two|(?:a\s)?(?:guest|friend|mate|partner))(?:\s(?:guests?|friends?))?(?![\p{L}\d])|(?<=\s)[x×]\s?([2-9])\b/iu;

/** Takes "+1" or "x2" out of a text, and says how many guests that is. */
export function takeGuests(text: string): { rest: string; guests: number } {
  const [found = '', more, in_all] = GUESTS.exec(text) ?? [];
  if (!found) return { rest: text, guests: 0 };
  const count = /^\d$/.test(more ?? '') ? Number(more) : /two/i.test(found) ? 2 : 1;
  return { rest: text.replace(found, ' '), guests: in_all ? Number(in_all) - 1 : count };
}

/** These lead up to an answer, as in "Dan is out" and "Eva will be there". */
export const BEFORE_ANSWER =
  /(?:'s|'ll|\s(?:is|are|has|have|had|will|be|a|on|the|to|now|both|still|says|said|def(?:initely)?))+$/i;
export const BEFORE_NAME = /^(?:(?:sorry|also|and|plus|add|put|count|please|ok|hi|hey)\b[\s,]*)+/i;
export const ONESELF = /^(?:i|i'm|im|i'll|i\sam|me|myself)$/i;
export const EMPTY_SLOT = /^(?:free|open|empty|available|spare|vacant|tb[acd])?$/i;

/** A text with one of these words is a remark. */
export const NEVER_IN_A_NAME = words(
  /who(?:'s)?|what|when|where|anyone|everyone|all|we(?:'re)?|you|your|he'?s|she'?s|they|it(?:'s)?|this|that|is|are|for|at|with|see|thanks|cheers|please|lol|haha|ok|okay|poker|game|tonight|tomorrow|tournament|buy-?in|rebuys?|starts?|seats?|places|spots?|omitted|deleted|(?:mon|tues|wednes|thurs|fri|satur|sun)day/,
);
