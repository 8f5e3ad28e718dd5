// These are the English words and the emoji with which people answer in a chat.
import type { Answer } from '../sign-ups.ts';

/** A reserve has said yes, and is on the chat's own waiting list. */
export type Reply = Answer | 'reserve';

/** Makes a pattern that finds only whole words, in any case. */
export function words({ source }: RegExp): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\p{N}'-])(?:${source})(?![\p{L}\p{N}']|-\p{L})`, 'iu');
}

export const WEEKDAY = /(?:mon|tues|wednes|thurs|fri|satur|sun)day/;

/** These can follow an answer and leave its meaning as it is. */
const AFTER_ANSWER = [
  String.raw`(?:(?:for|on|of)\s)?(?:tonight|today|tomorrow|(?:this\s)?${WEEKDAY.source}|th(?:is|e)\s(?:week|time|one|game))`,
  String.raw`(?:for|from)\s(?:me|sure|now)|after\sall|as\swell|any\s?more|i'?m\safraid|unfortunately|sadly`,
  'now|yet|again|too|then|though|sorry|please|thanks|guys|lads|all|folks|mate',
].join('|');
const END_OF_CLAUSE = String.raw`\s*(?:$|[^\p{L}\p{N}\s'])|\s(?:but|and|as|so|because|due)\b`;
const TIME_OF_ARRIVAL = String.raw`\s(?:(?:at|by|from|around|about)\s\d|\d+(?:[:.]\d|\s?[ap]m))`;

/** Most words answer only at the end of a clause. "I'm out" does, and "out of work at 7" does not. */
function ending({ source }: RegExp, end = END_OF_CLAUSE): RegExp {
  return words(new RegExp(String.raw`(?:${source})(?=(?:\s+(?:${AFTER_ANSWER}))*(?:${end}))`, 'u'));
}

const SIGNS: [Reply, RegExp][] = [
  ['no', /[❌❎✖✗✘☒🚫⛔👎🙅🔴]/u],
  ['maybe', /[❓❔🤔🤷🟡]/u],
  ['reserve', /[⏳⌛]/u],
  ['yes', /[✅✔✓☑👍🙋🟢]/u],
];

export const ANY_SIGN = /[❌❎✖✗✘☒🚫⛔👎🙅🔴❓❔🤔🤷🟡⏳⌛✅✔✓☑👍🙋🟢]/gu;

const COME = String.raw`(?:make(?:\sit)?|come|play|attend|join|do|be\s(?:there|coming|playing))`;
const CANNOT = String.raw`(?:can'?t|can\s?not|won'?t|will\snot|unable\sto|(?:not|won'?t\sbe)\s(?:able\sto|going\sto|gonna))`;

/** A phrase is not looked for inside one that comes earlier in this list. So "not coming" is no yes. */
const PHRASES: [Reply, RegExp][] = [
  ['yes', words(/(?:can'?t|cannot|won'?t|not)\s(?:(?:make|it|come|be|get|there|in)\s)+(?:before|until|till?)(?=\s\d)/)],
  ['maybe', ending(new RegExp(String.raw`(?:might|may|probably|possibly)\s(?:not\s|${CANNOT}\s)?${COME}`))],
  ['maybe', ending(/(?:maybe|perhaps|possibly|probably)(?:\s(?:not|in|out|coming))?|might|tentative|tb[cd]/)],
  ['maybe', ending(/unsure|not\ssure|50[/-]50|will\s(?:try|confirm)/)],
  ['no', ending(new RegExp(String.raw`${CANNOT}(?:\s${COME})?`))],
  ['no', ending(/(?:not|isn'?t|aren'?t|no\slonger)\s(?:coming|playing|going|attending|available|in|for\sme)/)],
  ['no', ending(/(?:(?:drop|pull)(?:ped|ping|ed|ing|s)?\s)?out|withdr[ae]w[ns]?|cancel(?:l?ed)?/)],
  ['no', ending(/no|nope|not\s(?:tonight|this\s(?:week|time))|unavailable|away|sick|ill/)],
  ['reserve', ending(/wait(?:ing)?[\s-]?list(?:ed)?|waiting|reserve|stand-?by|alternate/)],
  [
    'yes',
    ending(
      /(?:(?:maybe|might|may|will|running|be|a|bit|little)\s)*late|can'?t\swait|in|yes|yep|yeah|confirmed|coming|going|playing|too|(?:will\s)?be\sthere/,
      `${END_OF_CLAUSE}|${TIME_OF_ARRIVAL}`,
    ),
  ],
  ['yes', ending(/(?:not\s)?paid/, String.raw`${END_OF_CLAUSE}|\s(?:\d|cash|by)`)],
];

const NEGATIVE = words(/not|can'?t|cannot|won'?t|isn'?t|aren'?t|unable/);
/** Outside a phrase that is understood, one of these words may still mean that someone is not coming. */
const HEDGE = new RegExp(
  `${NEGATIVE.source}|${words(/out|off|away|sick|ill|maybe|might|probably|unlikely|doubt\w*|if|depend\w*|miss|pass|skip\w*|cancel\w*|withdraw\w*|sorry/).source}`,
  'iu',
);

export interface Said {
  reply: Reply | null;
  /** The name, if there is one, ends here. */
  words_at: number;
  /** The text has answers that disagree, or words that may be an answer and were not understood. */
  is_doubtful: boolean;
}

/** Finds the phrases in a text, in its order, and gives what is left with them blanked out. */
function phrasesIn(text: string): { found: { reply: Reply; at: number }[]; rest: string } {
  const found = [];
  let rest = text;
  for (const [reply, pattern] of PHRASES) {
    const match = pattern.exec(rest);
    if (!match) continue;
    found.push({ reply, at: match.index });
    rest = rest.replace(pattern, 'x'.repeat(match[0].length));
  }
  return { found: found.sort((a, b) => a.at - b.at), rest };
}

export function replyIn(text: string): Said {
  const { found, rest } = phrasesIn(text);
  const [first] = found;
  const [signed] = SIGNS.find(([, pattern]) => pattern.test(text)) ?? [];
  // People answer "👍 can't make it this time", so words count for more than a tick, though for less than another sign.
  const reply = (signed === 'yes' || !signed ? (first?.reply ?? signed) : signed) ?? null;
  const is_hedged = !signed && (reply ?? 'yes') === 'yes' && HEDGE.test(rest);
  const negative_at = text.search(NEGATIVE);
  const is_negated = first !== undefined && NEGATIVE.test(rest.slice(0, first.at));
  return {
    reply,
    words_at: Math.min(first?.at ?? text.length, negative_at < 0 ? text.length : negative_at),
    is_doubtful: is_hedged || is_negated || found.some((one) => one.reply !== first?.reply),
  };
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
  /(?:\+|\bplus\s)\s?(\d|one|two|(?:(?:a|my|his|her)\s)?(?:guest|friend|mate|partner|wife|husband|(?:girl|boy)friend|brother|sister|son|daughter|dad|mum|mom))(?:\s(?:guests?|friends?))?(?![\p{L}\d])|(?<=\s)[x×]\s?([2-9])\b/iu;

/** Takes "+1" or "x2" out of a text, and says how many guests that is. */
export function takeGuests(text: string): { rest: string; guests: number } {
  const [found = '', more, in_all] = GUESTS.exec(text) ?? [];
  if (!found) return { rest: text, guests: 0 };
  const count = /^\d$/.test(more ?? '') ? Number(more) : /two/i.test(found) ? 2 : 1;
  return { rest: text.replace(found, ' '), guests: in_all ? Number(in_all) - 1 : count };
}
