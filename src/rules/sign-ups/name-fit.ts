import { searchWords } from '../core/name-matching.ts';
import { phoneticKeyOf } from '../players/search-keys.ts';

/**
 * A typed name fits a player in one of these ways, from the surest down. For Anna Berg, `whole` is "berg anna" or her
 * nickname, `short` is "Anna" or "Anna B.", and `near` is "Ana Berg", "Ann" or "Berg".
 */
export const NAME_FITS = ['whole', 'short', 'near'] as const;
export type NameFit = (typeof NAME_FITS)[number];

export interface Named {
  name: string;
  nickname: string | null;
}

/** People put an emoji beside their name, which is no part of it unless it is all there is. */
export function wordsOfName(name: string): string[] {
  const words = searchWords(name.split(',').reverse().join(' '));
  const spelled = words.filter((word) => /[\p{L}\p{N}]/u.test(word));
  return spelled.length > 0 ? spelled : words;
}

/** Gives a key that is equal for two typings of one name. */
export function typedNameKey(name: string): string {
  return wordsOfName(name).sort().join(' ') || name;
}

/** Says whether one letter added, dropped, changed or swapped with the next would make the words the same. */
function differByOneSlip(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [one, other] = [a.slice(same), b.slice(same)];
  const is_swap = one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2);
  return is_swap || one.slice(1) === other.slice(1) || one.slice(1) === other || one === other.slice(1);
}

function isNearWord(typed: string, word: string): boolean {
  const shortest = Math.min(typed.length, word.length);
  if (word.startsWith(typed) || (shortest >= 3 && typed.startsWith(word))) return true;
  return (shortest >= 4 && differByOneSlip(typed, word)) || phoneticKeyOf(typed) === phoneticKeyOf(word);
}

/** Says whether each typed word fits a word of the name that no other has taken. */
function eachFits(typed: string[], words: string[], fits: (typed: string, word: string) => boolean): boolean {
  const left = [...words];
  return typed.every((one) => {
    const at = left.findIndex((word) => fits(one, word));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}

export function fitOf(typed_name: string, { name, nickname }: Named): NameFit | null {
  const key = typedNameKey(typed_name);
  if (key === typedNameKey(name) || (nickname && key === typedNameKey(nickname))) return 'whole';
  const [typed, words] = [wordsOfName(typed_name), wordsOfName(name)];
  if (typed.length === 0) return null;
  const isStart = (start: string, word: string): boolean => word.startsWith(start);
  if (typed[0] === words[0] && eachFits(typed.slice(1), words.slice(1), isStart)) return 'short';
  // A home game knows its players by a first name, or with an initial, and a player may type more than that.
  const types_more = typed[0] === words[0] && eachFits(words.slice(1), typed.slice(1), isStart);
  return types_more || eachFits(typed, [...words, ...wordsOfName(nickname ?? '')], isNearWord) ? 'near' : null;
}

export interface NameMatch<Player> {
  /** Nobody else can be meant. */
  sure: Player | null;
  /** These are all who may be meant, the likeliest first. */
  candidates: Player[];
}

/** Looks a typed name up among the venue's players. */
export type MatchName = (typed_name: string) => NameMatch<Named & { id: string }>;

/** A chat names a sender who is not in the phone's contacts by their number, which is no name to give a player. */
export function hasLetters(name: string): boolean {
  return /\p{L}/u.test(name);
}

/** A whole name of several words is sure even if it starts someone's longer name. "Anna" is not, beside an Anna Berg. */
export function matchName<Player extends Named>(typed_name: string, players: readonly Player[]): NameMatch<Player> {
  const by_fit = Map.groupBy(players, (player) => fitOf(typed_name, player));
  const [whole = [], short = [], near = []] = NAME_FITS.map((fit) => by_fit.get(fit));
  const [first = null, second] = whole.length > 0 && wordsOfName(typed_name).length > 1 ? whole : [...whole, ...short];
  return { sure: second ? null : first, candidates: [...whole, ...short, ...near] };
}
