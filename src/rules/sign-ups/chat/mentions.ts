// A line of a list is taken for names unless it can't be. `sentences.ts` reads messages, where the opposite holds.
import { bareName, couldBeName, namesIn, subjectOf } from './names.ts';
import { ANY_SIGN, replyIn, takeGuests, type Reply } from './phrases.ts';

/** A mention is one person on one line. With no reply, the heading above says what it is. */
export interface Mention {
  name: string;
  reply: Reply | null;
  guests: number;
  /** The line may mean another answer, so the TD is asked to read it. */
  is_doubtful: boolean;
}

export interface MentionContext {
  is_numbered: boolean;
  /** A player's whole name is never taken apart, even if it is "Berg, Anna" or "All In Al". */
  isPlayer: (name: string) => boolean;
}

/** A note follows a name after one of these, as in "Anna - 8pm", "Anna (by card)" and "Anna ✅ 20€". */
const NOTE = new RegExp(
  [
    String.raw`\s[-–—=>→]|[-–—]\s|[–—]|[([:!?]|\.{2,}`,
    String.raw`\s(?:at\s|@\s?)\d|\s\d+(?:[:.]\d|\s?[ap]m\b|\s?\p{Sc})|\s\p{Sc}`,
    String.raw`(?<=\p{L}\.?\s?)${ANY_SIGN.source}`,
  ].join('|'),
  'iu',
);
const STRUCK_OUT = /~+[^~\s][^~]*~+|\u0336/u;
const ANSWER_BEFORE_NAME = /^(\W*)([Mm]aybe|[Pp]ossibly|[Pp]robably)\s(\p{Lu}.*)/u;

/** Reads a stretch that has one answer, such as "Dan and Eva can't make it". Its names are null if it is a remark. */
function readClause(clause: string, context: MentionContext): Omit<Mention, 'name'> & { names: string[] | null } {
  const { rest, guests } = takeGuests(clause.replace(ANSWER_BEFORE_NAME, '$1$3 - $2'));
  const head = rest.split(NOTE)[0] ?? '';
  const note = rest.slice(head.length);
  const is_player = context.isPlayer(bareName(head));
  const said = replyIn(is_player ? head.replace(/[\p{L}']/gu, '') + note : rest);
  // "Eva?" is a maybe, but "Hal (paid?)" asks something else.
  const is_question = note.includes('?');
  const is_maybe = is_question && !/[\p{L}\p{N}]/u.test(note);
  const reply = STRUCK_OUT.test(clause) ? 'no' : is_maybe && said.reply !== 'no' ? 'maybe' : said.reply;
  const is_doubtful = said.is_doubtful || (is_question && (reply !== 'maybe' || guests > 0));
  const names = is_player
    ? [bareName(head)]
    : namesIn(subjectOf(head.slice(0, said.words_at)), { leads_to_answer: said.words_at < head.length });
  const are_names = is_player || names.every((name) => couldBeName(name, context));
  return { names: are_names ? names : null, reply, guests, is_doubtful };
}

/** Splits at commas outside brackets, and between the names of "Anna ✅ Bob ❌" or "✅ Anna ❌ Bob". */
export function clausesOf(text: string): string[] {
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
  for (const clause of context.isPlayer(bareName(takeGuests(text).rest)) ? [text] : clausesOf(text)) {
    const { names, reply, guests, is_doubtful } = readClause(clause, context);
    const last = mentions.at(-1);
    // What follows "Dan can't make it," is his reason.
    const is_reason = is_answered && /^\s*\p{Ll}/u.test(clause) && /^\p{Lu}/u.test(last?.name ?? '');
    const is_remark = names === null || is_reason;
    has_remark ||= is_remark;
    if (last && (is_remark || names.length === 0)) {
      if (!is_remark) last.reply ??= reply;
      if (!is_remark) last.guests ||= guests;
      const is_at_odds = reply !== null && reply !== (last.reply ?? 'yes');
      last.is_doubtful ||= is_at_odds || (is_doubtful && last.reply !== 'no');
    }
    if (is_remark) continue;
    if (clause.trim().search(ANY_SIGN) === 0) carried = reply;
    for (const [at, name] of names.entries())
      mentions.push({ name, reply: reply ?? carried, guests: at === names.length - 1 ? guests : 0, is_doubtful });
    is_answered = reply !== null || NOTE.test(clause);
  }
  return mentions.length === 0 && has_remark ? null : mentions;
}
