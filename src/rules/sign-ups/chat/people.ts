import { typedNameKey, wordsOfName } from '../name-fit.ts';
import type { Answer } from '../sign-ups.ts';
import type { Item } from './outline.ts';
import type { Reply } from './phrases.ts';
import type { Statement } from './sentences.ts';

export interface ChatPerson {
  name: string;
  answer: Answer;
  guests: number;
  /** The chat has them on its own waiting list. */
  is_reserve: boolean;
  /** The TD should read this line, which may give them another answer. */
  doubt: string | null;
}

/** An entry is what one line says of one person. */
export interface Entry extends Statement, Pick<Item, 'text' | 'heading' | 'run'> {
  /** A list has a line for each person, while a message may speak of someone who is there already. */
  is_from_list: boolean;
}

/** Gives the id of the one player who can be meant by a name. */
type SureIdOf = (name: string) => string | undefined;

/** People add themselves by sending the whole list again, so a list gives way to a later one with most of its names. */
function withoutOldVersions(entries: Entry[]): Entry[] {
  const lists = [...Map.groupBy(entries, ({ run }) => run)].flatMap(([run, own]) => {
    const keys = new Set(own.map(({ name }) => typedNameKey(name)));
    return run === null ? [] : [{ run, keys, heading: own[0]?.heading ?? 'yes' }];
  });
  const old_runs = new Set<number | null>();
  const false_headings = new Map<number | null, Reply>();
  for (const [at, { run, keys, heading }] of lists.entries()) {
    const later = lists.slice(at + 1).find((list) => list.keys.intersection(keys).size * 2 > keys.size);
    if (later) old_runs.add(run);
    // An "Out:" with nobody under it is followed at once by the next version of the main list.
    const is_main = heading === 'yes' || false_headings.has(run);
    if (later && is_main && keys.size > 1) false_headings.set(later.run, later.heading);
  }
  return entries
    .filter(({ run }) => !old_runs.has(run))
    .map((entry) => (false_headings.get(entry.run) === entry.heading ? { ...entry, heading: null } : entry));
}

function personOf({ name, reply, heading, guests, is_doubtful, text }: Entry): ChatPerson {
  // A tick beside a name on the waiting list does not take it off.
  const meant = reply === 'yes' && heading === 'reserve' ? heading : (reply ?? heading ?? 'yes');
  const is_reserve = meant === 'reserve';
  return { name, answer: is_reserve ? 'yes' : meant, guests, is_reserve, doubt: is_doubtful ? text : null };
}

/** Gives a person as they stand after a later message. Saying yes again changes nothing that it does not mention. */
function afterMessage(earlier: ChatPerson, entry: Entry): ChatPerson {
  const said = personOf(entry);
  if (entry.reply === null) return earlier.answer === 'no' ? earlier : { ...earlier, doubt: entry.text };
  if (entry.is_bare) return said.answer === earlier.answer ? earlier : { ...earlier, doubt: entry.text };
  const guests = said.guests || (earlier.answer === 'no' ? 0 : earlier.guests);
  const is_reserve = said.is_reserve || (earlier.is_reserve && said.answer === 'yes');
  return { ...said, name: earlier.name, guests, is_reserve };
}

/** "Anna" may be "Anna B." or "Anna Berg", but "Anna Holm" is neither of the last two. */
function mayBeSame(one: string, other: string): boolean {
  const [words, other_words] = [wordsOfName(one), wordsOfName(other)];
  const startsOther = (word: string, at: number): boolean => {
    const other_word = other_words[at] ?? word;
    return at === 0 ? word === other_word : word.startsWith(other_word) || other_word.startsWith(word);
  };
  return words.length > 0 && other_words.length > 0 && words.every(startsOther);
}

/** Holds each person once, in the order in which they said yes. */
class People {
  readonly all = new Map<string, ChatPerson>();
  readonly #counts = new Map<string, number>();

  /** A name that one numbered list has twice is two people. */
  addListed(entry: Entry): void {
    const name_key = typedNameKey(entry.name);
    const namesakes = entry.run === null ? 0 : (this.#counts.get(`${entry.run} ${name_key}`) ?? 0);
    // "Carl" and "Carl +1" in slots of their own are Carl and his guest.
    const host = namesakes > 0 && entry.guests > 0 ? this.all.get(`0 ${name_key}`) : undefined;
    if (host) {
      host.guests = Math.max(host.guests, entry.guests);
      return;
    }
    this.#counts.set(`${entry.run} ${name_key}`, namesakes + 1);
    this.#set(`${namesakes} ${name_key}`, personOf(entry));
  }

  /** Where a message may be about someone who is there already, but need not be, the TD is asked. */
  addMessage(entry: Entry): void {
    const name_key = typedNameKey(entry.name);
    const only = this.all.get(`0 ${name_key}`);
    if (only && !this.all.has(`1 ${name_key}`)) {
      this.#set(`0 ${name_key}`, afterMessage(only, entry));
      return;
    }
    for (const person of this.all.values()) if (mayBeSame(person.name, entry.name)) person.doubt = entry.text;
    if (!only && entry.reply !== null) this.#set(`0 ${name_key}`, personOf(entry));
  }

  #set(key: string, person: ChatPerson): void {
    if (person.answer === 'yes' && this.all.get(key)?.answer !== 'yes') this.all.delete(key);
    this.all.set(key, person);
  }
}

/** Lists have first names and senders have whole ones, so a message takes the list's name for the same player. */
function withListedNames(entries: Entry[], sureIdOf: SureIdOf): Entry[] {
  const listed_first = entries.toSorted((a, b) => Number(b.is_from_list) - Number(a.is_from_list));
  const by_player = Map.groupBy(listed_first, ({ name }) => sureIdOf(name));
  return entries.map((entry) => {
    const id = entry.is_from_list ? undefined : sureIdOf(entry.name);
    const listed = id === undefined ? [] : (by_player.get(id) ?? []);
    const same = listed.find(({ name, is_from_list }) => is_from_list && name === entry.name) ?? listed[0];
    return { ...entry, name: same?.name ?? entry.name };
  });
}

/** Gives each person once, with their last answer. */
export function peopleIn(entries: Entry[], sureIdOf: SureIdOf): ChatPerson[] {
  const people = new People();
  for (const entry of withListedNames(withoutOldVersions(entries), sureIdOf))
    if (entry.is_from_list) people.addListed(entry);
    else people.addMessage(entry);
  return [...people.all.values()];
}
