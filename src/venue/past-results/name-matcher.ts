import { message } from '../../rules/core/message.ts';
import { invalid, notFound, type Refusal } from '../../rules/core/refusal.ts';
import type { PreviewedName } from '../../rules/past-results/reports.ts';
import { NO_DETAILS } from '../../rules/players/details.ts';
import { matchOf, spokenKeyOf } from '../../rules/players/same-person.ts';
import { phoneticKeyOf } from '../../rules/players/search-keys.ts';
import type { ListedPlayers } from '../../store/records/listed-players.ts';
import type { PlayerRecord, PlayerRecords } from '../../store/records/players.ts';
import type { Players } from '../players/players.ts';

export interface MatchedName extends Omit<PreviewedName, 'nights'> {
  /** A new player is to get this id. */
  id: string;
}

export interface NameMatcherDeps {
  listed_players: ListedPlayers;
  player_records: PlayerRecords;
  players: Players;
  newId: () => string;
}

const NEW = 'new';
const MAX_ALTERNATIVES = 10;

/** A name's key holds neither of the marks that the option `players` is written with. */
function keyOf(name: string): string {
  return spokenKeyOf(name).replace(/[;=]/g, ' ');
}

/** Works out who the names in a spreadsheet of results are. Only `enrol` writes. */
export class NameMatcher {
  constructor(private readonly deps: NameMatcherDeps) {}

  /** Reads the option `players`, and gives the chosen id, or `new`, for each name's key. */
  choicesIn(option = ''): Map<string, string> | Refusal {
    const choices = new Map<string, string>();
    for (const pair of option.split(';').filter((one) => one.trim() !== '')) {
      const [name = '', id = ''] = pair.split('=').map((part) => part.trim());
      if (name === '' || id === '') return invalid('players', message('invalid.listed_players'));
      if (id !== NEW && !this.#present(id)) return notFound('player');
      choices.set(keyOf(name), id);
    }
    return choices;
  }

  /** A name is whom the TD chose, or else who it was in an earlier spreadsheet, or else the only player who has it. */
  match(name: string, choices: ReadonlyMap<string, string>): MatchedName {
    const { listed_players, player_records, newId } = this.deps;
    const key = keyOf(name);
    const alike = player_records.withLikeness(phoneticKeyOf(name)).filter(({ state }) => state !== 'unnamed');
    const isNamesake = (other: PlayerRecord): boolean =>
      matchOf({ ...NO_DETAILS, name }, { ...NO_DETAILS, name: other.name }) !== null;
    const namesakes = this.#distinct(alike.filter(isNamesake));
    const choice = choices.get(key);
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
      alternatives: this.#distinct([...namesakes, ...alike])
        .filter(({ id }) => id !== found?.id)
        .slice(0, MAX_ALTERNATIVES)
        .map((other) => ({ player_id: other.id, name: other.name })),
    };
  }

  /** Adds the new players, remembers each match, and gives the new players' ids. It must run within a transaction. */
  enrol(matched: readonly MatchedName[]): string[] {
    const { players, listed_players, newId } = this.deps;
    for (const { id, name, key, match } of matched) {
      if (!match) players.enrol(id, { ...NO_DETAILS, name });
      if (match?.by !== 'earlier_import') listed_players.remember(newId(), key, id);
    }
    return matched.filter(({ match }) => !match).map(({ id }) => id);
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
