import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { present } from '../rules/core/assert.ts';
import { accepted } from '../rules/core/refusal.ts';
import { openTables } from '../rules/seating/seating.ts';
import { VERSION } from '../server/box/version.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM, TERMINAL } from '../venue/core/system-services.ts';
import { Venue } from '../venue/venue.ts';
import { readArguments } from './flags.ts';
import { listen, readListening } from './listen.ts';
import { playSample, SAMPLE_SPAN_MS } from './sample-venue.ts';
import { untilStopped } from './signals.ts';

/** The demo's port is not the real venue's, so that both can run at once. */
const PORT = '8081';
/** The PIN is no secret, since only this machine can reach the demo, and nothing in it is real. */
const ADMIN = { name: 'Demo', pin: '1234', role: 'admin' } as const;

/** Gives the key of a new link for the tournament's first table. */
function linkFirstTable(venue: Venue, tournament_id: string, operator_id: string): string {
  const tournament = accepted(venue.tournaments.find(tournament_id));
  const table = present(openTables(tournament.seating)[0], 'a table');
  const origin = { action_id: REAL_SYSTEM.newId(), operator_id };
  return accepted(venue.audience.table_links.replace(origin, tournament, table.id)).key;
}

/** Serves a throwaway venue. It ignores --data, --host and their variables, so it can't touch real data or face the network. */
export async function demo(args: string[]): Promise<void> {
  const { port = PORT } = readArguments(args, ['port']).flags;
  // Nothing leaves this machine, so the demo needs no certificate.
  const listening = { ...readListening({ host: '127.0.0.1', port }), tls_port: 'none' as const };
  const stopped = untilStopped();
  const folder = mkdtempSync(join(tmpdir(), 'felt-demo-'));
  const store = new Store(folder);
  try {
    // The sample is played in the past, and ends at the real time.
    let passed_ms = 0;
    const now = (): { at_ms: number; instant_ms: number } => {
      const { at_ms, instant_ms } = REAL_SYSTEM.time.now();
      return { at_ms: at_ms - SAMPLE_SPAN_MS + passed_ms, instant_ms: instant_ms + passed_ms };
    };
    const venue = new Venue(store, { ...REAL_SYSTEM, time: { ...REAL_SYSTEM.time, now } });
    const admin = accepted(await venue.access.staff.add({ action_id: REAL_SYSTEM.newId(), operator_id: null }, ADMIN));
    const id = playSample(venue, admin.id, (ms) => (passed_ms += Math.round(ms)));
    const { address, stop } = await listen(venue, listening);
    const key = store.listings.publicKeyOf(id);
    const table_key = linkFirstTable(venue, id, admin.id);
    TERMINAL.print(`Felt ${VERSION} is running at ${address} as a demo. Nothing is kept when it stops.

  The TD's app      ${address}/t/${id}
                    Sign in as ${ADMIN.name}, with the PIN ${ADMIN.pin}
  The TV            ${address}/live/${key}
  A player's phone  ${address}/p/${key}
  A dealer's phone  ${address}/table/${table_key}

Open them side by side in a browser on this machine: a real phone can't reach the demo.
Then report a bust as the dealer, accept it as the TD, and watch the TV. Ctrl-C stops it.
`);
    await stopped;
    await stop();
  } finally {
    store.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
