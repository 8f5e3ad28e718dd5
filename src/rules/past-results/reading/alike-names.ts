import { searchWords } from '../../core/name-matching.ts';
import { phoneticKeyOf } from '../../players/search-keys.ts';
import type { ListedNight } from './listed-night.ts';

/** In a shorter name, one letter more often makes another name than a slip. */
const SHORTEST_FOR_A_SLIP = 6;
/** A key that more names share than this says nothing of any two. */
const MOST_WITH_ONE_KEY = 8;

/** Says whether a name is the start of another, as "Cleo" and "Cleo M" are of "Cleo Marsh". */
export function isShortFor(short: string, whole: string): boolean {
  const [[first, ...starts], [own_first, ...rest]] = [searchWords(short), searchWords(whole)];
  return (
    first === own_first &&
    rest.length > 0 &&
    starts.every((start, at) => start.length < 3 && rest[at]?.startsWith(start))
  );
}

/** Two names share one of these keys if they sound the same, or if one has a letter added, dropped or changed. */
function keysOf(name: string): string[] {
  const letters = [...searchWords(name).join('')];
  const slips =
    letters.length < SHORTEST_FOR_A_SLIP ? [] : [...letters.keys()].filter((at) => /\p{L}/u.test(letters[at] ?? ''));
  return [phoneticKeyOf(name), letters.join(''), ...slips.map((at) => letters.toSpliced(at, 1).join(''))];
}

/**
 * Gives, for each of a file's names, the indexes of the others that may be the same player. Two who played in one night
 * are not. Only the name with fewer nights is offered the other, since it is the likelier slip.
 */
export function alikeNamesIn(names: readonly string[], nights: readonly ListedNight[]): number[][] {
  const played = names.map(() => new Set<ListedNight>());
  for (const night of nights) for (const { player } of night.results) played[player]?.add(night);
  const nightsOf = (at: number): Set<ListedNight> => played[at] ?? new Set();
  const keyed = names.flatMap((name, at) => [...new Set(keysOf(name))].map((key) => ({ key, at })));
  const by_key = Map.groupBy(keyed, ({ key }) => key);
  const by_first_name = Map.groupBy(names.keys(), (at) => searchWords(names[at] ?? '')[0]);
  const ifFew = <Item>(items: Item[] = []): Item[] => (items.length > MOST_WITH_ONE_KEY ? [] : items);
  return names.map((name, at) => {
    const isCommoner = (other: number): boolean => (nightsOf(other).size - nightsOf(at).size || at - other) > 0;
    const slips = keysOf(name).flatMap((key) => ifFew(by_key.get(key)).map((one) => one.at));
    const wholes = ifFew(by_first_name.get(searchWords(name)[0])).filter((other) =>
      isShortFor(name, names[other] ?? ''),
    );
    return [...new Set([...slips.filter(isCommoner), ...wholes])].filter(
      (other) => other !== at && nightsOf(at).isDisjointFrom(nightsOf(other)),
    );
  });
}
