import { DAY_MS } from '../../rules/core/durations.ts';
import { isSameName, searchWords } from '../../rules/core/name-matching.ts';
import type { Appearances } from '../../store/projections/appearances.ts';
import type { PlayerIndex, Regular } from '../../store/records/player-index.ts';
import type { PlayerRecord } from '../../store/records/players.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from './players.ts';

const RECENT_DAYS = 90;
const MAX_REGULARS = 1000;
/**
 * Matches are read a page at a time. One letter can match thousands, and sorting them all takes longer than a
 * keystroke.
 */
const PAGE_SIZE = 500;

interface PlayerSearchDeps {
  player_index: PlayerIndex;
  appearances: Appearances;
  players: Players;
  time: Time;
}

function idsMatching(prefixes: string[], players: Regular[]): string[] {
  return players
    .filter(({ words }) => prefixes.every((prefix) => words.startsWith(prefix) || words.includes(` ${prefix}`)))
    .map(({ id }) => id);
}

/** Finds players as their name is typed. Recent regulars come first, and then everyone else. */
export class PlayerSearch {
  #regulars: { cache_key: string; all: Regular[] } | null = null;

  constructor(private readonly deps: PlayerSearchDeps) {}

  find(query: string, limit: number, offset: number): PlayerRecord[] {
    const prefixes = searchWords(query);
    if (prefixes.length === 0 && query.trim() !== '') return [];
    const regular_ids = idsMatching(prefixes, this.#recentRegulars());
    const first = regular_ids.slice(offset, offset + limit);
    const rest = this.#others(prefixes, regular_ids, limit - first.length, Math.max(0, offset - regular_ids.length));
    return [...first, ...rest].flatMap((id) => this.deps.players.find(id) ?? []);
  }

  /** Finds the same, and after them those whom only a first or a last name matches. Viewers may not know of those. */
  findInFull(query: string, limit: number, offset: number): PlayerRecord[] {
    const by_name = this.find(query, limit, offset);
    const prefixes = searchWords(query);
    if (by_name.length === limit || prefixes.length === 0) return by_name;
    const earlier = this.find(query, offset, 0);
    const found_ids = new Set([...earlier, ...by_name].map(({ id }) => id));
    const skipped = offset - earlier.length;
    const by_full_name = this.deps.player_index
      .matchesInFull(prefixes, offset + limit + found_ids.size)
      .filter((id) => !found_ids.has(id))
      .slice(skipped, skipped + limit - by_name.length);
    return [...by_name, ...by_full_name.flatMap((id) => this.deps.players.find(id) ?? [])];
  }

  /** Searches only these players, and gives them in order of name. */
  findAmong(ids: readonly string[], query: string, limit: number, offset: number): PlayerRecord[] {
    const prefixes = searchWords(query);
    if (prefixes.length === 0 && query.trim() !== '') return [];
    return idsMatching(prefixes, this.deps.player_index.among(ids))
      .slice(offset, offset + limit)
      .flatMap((id) => this.deps.players.find(id) ?? []);
  }

  /** Finds a player who has this very name, apart from case and accents. */
  namesakeOf(name: string): PlayerRecord | undefined {
    return this.find(name, PAGE_SIZE, 0).find((player) => isSameName(player.name, name));
  }

  #others(prefixes: string[], except_ids: string[], limit: number, offset: number): string[] {
    const { player_index } = this.deps;
    if (limit === 0) return [];
    if (prefixes.length === 0) return player_index.page(except_ids, limit, offset);
    const skipped = new Set(except_ids);
    const ids = [] as string[];
    for (let from = 0; ids.length < offset + limit; from += PAGE_SIZE) {
      const page = player_index.matches(prefixes, PAGE_SIZE, from);
      ids.push(...page.filter((id) => !skipped.has(id)));
      if (page.length < PAGE_SIZE) break;
    }
    return ids.slice(offset, offset + limit);
  }

  #recentRegulars(): Regular[] {
    const { player_index, appearances, time } = this.deps;
    const today = Math.floor(time.now().at_ms / DAY_MS);
    const cache_key = [today, appearances.version, this.deps.players.version].join();
    if (this.#regulars?.cache_key !== cache_key)
      this.#regulars = { cache_key, all: player_index.regulars((today - RECENT_DAYS) * DAY_MS, MAX_REGULARS) };
    return this.#regulars.all;
  }
}
