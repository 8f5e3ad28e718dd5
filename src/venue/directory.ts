import type { Store } from '../store/store.ts';
import type { AccountViews } from './accounts/account-views.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import { ErasureWarnings } from './erasure/erasure-warnings.ts';
import { Duplicates } from './players/duplicates.ts';
import { PlayerLists } from './players/player-lists.ts';
import { PlayerMerger, type MergedInEvents } from './players/player-merger.ts';
import { PlayerSearch } from './players/player-search.ts';
import type { Players } from './players/players.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface DirectoryDeps {
  events: () => MergedInEvents;
  players: Players;
  accounts: AccountViews;
  calendar: Calendar;
  tournaments: Tournaments;
  requests: Requests;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** The directory is the list of players, as the staff search and tidy it. Like `Venue`, this class only wires its modules together. */
export class Directory {
  readonly search: PlayerSearch;
  readonly lists: PlayerLists;
  readonly merger: PlayerMerger;
  readonly duplicates: Duplicates;
  readonly erasure_warnings: ErasureWarnings;

  constructor(store: Store, deps: DirectoryDeps) {
    const { players, accounts, calendar, tournaments, requests, broadcaster, system } = deps;
    const { players: player_records, player_index, appearances } = store;
    this.search = new PlayerSearch({ player_index, appearances, players, time: system.time });
    this.lists = new PlayerLists({
      player_records,
      player_index,
      transaction: (work) => store.transaction(work),
      requests,
      players,
      broadcaster,
      newId: system.newId,
    });
    this.merger = new PlayerMerger({ player_records, players, events: deps.events });
    this.duplicates = new Duplicates({ player_records, player_index, appearances, players, merger: this.merger });
    this.erasure_warnings = new ErasureWarnings({ calendar, accounts, players, tournaments });
  }
}
