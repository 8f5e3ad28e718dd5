import { message } from '../../rules/core/message.ts';
import { searchWords } from '../../rules/core/name-matching.ts';
import { invalid, notFound, type Refusal } from '../../rules/core/refusal.ts';
import { isShortFor } from '../../rules/past-results/reading/alike-names.ts';
import type { PreviewedName } from '../../rules/past-results/reports.ts';
import { NO_DETAILS } from '../../rules/players/details.ts';
import { matchOf, spokenKeyOf } from '../../rules/players/same-person.ts';
import { phoneticKeyOf } from '../../rules/players/search-keys.ts';
import type { ListedPlayers } from '../../store/records/listed-players.ts';
import type { PlayerIndex } from '../../store/records/player-index.ts';
import type { PlayerRecord, PlayerRecords } from '../../store/records/players.ts';
import type { Players } from '../players/players.ts';

export interface MatchedName extends Omit<PreviewedName, 'nights' | 'alike_in_file'> {
  /** A new player is to get this id. */
  id: string;
  is_chosen: boolean;
}

export interface ListedNamesDeps {
  listed_players: ListedPlayers;
  player_index: PlayerIndex;
  player_records: PlayerRecords;
  players: Players;
  newId: () => string;
}

/** These are what the option `players` says, by each name's key. */
interface NameChoices {
  /** This has a player's id, or `new`. */
  players: Map<string, string>;
  /** This has the key of another name in the file, which itself is joined to none. */
  joined: Map<string, string>;
}

const NEW = 'new';
const MAX_ALTERNATIVES = 10;

/** A name's key holds neither of the marks that the option `players` is written with. */
function keyOf(name: string): string {
  return spokenKeyOf(name).replace(/[;=]/g, ' ');
}

/** Joins one name to another, and with it those that were joined to it. Two that are one already stay as they are. */
function join(joined: Map<string, string>, key: string, other_key: string): void {
  const kept_key = joined.get(other_key) ?? other_key;
  if (kept_key === key) return;
  for (const [one, to] of joined) if (to === key) joined.set(one, kept_key);
  joined.set(key, kept_key);
}

/** Makes each name that the TD has joined to another the same player as that one. */
export function withNamesJoined(names: readonly MatchedName[], { joined }: NameChoices): MatchedName[] {
  const by_key = new Map(names.map((one) => [one.key, one]));
  return names.map((one) => {
    const kept = by_key.get(joined.get(one.key) ?? '');
    if (!kept) return one;
    return {
      ...one,
      id: kept.id,
      match: kept.match && { ...kept.match, by: 'choice' },
      is_open: false,
      same_as: kept.name,
    };
  });
}

/** Works out who the names in a spreadsheet of results are. Only `enrol` writes. */
export class ListedNames {
  constructor(private readonly deps: ListedNamesDeps) {}

  /** Reads the option `players`, for a file with these names. */
  choicesIn(option: string, names: readonly string[]): NameChoices | Refusal {
    const keys = new Set(names.map(keyOf));
    const [players, joined] = [new Map<string, string>(), new Map<string, string>()];
    for (const pair of option.split(';').filter((one) => one.trim() !== '')) {
      const [name = '', who = ''] = pair.split('=').map((part) => part.trim());
      if (name === '' || who === '') return invalid('players', message('invalid.listed_players'));
      if (who === NEW || this.#present(who)) players.set(keyOf(name), who);
      else if (keys.has(keyOf(who))) join(joined, keyOf(name), keyOf(who));
      else if (keys.has(keyOf(name))) return notFound('player');
    }
    return { players, joined };
  }

  /** A name is whom the TD chose, or else who it was in an earlier spreadsheet, or else the only player who has it. */
  match(name: string, choices: NameChoices): MatchedName {
    const { listed_players, player_records, newId } = this.deps;
    const key = keyOf(name);
    const alike = player_records.withLikeness(phoneticKeyOf(name)).filter(({ state }) => state !== 'unnamed');
    const isNamesake = (other: PlayerRecord): boolean =>
      matchOf({ ...NO_DETAILS, name }, { ...NO_DETAILS, name: other.name }) !== null;
    const namesakes = this.#distinct(alike.filter(isNamesake));
    const choice = choices.players.get(key);
    const earlier = this.#present(listed_players.idFor(key));
    const only = namesakes.length === 1 ? namesakes[0] : undefined;
    const found = choice === undefined ? (earlier ?? only) : this.#present(choice);
    const by = choice === undefined ? (earlier ? 'earlier_import' : 'name') : 'choice';
    return {
      id: found?.id ?? newId(),
      name,
      key,
      match: found ? { player_id: found.id, name: found.name, by } : null,
      is_open: !found && choice === undefined && namesakes.length > 1,
      same_as: null,
      is_chosen: choice !== undefined,
      alternatives: this.#distinct([...namesakes, ...alike, ...(found ? [] : this.#withWholeName(name))])
        .filter(({ id }) => id !== found?.id)
        .slice(0, MAX_ALTERNATIVES)
        .map((other) => ({ player_id: other.id, name: other.name })),
    };
  }

  /** Adds the new players, remembers each match, and gives the new players' ids. It must run within a transaction. */
  enrol(matched: readonly MatchedName[]): string[] {
    const { players, listed_players, newId } = this.deps;
    const added = new Map(
      matched.flatMap(({ id, name, match, same_as }) => (match ? [] : [[id, same_as ?? name] as const])),
    );
    for (const [id, name] of added) players.enrol(id, { ...NO_DETAILS, name });
    for (const { id, key, match } of matched)
      if (match?.by !== 'earlier_import') listed_players.remember(newId(), key, id);
    return [...added.keys()];
  }

  /** Finds the players whose name begins so, since a club's sheet often has only first names. */
  #withWholeName(short: string): PlayerRecord[] {
    const words = searchWords(short);
    if (words.length === 0 || words.slice(1).some(({ length }) => length > 2)) return [];
    return this.deps.player_index
      .namedWith(words, 5 * MAX_ALTERNATIVES)
      .flatMap(({ id, name }) => (isShortFor(short, name) && this.#present(id)) || []);
  }

  #present(id: string | undefined): PlayerRecord | undefined {
    const record = id === undefined ? null : this.deps.players.find(id);
    return record && record.state !== 'erased' ? record : undefined;
  }

  /** Gives each person once, as the record that now stands for them. */
  #distinct(records: readonly PlayerRecord[]): PlayerRecord[] {
    const kept = records.flatMap((record) => (record.merged_into ? (this.#present(record.id) ?? []) : record));
    return [...new Map(kept.map((record) => [record.id, record])).values()];
  }
}
