import type { PlayerDetails } from './details.ts';

export const NAME_STYLES = ['full', 'first_and_initial', 'nickname', 'initials'] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

/** Gives the style for the internet, until an admin chooses one. It shows no surname, and no more than the room sees. */
export function guestNameStyle(in_the_room: NameStyle): NameStyle {
  return in_the_room === 'full' ? 'first_and_initial' : in_the_room;
}

/** A suffix such as "Jr." is taken off, or it would be read as the surname, or after a comma as the first name. */
const GENERATION_SUFFIX = /[,\s]+(?:[JS]n?r\.?|II|III|IV)$/;

/** Gives a word's initial. A number stays whole, as in "Guest 12". */
function initialOf(word: string): string {
  return /^\d+$/.test(word) ? word : `${/[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? ''}.`;
}

/**
 * Gives the name that the room sees for a player. In the nickname style, a player who has none gets their first name
 * and an initial.
 */
export function publicName({ name, nickname }: Pick<PlayerDetails, 'name' | 'nickname'>, style: NameStyle): string {
  if (style === 'full') return name;
  if (style === 'nickname' && nickname) return nickname;
  // "Lindqvist, Ada" has the surname first.
  const words = name.replace(GENERATION_SUFFIX, '').split(',').reverse().join(' ').trim().split(/\s+/);
  if (style === 'initials') return words.map(initialOf).join(' ');
  return [words[0], ...words.slice(1).slice(-1).map(initialOf)].join(' ');
}
