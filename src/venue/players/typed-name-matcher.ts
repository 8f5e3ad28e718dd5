import { phoneticKeyOf } from '../../rules/players/search-keys.ts';
import { matchName, wordsOfName, type NameMatch } from '../../rules/sign-ups/name-fit.ts';
import type { NamedPlayer, PlayerIndex } from '../../store/records/player-index.ts';
import type { Players } from './players.ts';

/** A search reads at most this many players, since the clocks share this thread. */
const MAX_READ = 100;
const MAX_CANDIDATES = 6;
const MAX_CACHED = 5_000;

/** Finds the players who may be meant by a name that was typed on a phone or in a chat. Only the staff see its answers. */
export class TypedNameMatcher {
  /** The door list is read again after every action, so its names are matched once until the players change. */
  readonly #cache = new Map<string, NameMatch<NamedPlayer>>();
  #cache_key = '';

  constructor(private readonly deps: { player_index: PlayerIndex; players: Players }) {}

  match(name: string): NameMatch<NamedPlayer> {
    const cache_key = [this.deps.players.version, this.deps.player_index.lastNumber()].join();
    if (cache_key !== this.#cache_key || this.#cache.size > MAX_CACHED) this.#cache.clear();
    this.#cache_key = cache_key;
    const match = this.#cache.get(name) ?? this.#search(name);
    this.#cache.set(name, match);
    return match;
  }

  #search(name: string): NameMatch<NamedPlayer> {
    const { player_index } = this.deps;
    const words = wordsOfName(name);
    const [first] = words;
    if (first === undefined) return { sure: null, candidates: [] };
    const close = player_index.namedWith(words, MAX_READ);
    const near = (): NamedPlayer[] => [
      ...player_index.soundingLike([phoneticKeyOf(name), phoneticKeyOf(first)], MAX_READ),
      ...player_index.namedWith(
        words.slice(0, 2).map((word) => [...word].slice(0, words.length > 1 ? 1 : 2).join('')),
        MAX_READ,
      ),
    ];
    const found = matchName(name, close);
    const { sure, candidates } = found.sure
      ? found
      : matchName(name, [...new Map([...close, ...near()].map((one) => [one.id, one])).values()]);
    // A full page may have left out a second player who fits as well.
    return { sure: close.length < MAX_READ ? sure : null, candidates: candidates.slice(0, MAX_CANDIDATES) };
  }
}
