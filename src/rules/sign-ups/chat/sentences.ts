// Most of a chat is chatter, so a message counts only where it plainly answers for its sender or for someone named.
import { clausesOf, type Mention } from './mentions.ts';
import { couldBeName, looksLikeSentence, namesIn, subjectOf } from './names.ts';
import { replyIn, takeGuests } from './phrases.ts';

export interface Statement extends Mention {
  /** A bare "👍" or "yes" may be about anything, so it replaces no earlier answer. */
  is_bare: boolean;
}

export interface SentenceContext {
  sender: string;
  /** Says whether a name fits a player, or someone else in the pasted text. */
  isKnown: (name: string) => boolean;
}

const BETWEEN_CLAUSES = /(?<=\p{L}{2}\.|[!?])\s|\s[-–—]\s|\s(?=but\s)|[()]/iu;
const ONESELF = /^(?:i|me|myself)$/i;
/** These lead up to the sender's own answer, as in "gonna have to pull out". "Will" by itself is somebody's name. */
const OWN_WORDS =
  /^(?:(?:i|i'?m|i'll|i've|me|am|will(?=\s\w)|should|be|a|on|the|have|had|got|gotta|need|going|gonna|to|now|still|just|also|yes|yeah|sorry|guys|lads|folks|all|sadly|unfortunately|afraid|def(?:initely)?)(?:\s|$))*$/i;
const BARE_WORDS = /^(?:ok|yes|yep|yeah|me too)?$/i;
/** Beside other words these may answer some other question, as in "No, 8pm". */
const LOOSE_NO = /^(?:no|nope|(?:i\s)?can'?t)$/i;
const ONLY_LOOSE_NO = /^(?:no|nope|i|can'?t|sorry|\P{L}(?<!\d))*$/iu;
/** "Me too" agrees with whatever came before it, and "Sick!" may be praise. */
const UNCLEAR_WORDS = /^(?:me too|sick|(?:i'?m\s)?waiting)$/i;
const BRINGS_SOMEONE = /(?:[+&]|\band)\s?\p{Lu}/u;

type Clause = Omit<Statement, 'name'> & {
  /** It is `nobody` for a clause such as "can't make it", which is about whoever was spoken of last. */
  about: string[] | 'nobody' | 'stranger' | 'other';
};

/** A capital shows that a word is a name only if it does not begin the sentence. */
function whoIsMeant(subject: string, sentence: string, { sender, isKnown }: SentenceContext): Clause['about'] {
  if (OWN_WORDS.test(subject)) return /\b(?:i|im|me)\b/i.test(subject) ? [sender] : 'nobody';
  const names = namesIn(subject, { leads_to_answer: true });
  const others = names.filter((name) => !ONESELF.test(name) && !isKnown(name));
  if (!others.every((name) => /^\P{Ll}/u.test(name) && couldBeName(name) && !looksLikeSentence(name))) return 'other';
  const beginsSentence = (name: string): boolean => /(?:^|[.!?])[^\p{L}]*$/u.test(sentence.split(name)[0] ?? '');
  return others.some(beginsSentence) ? 'stranger' : names.map((name) => (ONESELF.test(name) ? sender : name));
}

function readClause(clause: string, sentence: string, context: SentenceContext): Clause {
  const { rest, guests } = takeGuests(clause.trim());
  const { reply, words_at, is_doubtful } = replyIn(rest);
  const whole = subjectOf(rest);
  const is_bare = BARE_WORDS.test(whole) && !(guests > 0 && whole !== '');
  const about = whoIsMeant(subjectOf(rest.slice(0, words_at)), sentence, context);
  const is_unclear = is_doubtful || (LOOSE_NO.test(whole) && !ONLY_LOOSE_NO.test(sentence));
  if (clause.includes('?') || is_unclear) return { about, reply: null, guests: 0, is_doubtful: is_unclear, is_bare };
  // "Me" and "me and Dan" are answers by themselves, and so is a guest.
  const is_volunteering = guests > 0 || /^me(?:$|\s(?:and|&)\s)|\s(?:and|&)\sme$/i.test(whole);
  return {
    about,
    reply: reply ?? (is_volunteering ? 'yes' : null),
    guests,
    is_doubtful: UNCLEAR_WORDS.test(whole) || BRINGS_SOMEONE.test(rest.slice(words_at)),
    is_bare: is_bare || (words_at === rest.length && !is_volunteering),
  };
}

/** Reads one line of a message. It is doubtful if some of it may be an answer that is not among the statements. */
export function statementsIn(
  text: string,
  context: SentenceContext,
): { statements: Statement[]; is_doubtful: boolean } {
  const statements: Statement[] = [];
  let spoken_of: Clause['about'] = 'nobody';
  let is_doubtful = false;
  for (const part of clausesOf(text).flatMap((clause) => clause.split(BETWEEN_CLAUSES))) {
    const { about, reply, ...clause } = readClause(part, text, context);
    // "Work is mad, not sure yet" is the sender's own answer, but "Bring cash, yes" is none.
    const is_own = spoken_of === 'nobody' || (spoken_of === 'other' && reply !== 'yes');
    const who: Clause['about'] = about !== 'nobody' ? about : is_own ? [context.sender] : spoken_of;
    if (about !== 'nobody') spoken_of = about;
    if (reply === null || !Array.isArray(who)) {
      is_doubtful ||= clause.is_doubtful || (reply !== null && !clause.is_bare);
      continue;
    }
    const last = statements.at(-1);
    const has_words = /\p{L}/u.test(part);
    // After an answer "+1" is a guest, but by itself it is how a chat says "me too".
    if (last && !has_words) Object.assign(last, clause.guests > 0 && { guests: clause.guests, is_bare: false });
    else statements.push(...who.map((name) => ({ ...clause, name, reply, guests: has_words ? clause.guests : 0 })));
  }
  const agreed = statements.filter((one) =>
    statements.every((other) => other.name !== one.name || other.reply === one.reply || other.is_bare),
  );
  // A no or a maybe comes with an apology or a reason, which casts no doubt on it.
  const has_declined = agreed.some(({ reply }) => reply !== 'yes');
  return { statements: agreed, is_doubtful: !has_declined && (is_doubtful || agreed.length < statements.length) };
}
