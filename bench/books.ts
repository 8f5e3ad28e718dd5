// Times players' balances and a year's report in a room with ten years of books, each beside a baseline.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, type DayRange } from '../src/rules/calendar/days.ts';
import type { Takings } from '../src/rules/reports/takings-schema.ts';
import { DATA_FILE, openToRead } from '../src/store/files/data-file.ts';
import { Store } from '../src/store/store.ts';
import { REAL_SYSTEM } from '../src/venue/core/system-services.ts';
import { Venue } from '../src/venue/venue.ts';
import { Client } from './kit/client.ts';
import { median, msFor, p99, report } from './kit/figures.ts';
import { nameOf } from './kit/names.ts';
import { scratchFolder, startFelt } from './kit/processes.ts';
import { Screens } from './kit/screens.ts';
import { NIGHTS_A_YEAR, PLAYERS, seedBooks } from './kit/seed-books.ts';
import { latestTickDuring, startClock } from './kit/ticking-clock.ts';
import { SETTINGS } from './kit/seeder.ts';

const NIGHTS = Number(process.env.NIGHTS ?? 10 * NIGHTS_A_YEAR);
const SEARCHES = 2000;
const REQUESTS = 5;

using scratch = scratchFolder();
const folder = { ...scratch, path: process.env.BOOKS_DIR ?? scratch.path };
const data_file = join(folder.path, DATA_FILE);

function askFile(sql: string, ...values: number[]): number[] {
  using db = openToRead(data_file);
  return db
    .query(sql)
    .values(...values)
    .flat() as number[];
}

async function timeBalances(): Promise<void> {
  const store = new Store(folder.path);
  const { directory, books } = new Venue(store, REAL_SYSTEM);
  const [search_ms, balances_ms]: [number[], number[]] = [[], []];
  for (let index = 0; index < SEARCHES; index++) {
    const typed = nameOf((index * 7919) % PLAYERS).slice(0, 1 + (index % 3));
    let ids: string[] = [];
    search_ms.push(await msFor(() => (ids = directory.search.find(typed, 50, 0).map(({ id }) => id))));
    balances_ms.push(await msFor(() => books.balances.of(ids, SETTINGS.currency)));
  }
  store.close();
  const usual: [string, number] = ['the search itself', median(search_ms)];
  report({ what: 'What balances add to a search, median', unit: 'ms', felt: median(balances_ms), baseline: usual });
  const baseline: [string, number] = ['the search itself', p99(search_ms)];
  report({
    what: 'What balances add to a search, p99',
    unit: 'ms',
    felt: p99(balances_ms),
    baseline,
    target: { under: 2 },
  });
}

/** Sums a year's lines with one statement. The report must come to the same, so that a wrong one is never timed. */
async function bareSumOf({ from, to }: DayRange): Promise<{ net: number | undefined; baseline: [string, number] }> {
  const sql =
    "SELECT sum(amount) FROM money_lines WHERE at_ms >= ? AND at_ms < ? AND method IN ('cash', 'card', 'transfer')";
  let net: number | undefined;
  const ms = await msFor(() => ([net] = askFile(sql, Date.parse(from), Date.parse(addDays(to, 1)))));
  return { net, baseline: ['one bare sum', ms] };
}

async function timeYear(admin: Client, name: string, year: DayRange): Promise<void> {
  const query = new URLSearchParams({ ...year });
  const { net, baseline } = await bareSumOf(year);
  const times_ms = [];
  for (let count = 0; count < REQUESTS; count++) {
    times_ms.push(
      await msFor(async () => {
        const { figures } = await admin.get<Takings>(`/reports/takings?${query}`);
        if (figures.net.amount !== net) throw new Error(`The report has ${figures.net.amount}, and the lines ${net}`);
      }),
    );
  }
  report({
    what: `The ${name} year's report, slowest`,
    unit: 'ms',
    felt: Math.max(...times_ms),
    baseline,
    target: { under: 1000 },
  });
  const list_ms = await msFor(() => admin.get(`/reports/takings/items?${query}&figure=in`));
  report({ what: 'Its receipts, first page', unit: 'ms', felt: list_ms, baseline });
}

async function timeAllYears(admin: Client, years: DayRange): Promise<void> {
  const { net, baseline } = await bareSumOf(years);
  const felt = await msFor(async () => {
    const { figures } = await admin.get<Takings>(`/reports/takings?${new URLSearchParams({ ...years })}`);
    if (figures.net.amount !== net) throw new Error(`The report has ${figures.net.amount}, and the lines ${net}`);
  });
  report({ what: 'The report of all the years', unit: 'ms', felt, baseline });
}

if (!existsSync(data_file))
  console.log(`  Seeded in ${Math.round((await msFor(() => seedBooks(folder.path, NIGHTS))) / 1000)} s`);
const [nights, receipts, first_ms = 0] = askFile(
  "SELECT count(*), (SELECT count(*) FROM receipts), min(created_at_ms) FROM listings WHERE status = 'completed'",
);
console.log(`  ${nights} nights, ${receipts} receipts, ${Math.round(Bun.file(data_file).size / 1e6)} MB`);
await timeBalances();

await using server = await startFelt(folder);
const admin = await Client.signedIn(server);
using screen = await new Screens().open(admin, await startClock(admin));

const dayOf = (at_ms: number): string => new Date(at_ms).toISOString().slice(0, 10);
const [oldest, today] = [dayOf(first_ms), (await admin.get<{ today: string }>('/venue/business-day')).today];
const latest = { from: addDays(today, -365), to: addDays(today, -1) };
const began_ms = performance.now();
const busy_ms = await latestTickDuring(screen, async () => {
  await timeYear(admin, 'latest', latest);
  await timeYear(admin, 'oldest', { from: oldest, to: [addDays(oldest, 364), latest.to].sort()[0]! });
  await timeAllYears(admin, { from: oldest, to: latest.to });
  const url = `${admin.root}/reports/takings/export?${new URLSearchParams(latest)}`;
  const export_ms = await msFor(async () => {
    const response = await fetch(url, { headers: { authorization: `Bearer ${admin.token}` } });
    if (!response.ok) throw new Error(await response.text());
    await response.bytes();
  });
  report({
    what: "The latest year's workbook",
    unit: 'ms',
    felt: export_ms,
    baseline: (await bareSumOf(latest)).baseline,
  });
});
const took_ms = performance.now() - began_ms;
const idle_ms = await latestTickDuring(screen, () => Bun.sleep(took_ms));
report({
  what: 'Latest tick, during all of those',
  unit: 'ms',
  felt: busy_ms,
  baseline: ['with no report', idle_ms],
  target: { under: 100 },
});
