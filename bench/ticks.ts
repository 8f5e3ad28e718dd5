// Measures how late ticks reach 5,000 sockets, and compares it with a bare server that sends the same bytes to as many.
import { Client } from './kit/client.ts';
import { median, p99, report } from './kit/figures.ts';
import { scratchFolder, startBare, startFelt } from './kit/processes.ts';
import { latenessOf, Screens, stalledScreen } from './kit/screens.ts';
import { seedTournament } from './kit/seed-tournament.ts';
import { seed } from './kit/seeder.ts';

const CLOCKS = 50;
const READING_EACH = 98;
const STALLED_EACH = 2;
const SECONDS = 10;

/** Spreads the clocks' starts over a second, since nobody starts fifty clocks in one instant. */
async function startInTurn(start: (index: number) => Promise<unknown>): Promise<void> {
  await Promise.all(
    Array.from({ length: CLOCKS }, (_, index) => Bun.sleep((index * 1000) / CLOCKS).then(() => start(index))),
  );
}

async function listen(client: Client, paths: string[]): Promise<{ late_ms: number[]; tick: string }> {
  using stalled = new DisposableStack();
  using screens = new Screens();
  for (const path of paths) {
    for (let count = 0; count < STALLED_EACH; count++) stalled.use(await stalledScreen(client, path));
    await screens.open(client, path, READING_EACH);
  }
  await Bun.sleep(1000);
  const received = { late_ms: [] as number[], tick: '' };
  screens.onMessage = (text) => {
    const late_ms = latenessOf(text, 1000);
    if (late_ms === undefined) return;
    received.late_ms.push(late_ms);
    received.tick = text;
  };
  await Bun.sleep(SECONDS * 1000);
  // A tick that never came would not be counted as late, so the total is checked.
  if (received.late_ms.length < CLOCKS * READING_EACH * (SECONDS - 0.5)) throw new Error('Ticks went missing');
  return received;
}

using folder = scratchFolder();
const tournaments = seed(folder, (seeder) =>
  Array.from({ length: CLOCKS }, () => seedTournament(seeder, seeder.players(100), 50)),
);

await using server = await startFelt(folder);
const admin = await Client.signedIn(server);
await startInTurn((index) => admin.post(`${tournaments[index]?.path}/clock/resume`));
const felt = await listen(
  new Client(admin.root),
  tournaments.map(({ public_path }) => `${public_path}/live`),
);
await server.stop();

await using bare_server = await startBare(folder);
const client = new Client(bare_server.address);
await startInTurn((index) => client.post(`/tick/${index}`, felt.tick));
const bare = await listen(
  client,
  tournaments.map((_, index) => `/live/${index}`),
);

report({
  what: 'Lateness, median',
  unit: 'ms',
  felt: median(felt.late_ms),
  baseline: ['bare ticks', median(bare.late_ms)],
});
report({
  what: 'Lateness, p99',
  unit: 'ms',
  felt: p99(felt.late_ms),
  baseline: ['bare ticks', p99(bare.late_ms)],
  target: { under: 25 },
});
