// Runs a long simulation: npm run simulate -- --tournaments 10000 --seed 1 [--rare | --large | --events]
// Its files go in TMPDIR. Every action is synced, so a folder in memory is much the quickest, and Linux has one.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LARGE_TOURNAMENTS_PER_VENUE, simulateLargeTournaments } from './large/simulate-large.ts';
import { EVENTS_PER_VENUE, simulateEvents } from './multi-day/simulate-events.ts';
import { commandsNeverAccepted, simulateVenue, TOURNAMENTS_PER_VENUE } from './simulate-venue.ts';

/** A shorter run, such as the replay of one venue, may fairly miss a rare command. */
const ENOUGH_FOR_EVERY_COMMAND = 500;

const { values } = parseArgs({
  options: {
    tournaments: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    rare: { type: 'boolean' },
    large: { type: 'boolean' },
    events: { type: 'boolean' },
  },
});
const [tournaments, first_seed] = [Number(values.tournaments), Number(values.seed)];
if (!Number.isInteger(tournaments) || tournaments < 1 || !Number.isInteger(first_seed))
  throw new Error('Give whole numbers: npm run simulate -- --tournaments 10000 --seed 1');

if (existsSync('/dev/shm')) process.env.TMPDIR ??= '/dev/shm';

/** Chooses what a venue plays, and how many. In an ordinary run, every tenth has events of several days. */
function simulationFor(seed) {
  if (values.large) return [simulateLargeTournaments, LARGE_TOURNAMENTS_PER_VENUE];
  const has_events = values.events || seed % 10 === 0;
  return has_events ? [simulateEvents, EVENTS_PER_VENUE] : [simulateVenue, TOURNAMENTS_PER_VENUE];
}

const tally = new Map();
let failures = 0;
for (let done = 0, seed = first_seed; done < tournaments; seed++) {
  const [simulate, per_venue] = simulationFor(seed);
  const count = Math.min(per_venue, tournaments - done);
  try {
    await simulate({ seed, tournaments: count, seeks_rare: values.rare }, tally);
  } catch (error) {
    failures += 1;
    console.error(`${error.message}\n${error.cause?.stack.match(/^ +at .*/gm)?.join('\n') ?? ''}\n`);
  }
  done += count;
  if (done % 500 < count) console.log(`${done} tournaments, ${failures} failed venues`);
}

// Large tournaments and events use only some of the commands.
const missed = values.large || values.events ? [] : commandsNeverAccepted(tally);
const { user, system } = process.cpuUsage();
for (const name of [...tally.keys()].sort()) console.log(`${String(tally.get(name)).padStart(9)}  ${name}`);
if (missed.length > 0) console.log(`Never accepted: ${missed.join(', ')}`);
console.log(`${tournaments} tournaments, ${failures} failed venues, ${Math.round((user + system) / 1e6)} s of CPU`);
process.exit(failures > 0 || (missed.length > 0 && tournaments >= ENOUGH_FOR_EVERY_COMMAND) ? 1 : 0);
