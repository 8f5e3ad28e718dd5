import { nameKey, nameWords, searchWords, withPlainApostrophes } from '../core/name-matching.ts';
import type { PlayerDetails } from './details.ts';
import { otherNameOf } from './full-name.ts';

/** This many of a phone number's last digits tell it from others, and leave out a country code or a trunk zero. */
const PHONE_DIGITS = 9;
const MIN_PHONE_DIGITS = 5;

/** A player is found and compared by these keys, which are stored beside their details. */
export interface SearchKeys {
  words: string;
  likeness: string;
  email_key: string | null;
  phone_key: string | null;
  /** These three are null unless the full name differs from the name. They are apart because a viewer may not use them. */
  full_name: string | null;
  full_words: string | null;
  full_likeness: string | null;
}

/**
 * Gives a key for how a name sounds, so that Jon Smyth and "Smith, John" come out the same. The key is loose, so it
 * only ever suggests a match.
 */
export function phoneticKeyOf(name: string): string {
  const plain = (word: string): string =>
    word
      .replaceAll('ph', 'f')
      .replace(/h|e$/g, (letter, at: number) => (at >= (letter === 'h' ? 1 : 3) ? '' : letter))
      .replaceAll('y', 'i')
      .replaceAll('c', 'k')
      .replaceAll('z', 's')
      .replace(/(\p{L})\1+/gu, '$1');
  return searchWords(spellingKeyOf(name)).map(plain).sort().join(' ') || nameKey(name);
}

/**
 * Gives a key for how a name is spelled. It ignores the curled apostrophes and long hyphens that phones and word
 * processors put in.
 */
export function spellingKeyOf(name: string): string {
  return nameKey(withPlainApostrophes(name)).replace(/\p{Pd}/gu, '-');
}

export function contactKeys({ email, phone }: PlayerDetails): Pick<SearchKeys, 'email_key' | 'phone_key'> {
  const digits = phone?.replace(/\D/g, '') ?? '';
  return {
    email_key: email?.toLowerCase() || null,
    phone_key: digits.length >= MIN_PHONE_DIGITS ? digits.slice(-PHONE_DIGITS) : null,
  };
}

/** Gives the phonetic keys of a player's name, and of their full name if that sounds different. */
export function phoneticKeysOf(player: PlayerDetails): string[] {
  return [...new Set([player.name, otherNameOf(player) ?? player.name].map(phoneticKeyOf))];
}

export function searchKeysOf(player: PlayerDetails): SearchKeys {
  const words = nameWords(`${player.name} ${player.nickname ?? ''}`).join(' ');
  const full_name = otherNameOf(player);
  return {
    words,
    likeness: phoneticKeyOf(player.name),
    ...contactKeys(player),
    full_name,
    full_words: full_name && `${words} ${nameWords(full_name).join(' ')}`,
    full_likeness: full_name && phoneticKeyOf(full_name),
  };
}
