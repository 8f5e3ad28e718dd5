import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import {
  ANY_SIGN,
  BEFORE_ANSWER,
  BEFORE_NAME,
  EMPTY_SLOT,
  NEVER_IN_A_NAME,
  ONESELF,
  replyIn,
  takeGuests,
  type Reply,
} from './phrases.ts';

/** A mention is one person on one line. With no reply, the heading above says what it is. */
export interface Mention {
  name: string;
  reply: Reply | null;
  guests: number;
}

export interface MentionContext {
  sender: string | null;
  /** A player's whole name is never taken apart, even if it is "Berg, Anna" or "All In Al". */
  isPlayer: (name: string) => boolean;
}

const MAX_WORDS = 5;
/** A note follows a name after one of these, as in "Anna - 8pm" and "Anna (by card)". */
const NOTE = /\s[-–—=>→]|[-–—]\s|[–—]|[([:!?]|\.{2,}|\s\d+(?:[:.]\d|\s?[ap]m\b)|\s\p{Sc}/iu;
const JOINS_NAMES = /\s(?:and|\+)\s|\s?[&/]\s?/i;
const STRUCK_OUT = /~+[^~\s][^~]*~+|\u0336/u;

/** Drops the emoji and the marks of bold or a mention. A full stop stays after an initial. */
function bareName(text: string): string {
  return text
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f\u0336*_~@"“”]/gu, (mark) =>
      mark === '\u0336' ? '' : ' ',
    )
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}.]+$/gu, '')
    .replace(/(?<=\p{L}{3})\.+$/u, '');
}

function couldBeName(name: string): boolean {
  const is_short = name.length <= MAX_NAME_LENGTH && name.split(' ').length <= MAX_WORDS;
  return (
    is_short &&
    /^\p{L}/u.test(name) &&
    !/\p{Sc}|\d[a-z]|\p{L}{2}\.\p{L}{2}|^https?$/iu.test(name) &&
    !NEVER_IN_A_NAME.test(name)
  );
}

/** Reads a stretch that has one answer, such as "Dan and Eva can't make it". Its names are null if it is a remark. */
function readClause(
  clause: string,
  { sender, isPlayer }: MentionContext,
): Omit<Mention, 'name'> & { names: string[] | null } {
  const { rest, guests } = takeGuests(clause);
  const head = rest.split(NOTE)[0] ?? '';
  const is_player = isPlayer(bareName(head));
  const said = replyIn(
    is_player ? rest.replace(/[\p{L}']/gu, (one, at: number) => (at < head.length ? '' : one)) : rest,
  );
  const reply = STRUCK_OUT.test(clause) ? 'no' : said.reply;
  if (is_player) return { names: [bareName(head)], reply, guests };
  const before = bareName(head.slice(0, said.words_at)).replace(BEFORE_NAME, '');
  // "Maybe Eva" has its name after the answer.
  const after =
    /^\W*(?:maybe|possibly|probably|not)\s(?=\p{Lu})/iu.test(head) && /\s(\p{Lu}.*)/u.exec(head.trim())?.[1];
  const subject = said.words_at < head.length ? before.replace(BEFORE_ANSWER, '') || after || '' : before;
  const names = subject
    .split(JOINS_NAMES)
    .map(bareName)
    .filter((name) => !EMPTY_SLOT.test(name));
  if (!names.every((name) => (ONESELF.test(name) ? sender !== null : couldBeName(name))))
    return { names: null, reply, guests };
  const is_oneself = names.some((name) => ONESELF.test(name));
  // "Me" is an answer by itself, and "I think so" is none.
  const own_reply = is_oneself ? (reply ?? 'yes') : reply;
  return {
    names: names.map((name) => (sender !== null && ONESELF.test(name) ? sender : name)),
    reply: own_reply,
    guests,
  };
}

/** Splits at commas outside brackets, and between the names of "Anna ✅ Bob ❌" or "✅ Anna ❌ Bob". */
function clausesOf(text: string, { isPlayer }: MentionContext): string[] {
  if (isPlayer(bareName(takeGuests(text).rest))) return [text];
  const signs = `(?:${ANY_SIGN.source})[\\ufe0f\\p{Emoji_Modifier}]*`;
  const has_several = new RegExp(`${signs}.*\\p{L}.*${signs}`, 'u').test(text);
  const leads = new RegExp(`^${signs}`, 'u').test(text);
  const parted = has_several ? text.replace(new RegExp(signs, 'gu'), leads ? ',$&' : '$&,') : text;
  return parted.split(/[,;|](?![^(]*\))/).filter((clause) => clause.trim() !== '');
}

/** Lists the people on a line that has lost its number or bullet. Gives null for a remark, and none for an empty slot. */
export function mentionsIn(text: string, context: MentionContext): Mention[] | null {
  const mentions: Mention[] = [];
  let carried: Reply | null = null;
  let is_answered = false;
  let has_remark = false;
  for (const clause of clausesOf(text, context)) {
    const { names, reply, guests } = readClause(clause, context);
    const last = mentions.at(-1);
    // What follows "Dan can't make it," is his reason.
    const is_reason = is_answered && /^\s*\p{Ll}/u.test(clause) && /^\p{Lu}/u.test(last?.name ?? '');
    has_remark ||= names === null;
    if (names === null || is_reason) continue;
    if (names.length === 0 && last) {
      last.reply ??= reply;
      last.guests ||= guests;
    } else if (names.length === 0 && context.sender !== null && !has_remark && (reply ?? guests > 0)) {
      // By itself, "+1" is how a chat says "me too".
      mentions.push({ name: context.sender, reply: reply ?? 'yes', guests: reply ? guests : 0 });
    }
    if (clause.trim().search(ANY_SIGN) === 0) carried = reply;
    mentions.push(
      ...names.map((name, at) => ({ name, reply: reply ?? carried, guests: at === names.length - 1 ? guests : 0 })),
    );
    is_answered = reply !== null || NOTE.test(clause);
  }
  return mentions.length === 0 && has_remark ? null : mentions;
}
