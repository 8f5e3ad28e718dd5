import { fitOf, typedNameKey, wordsOfName, type MatchName } from '../name-fit.ts';
import { mentionsIn, type Mention } from './mentions.ts';
import { messagesIn, type ChatLine } from './messages.ts';
import { bareName, looksLikeSentence } from './names.ts';
import { itemsIn, type Item } from './outline.ts';
import { peopleIn, type ChatPerson, type Entry } from './people.ts';
import { replyIn } from './phrases.ts';
import { statementsIn } from './sentences.ts';

export interface UnreadLine extends ChatLine {
  /** It may be somebody's answer, and is not only a title or chatter. */
  is_doubtful: boolean;
}

export interface ChatList {
  people: ChatPerson[];
  unread: UnreadLine[];
}

interface Reading {
  entries: Entry[];
  unread: UnreadLine | null;
}

interface ChatContext {
  isPlayer: (name: string) => boolean;
  isKnown: (name: string) => boolean;
  has_numbers: boolean;
}

/** A message with fewer lines than this is taken for talk, and not for a list with no numbers. */
const MIN_LINES_OF_LIST = 3;

/** With no number, bullet or heading, a title or a remark looks just like a name, so it takes more to count. */
function countsUnlisted({ name, reply, guests }: Mention, { text, message }: Item, context: ChatContext): boolean {
  if (context.isPlayer(name)) return true;
  if (looksLikeSentence(name) || text.endsWith(':')) return false;
  if (reply !== null || guests > 0) return true;
  return !context.has_numbers && (message.sender === null || message.lines.length >= MIN_LINES_OF_LIST);
}

function readListLine(item: Item, context: ChatContext): Reading {
  const { line, text, content, heading, run, is_listed } = item;
  const found = mentionsIn(content, { is_numbered: run !== null, isPlayer: context.isPlayer });
  const entries = (found ?? [])
    .filter((mention) => is_listed || countsUnlisted(mention, item, context))
    .map((mention) => ({ ...mention, text, heading, run, is_bare: false, is_from_list: true }));
  const said = replyIn(content);
  const is_empty = found?.length === 0 && (is_listed ? said.words_at === content.length : !/\p{L}/u.test(text));
  const is_doubtful = is_listed || said.is_doubtful || (said.reply !== null && !text.includes('?'));
  return { entries, unread: entries.length > 0 || is_empty ? null : { line, text, is_doubtful } };
}

function readMessageLine({ line, content }: Item, sender: string, { isKnown }: ChatContext): Reading {
  const { statements, is_doubtful } = statementsIn(content, { sender, isKnown });
  const text = `${sender}: ${content}`;
  // This adds nobody, but puts the line beside the sender's name if they are coming.
  const doubts = is_doubtful ? [{ name: sender, reply: null, guests: 0, is_doubtful, is_bare: false }] : [];
  return {
    entries: [...statements, ...doubts].map((one) => ({ ...one, text, heading: null, run: null, is_from_list: false })),
    unread: statements.length === 0 || is_doubtful ? { line, text, is_doubtful } : null,
  };
}

/** A message of several lines may be a list with no numbers. Its first line is then a title, or a name that is known. */
function readItem(item: Item, context: ChatContext): Reading {
  const { sender, lines } = item.message;
  if (sender === null || item.is_listed) return readListLine(item, context);
  const as_message = readMessageLine(item, sender, context);
  if (lines.length === 1 || as_message.unread === null) return as_message;
  if (item.line === lines[0]?.line && !context.isKnown(bareName(item.text))) return as_message;
  const as_list = readListLine(item, context);
  return as_list.entries.length > 0 ? as_list : as_message;
}

/** Reads who is coming from a chat. What it can't be sure of it reports, and takes for nobody's answer. */
export function readChat(pasted: string, matchName: MatchName): ChatList {
  const messages = messagesIn(pasted);
  const items = itemsIn(messages);
  const isPlayer = (name: string): boolean => matchName(name).candidates.some((one) => fitOf(name, one) === 'whole');
  const listed = items.flatMap(({ is_listed, content }) =>
    is_listed ? (mentionsIn(content, { is_numbered: true, isPlayer }) ?? []).map(({ name }) => name) : [],
  );
  const senders = messages.flatMap(({ sender }) => sender ?? []);
  const in_text = new Set([...listed, ...senders].flatMap((name) => [typedNameKey(name), wordsOfName(name)[0]]));
  const isKnown = (name: string): boolean =>
    in_text.has(typedNameKey(name)) || matchName(name).candidates.some((one) => fitOf(name, one) !== 'near');
  const context = { isPlayer, isKnown, has_numbers: items.some(({ text }) => /^[*_]*1[.)]/.test(text)) };
  const readings = items.map((item) => readItem(item, context));
  const entries = readings.flatMap((reading) => reading.entries);
  return {
    people: peopleIn(entries, (name) => matchName(name).sure?.id),
    unread: readings.flatMap(({ unread }) => unread ?? []),
  };
}
