// Times the player search, and the clock's ticks during an import, each beside a baseline.
import { randomUUID } from 'node:crypto';
import { writeCsv } from '../src/formats/spreadsheets/csv.ts';
import { readPlayerFile } from '../src/formats/spreadsheets/player-file.ts';
import { writeXlsx } from '../src/formats/spreadsheets/xlsx.ts';
import { nameWords, searchWords } from '../src/rules/core/name-matching.ts';
import { Refusal } from '../src/rules/core/refusal.ts';
import { NO_DETAILS, type PlayerDetails } from '../src/rules/players/details.ts';
import { startServer } from '../src/server/server.ts';
import { Store } from '../src/store/store.ts';
import { REAL_SYSTEM } from '../src/venue/core/system-services.ts';
import { Venue } from '../src/venue/venue.ts';
import { ADMIN } from './kit/client.ts';
import { msFor, p99, report } from './kit/figures.ts';
import { nameOf } from './kit/names.ts';
import { scratchFolder } from './kit/processes.ts';

const PLAYERS = 100_000;
const REGULARS = 500;
const QUERIES = 2000;
const ROWS = 10_000;
const SEARCH_TARGET_MS = 10;
const TICK_TARGET_MS = 100;

/** This list records how late each of the ticker's wake-ups was. The ticker is the venue's only user of this timer. */
let late_ms: number[] = [];
const after = (delay_ms: number, callback: () => void): (() => void) => {
  const due_ms = performance.now() + delay_ms;
  return REAL_SYSTEM.time.after(delay_ms, () => {
    late_ms.push(performance.now() - due_ms);
    callback();
  });
};

using folder = scratchFolder();
const store = new Store(folder.path);
const venue = new Venue(store, { ...REAL_SYSTEM, time: { ...REAL_SYSTEM.time, after } });
const server = startServer(venue, { host: '127.0.0.1', port: 0, servePage: () => new Response() });

let token = '';
async function post(path: string, body: object = {}): Promise<{ id: string; token: string; created: number }> {
  const init = {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`${server.address}/api/v1${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json() as ReturnType<typeof post>;
}

function addAtOnce(players: PlayerDetails[]): string[] {
  return store.transaction(() =>
    players.map((player) => {
      const id = randomUUID();
      venue.players.enrol(id, player);
      return id;
    }),
  );
}

/**
 * Returns the p99 time of a search for what a TD types on the way to a name: one letter, two, and so on into the
 * surname.
 */
async function p99Of(count: number, search: (query: string) => unknown): Promise<number> {
  const times_ms = [];
  for (let index = 0; index < count; index++) {
    const query = nameOf((index * 7919) % PLAYERS)
      .split(' ')
      .slice(index % 2)
      .join(' ')
      .slice(0, 1 + (index % 9));
    times_ms.push(await msFor(() => search(query)));
  }
  return p99(times_ms);
}

async function worstTickDuring(work: () => Promise<unknown>): Promise<number> {
  late_ms = [];
  await work();
  await Bun.sleep(150);
  if (late_ms.length === 0) throw new Error('The clock did not tick');
  return Math.max(...late_ms);
}

try {
  venue.access.staff.enrol({ name: ADMIN.name, role: 'admin' }, Bun.password.hashSync(ADMIN.pin, 'bcrypt'));
  ({ token } = await post('/auth/login', ADMIN));
  const names = Array.from({ length: PLAYERS }, (_, index) => nameOf(index));
  const ids = addAtOnce(names.map((name) => ({ name, ...NO_DETAILS })));
  // The clock ticks ten times a second in a level's last ten seconds, so each of these levels lasts only ten seconds.
  const levels = Array.from({ length: 60 }, () => ({
    level_type: 'round',
    game_type: 'nlhe',
    small_blind: 1,
    big_blind: 2,
    duration_seconds: 10,
  }));
  const { id } = await post('/tournaments', { name: 'Bench', template_id: 'standard', config: { levels } });
  await post(`/tournaments/${id}/buy-in-many`, {
    player_ids: ids.filter((_, index) => index % 199 === 0).slice(0, REGULARS),
  });

  const headers = { authorization: `Bearer ${token}` };
  const search_ms = await p99Of(QUERIES, async (q) =>
    (await fetch(`${server.address}/api/v1/players?${new URLSearchParams({ q })}`, { headers })).text(),
  );
  const alone_ms = await p99Of(QUERIES, (q) => venue.directory.search.find(q, 50, 0));
  const folded = names.map((name) => ` ${nameWords(name).join(' ')}`);
  const scan_ms = await p99Of(QUERIES, (query) => {
    const starts = searchWords(query).map((start) => ` ${start}`);
    return folded.filter((words) => starts.every((start) => words.includes(start))).sort();
  });
  const scan: [string, number] = ['scanning the names in memory', scan_ms];
  report({ what: 'Search among 100,000, p99', unit: 'ms', felt: alone_ms, baseline: scan });
  report({
    what: 'The same over HTTP',
    unit: 'ms',
    felt: search_ms,
    baseline: scan,
    target: { under: SEARCH_TARGET_MS },
  });

  const listFrom = (first: number): string[][] => [
    ['Name', 'Email'],
    ...Array.from({ length: ROWS }, (_, index) => [nameOf(first + index), `p${first + index}@example.test`]),
  ];
  const files = { CSV: writeCsv(listFrom(PLAYERS)), xlsx: await writeXlsx('Players', listFrom(PLAYERS + ROWS)) };
  const baseline_file = writeCsv(listFrom(PLAYERS + 2 * ROWS));
  await post(`/tournaments/${id}/clock/start`);
  const at_once_ms = await worstTickDuring(async () => {
    const list = await readPlayerFile(baseline_file, 'utf-8', {});
    if (!(list instanceof Refusal)) addAtOnce(list.players);
  });
  for (const [kind, file] of Object.entries(files)) {
    const sliced_ms = await worstTickDuring(async () => {
      const { created } = await post('/players/import', new Blob([file]));
      if (created !== ROWS) throw new Error(`Only ${created} were imported`);
    });
    report({
      what: `Latest tick, importing 10,000 rows of ${kind}`,
      unit: 'ms',
      felt: sliced_ms,
      baseline: ['CSV in one go', at_once_ms],
      target: { under: TICK_TARGET_MS },
    });
  }
} finally {
  await server.stop();
  store.close();
}
