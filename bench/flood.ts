// Measures ticks and a TD's busts while the guest port is flooded, against the same with no flood. The same flood at the
// room's port, which answers on the clocks' thread, shows what the guest port's own thread saves.
import { join } from 'node:path';
import { bustsAndUndos } from './kit/busts-and-undos.ts';
import { Client } from './kit/client.ts';
import { median, msFor, p99, report } from './kit/figures.ts';
import { scratchFolder, startFelt } from './kit/processes.ts';
import { latenessOf, Screens } from './kit/screens.ts';
import { seedLeague } from './kit/seed-league.ts';
import { FREEZEOUT, seedTournament } from './kit/seed-tournament.ts';
import { seed } from './kit/seeder.ts';

const ENTRIES = 200;
const CLOCKS = 20;
/** The flood also reads a finished night and a season of these sizes. Each tap outdates what was cached of them. */
const HISTORY = { entries: 3000, nights: 500, field_size: 40 };
const SECONDS = 10;
/** Measuring starts this long after the flood does, and ends as long before it. */
const MARGIN_SECONDS = 1;
const BETWEEN_TAPS_MS = 40;

interface Times {
  late_ms: number[];
  tap_ms: number[];
}

using folder = scratchFolder();
const { played, others, finished } = seed(folder, (seeder) => ({
  league: seedLeague(seeder, HISTORY.nights, HISTORY.field_size),
  finished: seedTournament(seeder, seeder.players(HISTORY.entries), 1),
  played: seedTournament(seeder, seeder.players(ENTRIES), ENTRIES / 2, {
    ...FREEZEOUT,
    late_registration: {},
    sign_up: {},
  }),
  others: Array.from({ length: CLOCKS - 1 }, () => seedTournament(seeder, seeder.players(20), 10)),
}));
await using server = await startFelt(folder, ['--guest-port', '0', '--trust-proxy', '127.0.0.1']);
const td = await Client.signedIn(server);
const { guest_port } = await td.get<{ guest_port: { address: string } }>('/status');
const club_path = `/club/${(await td.post<{ key: string }>('/club-page/link')).key}`;
const cold_paths = [
  finished.public_path,
  `${finished.public_path}/players`,
  `${club_path}/standings`,
  `${club_path}/records`,
];
using screens = new Screens();
for (const { path } of [played, ...others]) {
  await td.post(`${path}/clock/resume`);
  await screens.open(td, `${path}/live`);
  await Bun.sleep(1000 / CLOCKS);
}
const taps = bustsAndUndos(td, played);

async function measure(seconds: number): Promise<Times> {
  const times: Times = { late_ms: [], tap_ms: [] };
  screens.onMessage = (text) => {
    const late_ms = latenessOf(text, 1000);
    if (late_ms !== undefined) times.late_ms.push(late_ms);
  };
  for (const end_ms = performance.now() + seconds * 1000; performance.now() < end_ms; await Bun.sleep(BETWEEN_TAPS_MS))
    times.tap_ms.push(await msFor(() => taps.next().value.send()));
  screens.onMessage = () => {};
  return times;
}

async function measureInFlood(where: string, { address }: { address: string }): Promise<Times> {
  const args = [new URL(address).port, SECONDS + 2 * MARGIN_SECONDS, played.public_path, ...cold_paths].map(String);
  const flood = Bun.spawn([process.execPath, '--no-orphans', join(import.meta.dir, 'kit/flood.ts'), ...args]);
  await Bun.sleep(MARGIN_SECONDS * 1000);
  const times = await measure(SECONDS);
  console.log(`  ${where} gave these statuses: ${(await new Response(flood.stdout).text()).trim()}`);
  if ((await flood.exited) !== 0) throw new Error('The flood failed');
  return times;
}

function compare(where: string, flooded: Times, quiet: Times, has_targets: boolean): void {
  for (const [what, key] of [
    ['lateness of a tick', 'late_ms'],
    ["a TD's tap", 'tap_ms'],
  ] as const) {
    for (const [name, figure, target] of [
      ['median', median, undefined],
      ['p99', p99, { under: 25 }],
    ] as const) {
      // Lateness is read to the millisecond, and a ratio to zero would say nothing.
      const [felt, baseline] = [Math.max(1, figure(flooded[key])), Math.max(1, figure(quiet[key]))];
      report({
        what: `${where}, ${what}, ${name}`,
        unit: 'ms',
        felt,
        baseline: ['with no flood', baseline],
        target: has_targets ? target : undefined,
      });
    }
  }
}

await measure(2);
const quiet = await measure(SECONDS);
const guest = await measureInFlood('The guest port', guest_port);
// A tick that never came would not be counted as late, so the total is checked.
if (guest.late_ms.length < CLOCKS * (SECONDS - 0.5)) throw new Error('Ticks went missing');
compare('Guest port', guest, quiet, true);
compare("Room's port", await measureInFlood("The room's port", server), quiet, false);
