import { searchWords } from '../core/name-matching.ts';
import type { PlayerDetails } from './details.ts';
import { otherNameOf } from './full-name.ts';
import { contactKeys, phoneticKeyOf, spellingKeyOf } from './search-keys.ts';

/**
 * Gives the key by which member numbers are compared. A spreadsheet drops the zeros in front of a number, and people
 * vary its case and spacing.
 */
export function memberNumberKey({ member_number }: PlayerDetails): string | null {
  const key = searchWords(member_number ?? '').join('');
  return key.replace(/^0+(?=.)/, '') || null;
}

/** Gives a key for a name's spelling in spoken order, so that "Baker, Bob" is Bob Baker. */
export function spokenKeyOf(name: string): string {
  const [last, first, more] = name.split(',');
  return spellingKeyOf(first && more === undefined ? `${first} ${last}` : name);
}

/** These are a record's details, in the forms in which they are compared. */
interface ComparisonKeys extends ReturnType<typeof contactKeys> {
  spoken: string;
  /** This is the same as `spoken`, unless the record has a first or a last name that says more. */
  spoken_in_full: string;
  /** The words of the name are sorted, and have no accents. */
  words: string;
  number: string | null;
  nickname: string | null;
}

/** Each row of a list is compared with all of its namesakes, so its keys are worked out only once. */
const cached_keys = new WeakMap<PlayerDetails, ComparisonKeys>();

function comparisonKeysOf(details: PlayerDetails): ComparisonKeys {
  const known = cached_keys.get(details);
  if (known) return known;
  const { name, nickname } = details;
  const keys = {
    ...contactKeys(details),
    spoken: spokenKeyOf(name),
    spoken_in_full: spokenKeyOf(otherNameOf(details) ?? name),
    words: searchWords(name).sort().join(' '),
    number: memberNumberKey(details),
    nickname: nickname && spellingKeyOf(nickname),
  };
  cached_keys.set(details, keys);
  return keys;
}

/** Says whether the first detail that both records have is the same. Returns null if they have none to compare. */
function detailsAgree(one: ComparisonKeys, other: ComparisonKeys): boolean | null {
  if (one.email_key && other.email_key) return one.email_key === other.email_key;
  if (one.phone_key && other.phone_key) return one.phone_key === other.phone_key;
  return one.nickname && other.nickname ? one.nickname === other.nickname : null;
}

/**
 * Says whether two email addresses differ by a letter or two, in the domain or in a long name. A differing digit marks
 * a namesake's address, and is no typo.
 */
function differByTypo(one: string, other: string): boolean {
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start++;
  while (end < shortest - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  const parts = [one, other].map((address) => address.slice(start, address.length - end));
  const name_length = Math.min(one.indexOf('@'), other.indexOf('@'));
  return parts.every((part) => part.length <= 2 && !/\d/.test(part)) && (start > name_length || name_length > 5);
}

/**
 * Two records can match in these ways, from the surest down. `corrected` is the same person with a detail changed, and
 * counts only where the list no longer has the record as it stands.
 */
export const PLAYER_MATCHES = ['number', 'details', 'corrected', 'name'] as const;
export type PlayerMatch = (typeof PLAYER_MATCHES)[number];

/**
 * Tells how two records match, or gives null for two people. Namesakes are one person unless their details say
 * otherwise, and a couple may share an address or a member number.
 */
export function matchOf(a: PlayerDetails, b: PlayerDetails): PlayerMatch | null {
  const [one, other] = [comparisonKeysOf(a), comparisonKeysOf(b)];
  const agree = detailsAgree(one, other);
  const is_namesake = [one.spoken, one.spoken_in_full].some(
    (key) => key === other.spoken || key === other.spoken_in_full,
  );
  const has_same_words = is_namesake || (one.words === other.words && one.words !== '');
  if (one.number && one.number === other.number) {
    if (has_same_words) return 'number';
    const has_new_surname = one.spoken.split(' ')[0] === other.spoken.split(' ')[0] && agree === null;
    return agree || has_new_surname || phoneticKeyOf(a.name) === phoneticKeyOf(b.name) ? 'corrected' : null;
  }
  if (!has_same_words) return null;
  if (one.number && other.number) return agree ? 'corrected' : null;
  if (agree) return 'details';
  if (agree === null) return is_namesake ? 'name' : null;
  const has_same_phone = one.phone_key !== null && one.phone_key === other.phone_key;
  const has_typo = one.email_key !== null && other.email_key !== null && differByTypo(one.email_key, other.email_key);
  return has_same_phone || has_typo ? 'corrected' : null;
}
