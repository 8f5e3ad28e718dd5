// Times the bagging of three flights of 3,000 entries and the final day's seat draw, beside another tournament's clock.
import { Client } from './kit/client.ts';
import { msFor, report } from './kit/figures.ts';
import { scratchFolder, startBare, startFelt } from './kit/processes.ts';
import { Screens } from './kit/screens.ts';
import { KNOCKOUT, seedPlay, tablesFor } from './kit/seed-tournament.ts';
import { seed } from './kit/seeder.ts';
import { latestTickDuring, startClock } from './kit/ticking-clock.ts';

const FLIGHTS = ['1A', '1B', '1C'];
const ENTRIES = 3000;
const BAGS = 450;
/** Each flight has this many of the players of the one before it, and some of them bag twice. */
const BACK_AGAIN = 600;

using folder = scratchFolder();
const { flights, final } = seed(folder, (seeder) => {
  const step = ENTRIES - BACK_AGAIN;
  const player_ids = seeder.players(step * FLIGHTS.length + BACK_AGAIN);
  const event = seeder.event(FLIGHTS, { ...KNOCKOUT, guarantee: 50_000_000, tables: tablesFor(ENTRIES) });
  return {
    flights: event.flights.map((flight, at) =>
      seedPlay(seeder, flight, player_ids.slice(at * step, at * step + ENTRIES), BAGS),
    ),
    final: { path: `/tournaments/${event.final.id}`, public_path: `/public/${event.final.public_key}` },
  };
});

await using server = await startFelt(folder);
await using bare_server = await startBare(folder);
const admin = await Client.signedIn(server);
const bare = new Client(bare_server.address);
using watching = new Screens();
for (const { path, public_path } of [...flights, final]) {
  await watching.open(admin, `${path}/live`);
  await watching.open(new Client(admin.root), `${public_path}/live`);
}
using clock = await new Screens().open(admin, await startClock(admin));
const idle_ms = await latestTickDuring(clock, () => Bun.sleep(2000));

async function time(what: string, path: string, body: object): Promise<void> {
  let took_ms = 0;
  const late_ms = await latestTickDuring(clock, async () => (took_ms = await msFor(() => admin.post(path, body))));
  const bare_ms = await msFor(() => bare.post('/commit', body));
  report({ what, unit: 'ms', felt: took_ms, baseline: ['bare commit', bare_ms], target: { under: 1000 } });
  const baseline: [string, number] = ['with nothing to do', idle_ms];
  report({ what: "  The other clock's latest tick", unit: 'ms', felt: late_ms, baseline, target: { under: 50 } });
}

await bare.post('/commit');
for (const [at, { path, tables }] of flights.entries()) {
  const counts = tables
    .flat()
    .map((player_id, seat) => ({ player_id, chips: 200_000 + (seat % 2 ? seat : -seat) * 100 }));
  await time(`Bagging flight ${FLIGHTS[at]}`, `${path}/bag`, { counts });
}
await time('Drawing the final day', `${final.path}/redraw`, {});

const { players } = await admin.get<{ players: { seat: number | null }[] }>(final.path);
if (players.length < 2 * BAGS || players.some(({ seat }) => seat === null))
  throw new Error('The final day is not seated');
console.log(`  ${players.length} players have seats`);
