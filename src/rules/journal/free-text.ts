import { nameWords } from '../core/name-matching.ts';
import { DEDUCTION_CATEGORIES } from '../money/deduction-categories.ts';
import { RAKE_CATEGORIES } from '../money/purchases.ts';
import { GAMES } from '../structure/games.ts';
import type { Event } from '../tournament/events.ts';

/**
 * People type into the fields with these names, wherever they are in an event or a record. A field may also hold one of
 * the codes listed beside it, which the rules act on and which names nobody.
 */
const TYPED_FIELDS = new Map<string, readonly string[]>([
  ['name', []],
  ['notes', []],
  ['message', []],
  ['text', []],
  ['reason', []],
  ['table', []],
  ['category', [...RAKE_CATEGORIES, ...DEDUCTION_CATEGORIES, 'kept_from_the_pool']],
  ['game_type', [...GAMES.keys()]],
  ['sound', ['chime', 'bell', 'beep']],
]);

function isFreeText(field: string, value: string): boolean {
  return value !== '' && TYPED_FIELDS.get(field)?.includes(value) === false;
}

/** Announcements and the reasons for points or penalties often name people, even by a first name or a surname alone. */
export function mayNamePeople(field: string): boolean {
  return field === 'text' || field === 'reason';
}

/**
 * Makes a replacer for `JSON.stringify`, or a reviver for `JSON.parse`, that passes each piece of free text through
 * `change`.
 */
export function freeTextReplacer(
  change: (text: string, field: string) => string,
): (key: string, value: unknown) => unknown {
  return (key, value) => (typeof value === 'string' && isFreeText(key, value) ? change(value, key) : value);
}

/** Gives the name that a tournament's events leave it with, and the words that find it in the list. */
export function tournamentNameIn(events: readonly Event[]): { name: string; words: string[] } {
  let name = '';
  for (const event of events) {
    if (event.type === 'tournament.created') name = event.name;
    if (event.type === 'tournament.configured') name = event.to.name ?? name;
  }
  return { name, words: nameWords(name) };
}

const CONTACT_FIELDS = ['nickname', 'email', 'phone', 'member_number', 'first_name', 'last_name', 'country'];

/** Says whether a request holds anything that someone typed, and that might name a player. */
export function holdsTypedText(value: unknown, field = ''): boolean {
  if (typeof value === 'string') return CONTACT_FIELDS.includes(field) || isFreeText(field, value);
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.entries(value).some(([key, part]) => holdsTypedText(part, key))
  );
}
