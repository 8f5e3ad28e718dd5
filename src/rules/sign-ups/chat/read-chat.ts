import { typedNameKey } from '../name-fit.ts';
import type { Answer } from '../sign-ups.ts';
import { mentionsIn, type Mention, type MentionContext } from './mentions.ts';
import { chatLinesIn, type ChatLine } from './messages.ts';
import { headingOf, type Reply } from './phrases.ts';

export interface ChatPerson {
  name: string;
  answer: Answer;
  guests: number;
  /** The chat has them on its own waiting list. */
  is_reserve: boolean;
}

export interface ChatList {
  people: ChatPerson[];
  /** These lines say something, but no name was found in them. */
  unread: Pick<ChatLine, 'line' | 'text'>[];
}

/** An entry is a mention with its place. Each run of rising numbers is one list. */
interface Entry extends Mention {
  reply: Reply;
  run: number | null;
}

const NUMBER = /^[*_]*[#(]?(\d{1,3})(?:\s?[.):,–-](?!\d)|\s(?=\D)|$)[*_]*\s*/u;
const BULLET = /^(?:[-–—•·▪◦●>]|\*(?=\s|$))\s*/u;
const BEFORE_NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s?[^\d\s])/u;

/** Parts "Waiting list: Eva, Finn" into its heading and its names. A heading may also have its line to itself. */
function splitHeading({ text, sender }: ChatLine): { heading: Reply | null; rest: string } {
  const [, label = text, rest = ''] = /^([^:]*\p{L}[^:]*):(?!\d|\/\/)[*_]*(.*)$/u.exec(text) ?? [];
  // A message that says only "in" is its sender's answer.
  const heading = NUMBER.test(text) || (sender !== null && label === text) ? null : headingOf(label);
  return { heading, rest: heading ? rest.trim() : text };
}

/** Gives each person once, with their last answer. A name that one numbered list has twice is two people. */
function peopleIn(entries: Entry[]): ChatPerson[] {
  const people = new Map<string, ChatPerson>();
  const counts = new Map<string, number>();
  for (const { name, reply, guests, run } of entries) {
    const key = typedNameKey(name);
    const namesakes = run === null ? 0 : (counts.get(`${run} ${key}`) ?? 0);
    // "Carl" and "Carl +1" in slots of their own are Carl and his guest.
    const host = namesakes > 0 && guests > 0 ? people.get(`0 ${key}`) : undefined;
    if (host) host.guests = Math.max(host.guests, guests);
    if (host) continue;
    counts.set(`${run} ${key}`, namesakes + 1);
    const is_reserve = reply === 'reserve';
    people.set(`${namesakes} ${key}`, { name, answer: is_reserve ? 'yes' : reply, guests, is_reserve });
  }
  return [...people.values()];
}

/** People add themselves by sending the whole list again, so a list gives way to a later one with most of its names. */
function withoutOldVersions(entries: Entry[]): Entry[] {
  const runs = [...Map.groupBy(entries, ({ run }) => run)].flatMap(([run, own]) =>
    run === null ? [] : [{ run, keys: new Set(own.map(({ name }) => typedNameKey(name))) }],
  );
  const replaced = runs.filter(({ keys }, at) =>
    runs.slice(at + 1).some((later) => [...keys].filter((key) => later.keys.has(key)).length * 2 > keys.size),
  );
  const old = new Set<number | null>(replaced.map(({ run }) => run));
  return entries.filter(({ run }) => !old.has(run));
}

/** Reads a list of who is coming, as people type it in a chat. */
export function readChat(pasted: string, isPlayer: MentionContext['isPlayer']): ChatList {
  const lines = chatLinesIn(pasted);
  const first_numbered = lines.findIndex(({ text }) => /^[*_]*1[.)]/.test(text));
  const entries: Entry[] = [];
  const unread: ChatList['unread'] = [];
  let section: Reply | null = null;
  let [run, last_number] = [0, Infinity];

  for (const [index, line] of lines.entries()) {
    const { heading, rest } = splitHeading(line);
    const under: Reply | null = heading ?? (line.sender === null ? section : null);
    // A heading with its names beside it says nothing of the lines below.
    section = heading && rest !== '' ? null : under;
    for (const item of NUMBER.test(rest) ? rest.split(BEFORE_NEXT_NUMBER) : [rest]) {
      const [marker = '', number] = NUMBER.exec(item) ?? BULLET.exec(item) ?? [];
      if (number !== undefined && Number(number) <= last_number) run += 1;
      if (number !== undefined) last_number = Number(number);
      const is_listed = marker !== '' || under !== null;
      /** Outside a list, a message or a title looks just like a name, so it takes an answer or a player's name to count. */
      const counts = ({ name, reply, guests }: Mention): boolean => {
        if (is_listed || isPlayer(name)) return true;
        if (reply === 'maybe' && item.endsWith('?') && /\s\p{Ll}/u.test(name)) return false;
        if (reply !== null || guests > 0) return true;
        if (line.sender !== null || item.endsWith(':') || index < first_numbered) return false;
        return first_numbered < 0 || !/\s\p{Ll}/u.test(name);
      };
      const found = mentionsIn(item.slice(marker.length), { sender: marker ? null : line.sender, isPlayer });
      const mentions = found?.filter(counts) ?? [];
      const is_unread = mentions.length === 0 && (found?.length !== 0 || (!marker && /\p{L}/u.test(item)));
      if (is_unread) unread.push({ line: line.line, text: item });
      for (const mention of mentions) {
        // A tick beside a name on the waiting list does not take it off.
        const reply = mention.reply === 'yes' && under === 'reserve' ? under : (mention.reply ?? under ?? 'yes');
        entries.push({ ...mention, reply, run: number === undefined ? null : run });
      }
    }
  }
  return { people: peopleIn(withoutOldVersions(entries)), unread };
}
