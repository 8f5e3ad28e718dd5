import type { PlayerDetails } from './details.ts';

export const NAME_STYLES = ['full', 'first_and_initial', 'nickname', 'initials'] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

/** Gives the style for the internet, until an admin chooses one. It shows no surname, and no more than the room sees. */
export function guestNameStyle(in_the_room: NameStyle): NameStyle {
  return in_the_room === 'full' ? 'first_and_initial' : in_the_room;
}

/** A suffix such as "Jr." is taken off, or it would be read as the surname, or after a comma as the first name. */
const GENERATION_SUFFIX = /[,\s]+(?:[JS]n?r\.?|II|III|IV)$/i;
const PHONE_NUMBER = /\+?\d(?:[\s()./-]*\d){4,}/g;
const EMAIL_DOMAIN = /(\S)@\S+/g;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]\p{M}*/u;

/** Gives a word's initial. A number stays whole, as in "Guest 12". */
function initialOf(word: string): string {
  return /^\d+$/.test(word) ? word : `${LETTER_OR_DIGIT.exec(word)?.[0] ?? ''}.`;
}

/** A full stop or an underscore parts words too, as in "J.Smith". An emoji is no word. */
function wordsIn(text: string): string[] {
  return text
    .replaceAll('.', '. ')
    .split(/[\s_]+/)
    .filter((word) => LETTER_OR_DIGIT.test(word));
}

/** Gives a name's words, the first name first, without the contact details that clubs type beside it. */
export function wordsOfName(name: string): string[] {
  const bare = name.replace(EMAIL_DOMAIN, '$1').replace(PHONE_NUMBER, ' ').trim().replace(GENERATION_SUFFIX, '');
  const [before = [], after = []] = bare.split(',').map(wordsIn);
  // "Lindqvist, Ada" and "van Dijk, Ann" have the surname first, but what follows "Anna Berg," is a note.
  const is_note = before.length > 1 && /^\p{Ll}/u.test(after[0] ?? '');
  return is_note ? before : [...after, ...before];
}

/**
 * Gives the name that the room sees for a player. In the nickname style, a player who has none gets their first name
 * and an initial.
 */
export function publicName({ name, nickname }: Pick<PlayerDetails, 'name' | 'nickname'>, style: NameStyle): string {
  if (style === 'full') return name;
  if (style === 'nickname' && nickname) return nickname;
  const words = wordsOfName(name);
  if (words.length === 0) return name.replace(PHONE_NUMBER, '…');
  if (style === 'initials') return words.map(initialOf).join(' ');
  const [first = '', ...rest] = words;
  return [first.replace(/(..)\.$/u, '$1'), ...rest.slice(-1).map(initialOf)].join(' ');
}
