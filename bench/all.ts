// `npm run bench` runs every benchmark, and `npm run bench -- NAME…` those named. It fails if a target is missed.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { msFor, reportLoad } from './kit/figures.ts';

const BENCHMARKS: Record<string, string> = {
  'fan-out': "From an action's request to the last screen",
  busts: 'The reply to a bust',
  ticks: 'Ticks with 50 tournaments and 5,000 sockets, 100 of them stalled',
  flood: "Ticks and a TD's taps during a flood on the guest port",
  starts: 'From launch to the first answer',
  memory: 'Resident memory',
  taps: 'From a tap to the updated screen, with 1,000 players and the CPU slowed 4×',
  nats: 'Copying through NATS',
  icm: 'ICM, with every player paid',
  players: 'Player search and import',
  books: 'Balances and reports, with ten years of a busy room',
  festival: 'Bagging three flights of 3,000 entries, and drawing the final day',
  standings: 'Standings, statistics and records, with 500 nights and 2,000 players',
};

/** Runs a script in a process of its own, so that no benchmark inherits another's heap or sockets. */
function run(script: string): boolean {
  return Bun.spawnSync([process.execPath, join(import.meta.dir, script)], { stdio: ['ignore', 'inherit', 'inherit'] })
    .success;
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
if (!run('../scripts/build.ts')) process.exit(1);

console.log(`Bun ${Bun.version}, ${process.platform} ${process.arch}, ${cpus().length} cores (${cpus()[0]?.model})`);
for (const name of named.length > 0 ? named : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}: ${BENCHMARKS[name]}`);
  reportLoad(await msFor(() => run(`${name}.ts`) || (process.exitCode = 1)));
}
