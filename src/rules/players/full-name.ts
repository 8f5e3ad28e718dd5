import type { PlayerDetails } from './details.ts';
import { wordsOfName } from './public-name.ts';

/** A surname starts at the first of these words, as in "Ann van der Berg". */
const PARTICLE = /^(al|ap|bin|d[aeiou]|d[ao]s|del|dell[aeo]|de[nr]|el|l[aeo]|mac|mc|st\.|te[nr]?|v[ao]n|zu)$/i;

type NameParts = Pick<PlayerDetails, 'first_name' | 'last_name'>;
type Named = NameParts & Pick<PlayerDetails, 'name'>;

export interface FullName {
  first_name: string;
  last_name: string;
  /** The parts come from a name that could as well have been divided in another way. */
  is_guessed: boolean;
}

/** Divides a name in two. Its last word is the surname, with any "van" or "de la" before it. A single word is a first name. */
export function splitName(name: string): FullName {
  const words = wordsOfName(name);
  const particle_at = words.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  const last_at = particle_at > 0 ? particle_at : Math.max(1, words.length - 1);
  const [first_name, last_name] = [words.slice(0, last_at).join(' '), words.slice(last_at).join(' ')];
  const is_as_typed = [`${first_name} ${last_name}`.trim(), `${last_name}, ${first_name}`].includes(name);
  const has_initial = words.some((word) => /^\p{L}\.?$/u.test(word));
  return { first_name, last_name, is_guessed: last_at > 1 || has_initial || !is_as_typed };
}

/** Gives a player's first and last name. A part that their record lacks is what the other leaves of their one name. */
export function fullNameOf({ name, first_name, last_name }: Named): FullName {
  if (first_name && last_name) return { first_name, last_name, is_guessed: false };
  if (first_name && name.startsWith(`${first_name} `))
    return { first_name, last_name: name.slice(first_name.length + 1), is_guessed: false };
  if (last_name && name.endsWith(` ${last_name}`))
    return { first_name: name.slice(0, -last_name.length - 1), last_name, is_guessed: false };
  const split = splitName(name);
  return { ...split, first_name: first_name ?? split.first_name, last_name: last_name ?? split.last_name };
}

/** Gives the parts of a name for a record to keep. It keeps none that its one name is sure to give anyway. */
export function namePartsToKeep(name: string, first_name: string, last_name: string): NameParts {
  const split = splitName(name);
  const is_plain = !split.is_guessed && split.first_name === first_name && split.last_name === last_name;
  return is_plain || !first_name || !last_name ? { first_name: null, last_name: null } : { first_name, last_name };
}

/** Gives the full name as one text, if the record's parts make it anything other than the player's one name. */
export function otherNameOf(player: Named): string | null {
  if (!player.first_name && !player.last_name) return null;
  const { first_name, last_name } = fullNameOf(player);
  const full_name = `${first_name} ${last_name}`.trim();
  return full_name === player.name ? null : full_name;
}

/**
 * Gives the parts that a record keeps when it is renamed. Parts that only divided the old name follow the new one, and
 * those that said more than it, as for a player who goes by "Ace", stay.
 */
export function namePartsAfterRename({ name, first_name, last_name }: Named, new_name: string): NameParts {
  const spoken = ` ${wordsOfName(name).join(' ')} `;
  const isInName = (part: string | null): boolean => !part || spoken.includes(` ${wordsOfName(part).join(' ')} `);
  if (new_name === name || !isInName(first_name) || !isInName(last_name)) return { first_name, last_name };
  if (first_name && new_name.startsWith(`${first_name} `)) return { first_name, last_name: null };
  return { first_name: null, last_name: last_name && new_name.endsWith(` ${last_name}`) ? last_name : null };
}
