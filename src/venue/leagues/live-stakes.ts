import { z } from 'zod';
import type { Statement } from '../../rules/leagues/stakes/statements.ts';
import type { Season } from '../../rules/leagues/season.ts';
import { talliesOf } from '../../rules/leagues/tally.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { publicName } from '../../rules/players/public-name.ts';
import { windowsAt } from '../../rules/tournament/entries/cut-offs.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import { hasLiveStakes, statementsTonight, tableNow, type LiveRow } from '../../rules/views/leagues/tonight.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { ResultsCache } from '../statistics/results-cache.ts';
import type { LeagueTables } from './league-tables.ts';

const ROWS_SHOWN = 100;
const STATEMENTS_SHOWN = 12;

const NamedRow = z.object({
  player_id: z.string(),
  name: z.string(),
  rank: z.int().nullable(),
  movement: z.int().nullable().describe('Places gained tonight'),
  score: z.number(),
  is_still_in: z.boolean(),
});

export const StakesView = z.object({
  statements: z
    .array(
      z.object({
        player_id: z.string(),
        name: z.string(),
        top: z.int().describe("After tonight they are among this many at the season's top, and tied with nobody below"),
        place: z.int().nullable().describe('If every place that their finish covers is this or better. Null for any'),
      }),
    )
    .describe('Each holds however the night goes on. Those of the player who was asked for come first'),
  decides_final: z.boolean().describe("The season's final has been set up, and tonight is the last night before it"),
  rows: z.array(NamedRow).describe('The top of the table, with each player who is still in as the next one out'),
  own_row: NamedRow.nullable().describe('That of the player who was asked for'),
});
export type StakesView = z.infer<typeof StakesView>;

const NO_STAKES: StakesView = { statements: [], decides_final: false, rows: [], own_row: null };

interface Stakes {
  /** This stands for all of tonight that the stakes were worked out from. */
  basis: string;
  rows: LiveRow[];
  statements: Statement[];
}

interface LiveStakesDeps {
  league_records: LeagueRecords;
  league_tables: LeagueTables;
  calendar: Calendar;
  players: Players;
  time: Time;
  /** Each season's item has the latest stakes of its running nights, and is dropped when the season's standings change. */
  cache: ResultsCache<WeakMap<Tournament, Stakes>>;
}

/** What is still to play for is more news than what is settled. */
function byInterest(a: Statement, b: Statement): number {
  return a.top - b.top || Number(a.place === null) - Number(b.place === null);
}

/** Says what a running night means for its season. It works only when a screen asks, and at most once for each action. */
export class LiveStakes {
  constructor(private readonly deps: LiveStakesDeps) {}

  view(tournament: Tournament, { names, shows_membership }: Disclosure, player_id?: string): StakesView {
    const { league_records, calendar, players } = this.deps;
    const season = league_records.seasons().find(({ id }) => id === tournament.config.season_id);
    if (!season || !hasLiveStakes(tournament)) return NO_STAKES;
    const isOther = ({ id, season_id }: { id: string; season_id: string | null }): boolean =>
      season_id === season.id && id !== tournament.id;
    // A night that is being played beside this one may finish first, and change anyone's score.
    const is_alone = !calendar.unfinished('now').some((night) => isOther(night) && night.field_size > 0);
    const to_come = calendar.unfinished('now', 'scheduled').filter(isOther);
    const final_ids = league_records.markedIn(season.id, 'is_final');

    const stakes = this.#stakesOf(tournament, season);
    const own_id = player_id === undefined ? undefined : players.find(player_id)?.id;
    const isOwn = (item: { player_id: string }): boolean => item.player_id === own_id;
    const named = <Item extends { player_id: string }>(item: Item): Item & { name: string } => ({
      ...item,
      name: publicName(players.find(item.player_id) ?? { name: '', nickname: null }, names),
    });
    const rows =
      season.rules.members_only && !shows_membership ? stakes.rows.filter(({ rank }) => rank !== null) : stakes.rows;
    const statements = is_alone ? stakes.statements.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a))) : [];
    return {
      statements: statements.slice(0, STATEMENTS_SHOWN).map(named),
      decides_final: to_come.length > 0 && to_come.every(({ id }) => final_ids.includes(id)),
      rows: rows.slice(0, ROWS_SHOWN).map(named),
      own_row: rows.filter(isOwn).map(named)[0] ?? null,
    };
  }

  #stakesOf(tournament: Tournament, season: Season): Stakes {
    const { league_tables, calendar, players, time, cache } = this.deps;
    const now = time.now();
    // A cut-off can pass, and a membership can lapse, with no action to mark it.
    const windows = windowsAt(tournament, readingAt(tournament, now));
    const basis = JSON.stringify([tournament.seq, windows, calendar.today().day]);
    const latest = cache.get(season.id, () => new WeakMap());
    const cached = latest.get(tournament);
    if (cached?.basis === basis) return cached;

    const nights = league_tables.nightsOf(season.id);
    const present_ids = new Map([...tournament.field.player_ids].map((id) => [id, players.find(id)?.id ?? id]));
    const entrants = [...present_ids.values()].map((player_id) => ({ player_id }));
    const so_far = {
      ...league_tables.termsOf(season, [...nights, { at_ms: now.at_ms, results: entrants }]),
      tallies: talliesOf(nights),
      night_count: nights.length,
      presentIdOf: (id: string) => present_ids.get(id) ?? id,
    };
    // A night that was reopened or imported may keep an earlier date, and so not be the season's last.
    const ends_at_ms = tournament.once_ended?.at_ms ?? tournament.history.recorded_at_ms ?? now.at_ms;
    const is_latest = nights.every(({ at_ms }) => at_ms <= ends_at_ms);
    const statements = is_latest ? statementsTonight(tournament, windows, so_far).sort(byInterest) : [];
    const stakes = { basis, rows: tableNow(tournament, so_far), statements };
    latest.set(tournament, stakes);
    return stakes;
  }
}
