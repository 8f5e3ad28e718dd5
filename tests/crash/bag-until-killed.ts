// Bags a flight in a folder, and has its own process killed just before the final day's row is written.
import { writeSync } from 'node:fs';
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { accepted } from '../../src/rules/core/refusal.ts';
import { Store } from '../../src/store/store.ts';
import { REAL_SYSTEM } from '../../src/venue/core/system-services.ts';
import { Venue } from '../../src/venue/venue.ts';
import { beforeWritingTo } from '../api/multi-day/kit.ts';

const { folder, flight_id, final_id, counts } = JSON.parse(process.argv[2]);
const store = new Store(folder);
const { tournaments } = new Venue(store, REAL_SYSTEM);
const flight = accepted(tournaments.find(flight_id));

beforeWritingTo(store, final_id, () => {
  // The flight's last row, as the open transaction has it, shows the test where the kill fell.
  writeSync(1, store.journal.actionsOf(flight_id).at(-1).command);
  process.kill(process.pid, 'SIGKILL');
});
const call = { name: 'bag', command: COMMANDS.bag, input: COMMANDS.bag.input.parse({ counts }) };
accepted(tournaments.perform(flight, call, { action_id: 'bagging', operator_id: null }));
