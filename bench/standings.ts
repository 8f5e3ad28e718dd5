// Times a season's standings and live stakes, a player's statistics and the club's records with nothing cached, at three sizes.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { accepted } from '../src/rules/core/refusal.ts';
import { SeasonRules, type Season } from '../src/rules/leagues/season.ts';
import { DATA_FILE } from '../src/store/files/data-file.ts';
import { Store } from '../src/store/store.ts';
import { REAL_SYSTEM } from '../src/venue/core/system-services.ts';
import { Venue } from '../src/venue/venue.ts';
import { median, msFor, report } from './kit/figures.ts';
import { scratchFolder } from './kit/processes.ts';
import { LEAGUE_PLAYERS, seedLeague } from './kit/seed-league.ts';
import { seed } from './kit/seeder.ts';

const SIZES = [
  { nights: 50, field: 40 },
  { nights: 500, field: 40 },
  { nights: 500, field: 200 },
];
const RUNS = 9;
const TARGET_MS = 100;
const DROPPED = 5;

const BARE_SUM = `SELECT player_id, round(sum(points), 2) AS points, count(*) AS nights FROM appearances
  WHERE place NOT NULL GROUP BY player_id ORDER BY 2 DESC`;

interface Leader {
  player_id: string;
  points: number;
  nights: number;
}

interface Job {
  what: string;
  rules?: Partial<SeasonRules>;
  /** The reply must agree with the bare sum about the leader, so that a wrong one is never timed. */
  work: (venue: Venue, season: Season, leader: Leader) => { reply: object; is_right: boolean };
}

const staffStandings: Job['work'] = ({ club }, season, { player_id, points }) => {
  const reply = club.season_views.staff(season);
  return { reply, is_right: reply.table.rows.some((row) => row.player_id === player_id && row.points === points) };
};

const JOBS: Job[] = [
  { what: `The staff's standings, dropping ${DROPPED} nights`, rules: { drop_worst: DROPPED }, work: staffStandings },
  {
    what: 'The public standings, with a points bounty too',
    rules: { drop_worst: DROPPED, points_bounty: { on: 'leader', points: 5 } },
    work({ club }, { public_key }, { points }) {
      const reply = accepted(club.season_views.public(public_key, club.disclosures.to('guest')));
      return { reply, is_right: reply.rows.some((row) => row.points === points) };
    },
  },
  { what: 'Standings by the best 10 nights', rules: { scoring: 'best' }, work: staffStandings },
  {
    what: 'Standings by a formula',
    rules: { scoring: 'formula', formula: 'sum(top(10, scores)) + count(scores)' },
    work: staffStandings,
  },
  {
    what: 'Live stakes at a final table',
    rules: { drop_worst: DROPPED, finalists: 12 },
    work({ club, tournaments }, _season, { player_id }) {
      const reply = club.stakes.view(tournaments.inTheRoom()[0]!, club.disclosures.to('room'));
      return { reply, is_right: reply.statements.some((statement) => statement.player_id === player_id) };
    },
  },
  {
    what: "A regular's statistics",
    work({ club }, _season, { player_id, nights }) {
      const reply = club.statistics.ofPlayer(player_id, {}, 'full');
      return { reply, is_right: reply.nights === nights };
    },
  },
  {
    what: "The club's records",
    work({ club }, _season, { nights }) {
      const reply = club.statistics.records();
      return { reply, is_right: reply.some(({ kind, value }) => kind === 'nights' && value === nights) };
    },
  },
];

async function medianMsFor(prepare: () => () => unknown): Promise<number> {
  const times_ms = [];
  for (let run = 0; run < RUNS; run++) times_ms.push(await msFor(prepare()));
  return median(times_ms);
}

/** Reports each job, and gives the time of them all. */
async function timeJobs(folder: string): Promise<number> {
  const store = new Store(folder);
  const bareSum = (): Leader => store.file.db.query<Leader, []>(BARE_SUM).all()[0]!;
  const [leader, bare_ms] = [bareSum(), await medianMsFor(() => bareSum)];
  let total_ms = 0;
  for (const { what, rules, work } of JOBS) {
    const season = { ...store.leagues.seasons()[0]!, rules: SeasonRules.parse(rules ?? {}) };
    store.transaction(() => store.leagues.saveSeason(season));
    const felt = await medianMsFor(() => {
      // A new venue has nothing cached, not even the names.
      const venue = new Venue(store, REAL_SYSTEM);
      return () => {
        const { reply, is_right } = work(venue, season, leader);
        if (!is_right) throw new Error(`${what}: the figures differ from the bare sum`);
        return JSON.stringify(reply);
      };
    });
    report({ what, unit: 'ms', felt, baseline: ['one bare sum', bare_ms], target: { under: TARGET_MS } });
    total_ms += felt;
  }
  store.close();
  return total_ms;
}

using scratch = scratchFolder();
let smaller: { results: number; total_ms: number } | undefined;
for (const { nights, field } of SIZES) {
  const path = join(process.env.STANDINGS_DIR ?? scratch.path, `${nights}-of-${field}`);
  mkdirSync(path, { recursive: true });
  if (!existsSync(join(path, DATA_FILE))) seed({ ...scratch, path }, (seeder) => seedLeague(seeder, nights, field));
  console.log(`  ${nights} nights of ${field}, among ${LEAGUE_PLAYERS} players`);
  const [results, total_ms] = [nights * field, await timeJobs(path)];
  if (smaller)
    report({
      what: `All of those, with ${results / smaller.results} times the results`,
      unit: 'ms',
      felt: total_ms,
      baseline: ['the size before', smaller.total_ms],
      target: { times: results / smaller.results },
    });
  smaller = { results, total_ms };
}
