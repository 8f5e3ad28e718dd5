import { z } from 'zod';
import { withoutImplied, type Statement } from '../../rules/leagues/stakes/statements.ts';
import type { Season } from '../../rules/leagues/season.ts';
import { scoredNightsOf, talliesOf } from '../../rules/leagues/tally.ts';
import { flightRecordsIn } from '../../rules/multi-day/ranking.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { publicName } from '../../rules/players/public-name.ts';
import { windowsAt, type Windows } from '../../rules/tournament/entries/cut-offs.ts';
import { readingAt, type Tournament } from '../../rules/tournament/tournament.ts';
import { hasStakes, statementsTonight, tableNow, type LiveRow } from '../../rules/views/leagues/tonight.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { ResultsCache } from '../core/results-cache.ts';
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
        top: z
          .int()
          .describe("After this game they are among this many at the season's top, and tied with nobody below"),
        place: z.int().nullable().describe('If every place that their finish covers is this or better. Null for any'),
      }),
    )
    .describe('Each holds however the night goes on. Those of the player who was asked for come first'),
  phase: z
    .enum(['entry', 'play', 'over'])
    .describe('Nothing can be said during `entry`, while players can still buy in'),
  night: z.int().describe("The game's number in its season"),
  finalists: z.int().nullable(),
  rows: z
    .array(NamedRow)
    .describe(
      'The top of the table, with each player who is still in as the next one out. Once the game is over, as it left the table',
    ),
  own_row: NamedRow.nullable().describe('That of the player who was asked for'),
});
export type StakesView = z.infer<typeof StakesView>;

const NO_STAKES: StakesView = { statements: [], phase: 'play', night: 0, finalists: null, rows: [], own_row: null };

interface Stakes extends Pick<StakesView, 'phase' | 'night'> {
  rows: LiveRow[];
  statements: Statement[];
}

interface LiveStakesDeps {
  league_records: LeagueRecords;
  league_tables: LeagueTables;
  calendar: Calendar;
  players: Players;
  time: Time;
  /** Each season's item has the latest stakes of its nights, each with all of the night that they were worked out from. */
  cache: ResultsCache<WeakMap<Tournament, { basis: string; stakes: Stakes }>>;
}

/** What is still to play for is more news than what is settled. */
function byInterest(a: Statement, b: Statement): number {
  return a.top - b.top || Number(a.place === null) - Number(b.place === null);
}

/** Says what a night means for its season. It works only when a screen asks, and at most once for each action. */
export class LiveStakes {
  constructor(private readonly deps: LiveStakesDeps) {}

  view(tournament: Tournament, { names, shows_membership }: Disclosure, player_id?: string): StakesView {
    const { league_records, players } = this.deps;
    const season = league_records.seasons().find(({ id }) => id === tournament.config.season_id);
    if (!season || !hasStakes(tournament)) return NO_STAKES;
    const stakes = this.#stakesOf(tournament, season);
    const own_id = player_id === undefined ? undefined : players.find(player_id)?.id;
    const isOwn = (item: { player_id: string }): boolean => item.player_id === own_id;
    const named = <Item extends { player_id: string }>(item: Item): Item & { name: string } => ({
      ...item,
      name: publicName(players.find(item.player_id) ?? { name: '', nickname: null }, names),
    });
    const rows =
      season.rules.members_only && !shows_membership ? stakes.rows.filter(({ rank }) => rank !== null) : stakes.rows;
    const statements = this.#isAlone(tournament, season)
      ? stakes.statements.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
      : [];
    return {
      statements: statements.slice(0, STATEMENTS_SHOWN).map(named),
      phase: stakes.phase,
      night: stakes.night,
      finalists: season.rules.finalists,
      rows: rows.slice(0, ROWS_SHOWN).map(named),
      own_row: rows.filter(isOwn).map(named)[0] ?? null,
    };
  }

  /** Another of today's games may finish first, even if nobody is in it yet, and change anyone's score. */
  #isAlone(tournament: Tournament, season: Season): boolean {
    const { league_records, calendar } = this.deps;
    const harmless_ids = [tournament.id, ...league_records.markedIn(season.id, 'is_outside_standings')];
    return calendar
      .unfinished('now')
      .every(({ id, season_id }) => season_id !== season.id || harmless_ids.includes(id));
  }

  #stakesOf(tournament: Tournament, season: Season): Stakes {
    const { calendar, time, cache } = this.deps;
    // A cut-off can pass, and a membership can lapse, with no action to mark it.
    const windows = windowsAt(tournament, readingAt(tournament, time.now()));
    const basis = JSON.stringify([tournament.seq, windows, calendar.today().day]);
    const latest = cache.get(season.id, () => new WeakMap());
    const cached = latest.get(tournament);
    if (cached?.basis === basis) return cached.stakes;
    const stakes = tournament.results ? this.#afterPlay(tournament, season) : this.#inPlay(tournament, season, windows);
    latest.set(tournament, { basis, stakes });
    return stakes;
  }

  #afterPlay({ id }: Tournament, season: Season): Stakes {
    const table = this.deps.league_tables.tableAfter(season, id, () => '');
    const rows = (table?.rows ?? []).map(({ player_id, rank, movement, figure }) => ({
      player_id,
      rank,
      movement,
      score: figure,
      is_still_in: false,
    }));
    return { phase: 'over', night: table?.nights.length ?? 0, rows, statements: [] };
  }

  #inPlay(tournament: Tournament, season: Season, windows: Windows): Stakes {
    const { league_tables, players, time } = this.deps;
    const now = time.now();
    const nights = league_tables.nightsOf(season.id);
    const entered_ids = [...tournament.field.player_ids, ...flightRecordsIn(tournament).keys()];
    const present_ids = new Map(entered_ids.map((id) => [id, players.find(id)?.id ?? id]));
    const entrants = [...present_ids.values()].map((player_id) => ({ player_id }));
    const so_far = {
      ...league_tables.termsOf(season, [...nights, { at_ms: now.at_ms, results: entrants }]),
      tallies: talliesOf(nights),
      night_count: nights.length,
      scored_nights: scoredNightsOf(nights),
      presentIdOf: (id: string) => present_ids.get(id) ?? id,
    };
    // A night that was reopened or imported may keep an earlier date, and so not be the season's last.
    const ends_at_ms = tournament.once_ended?.at_ms ?? tournament.history.recorded_at_ms ?? now.at_ms;
    const is_latest = nights.every(({ at_ms }) => at_ms <= ends_at_ms);
    const statements = is_latest ? withoutImplied(statementsTonight(tournament, windows, so_far)).sort(byInterest) : [];
    const phase = windows.buy_in === 'closed' ? 'play' : 'entry';
    return { phase, night: nights.length + 1, rows: tableNow(tournament, so_far), statements };
  }
}
