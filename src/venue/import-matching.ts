import type { PastNight, PastPlayer } from '../rules/history/past-night.ts';
import { SeasonRules } from '../rules/league/season.ts';
import { nameKey } from '../rules/names.ts';
import { likenessOf, spellingOf } from '../rules/players/likeness.ts';
import { accepted } from '../rules/refusal.ts';
import type { Backstage } from './backstage.ts';
import type { Leagues } from './leagues.ts';
import type { Players } from './players.ts';

/** Finds, or else adds, the players, leagues and seasons that another program's night names. Only within a transaction. */
export class ImportMatching {
  constructor(
    private readonly backstage: Backstage,
    private readonly players: Players,
    private readonly leagues: Leagues,
  ) {}

  /** By the other program's id; else the one member of that very name, if no other of its players has claimed them. */
  playerFor(player: PastPlayer, new_ids: string[]): string {
    const { key, name, email } = player;
    const { store, newId } = this.backstage;
    const known = this.players.find(store.imported.find('player', key) ?? '');
    if (known) return known.id;
    const [namesake, another] = store.players
      .withLikeness(likenessOf(name))
      .filter((row) => row.state === 'named' && spellingOf(row.name) === spellingOf(name))
      .filter((row) => !(email && row.email && row.email.toLowerCase() !== email.toLowerCase()));
    const is_same = namesake && !another && !store.imported.isTaken('player', namesake.id);
    const id = is_same ? namesake.id : newId();
    if (!is_same) {
      this.players.enrol(id, player);
      new_ids.push(id);
    }
    store.imported.save('player', key, id);
    return id;
  }

  /** By the other program's ids, else by name. A league's night with no season goes into one named for the league. */
  seasonFor({ league, season, started_at_ms }: PastNight): string | null {
    const { store, newId } = this.backstage;
    if (!league) return null;
    const find = <Row extends { id: string; name: string }>(
      kind: 'league' | 'season',
      key: string,
      name: string,
      rows: Row[],
    ): Row | undefined =>
      rows.find(({ id }) => id === store.imported.find(kind, key)) ??
      rows.find((row) => nameKey(row.name) === nameKey(name));
    const home = find('league', league.key, league.name, this.leagues.all()) ?? {
      id: newId(),
      name: league.name,
      seasons: [],
    };
    const { key, name } = season ?? league;
    const rules = home.seasons[0]?.rules ?? SeasonRules.parse({});
    const { id } =
      find('season', key, name, home.seasons) ??
      accepted(this.leagues.begin(home, { name, rules }, started_at_ms ?? 0));
    store.imported.save('league', league.key, home.id);
    store.imported.save('season', key, id);
    return id;
  }
}
