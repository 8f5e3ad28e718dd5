// Replay one with: SEED=7 npm test -- unit ./tests/api/junk/routes.test.ts
// Search further with SEEDS=50.
import { expect, test } from 'bun:test';
import { readPlayerFile } from '../../../src/formats/spreadsheets/player-file.ts';
import { readSaveFile } from '../../../src/formats/tdt/save-file.ts';
import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { Refusal } from '../../../src/rules/core/refusal.ts';
import { API_ROOT, ENDPOINTS } from '../../../src/server/routes/routes.ts';
import { Download } from '../../../src/server/routing/route.ts';
import { auditFolder } from '../../kit/audit.ts';
import { anOrigin, aVenue } from '../../kit/box.ts';
import { english } from '../../kit/english.ts';
import { nightsIn } from '../../kit/results-file.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { listen } from '../../kit/socket.ts';
import { FILES, junkRequest, partsToSpoil } from './junk-requests.ts';
import { damageBytes, junkHeader, junkInUrl, SEEDS } from './junk-values.ts';
import { createRecords } from './real-records.ts';
import { aWatchedServer } from './watched-server.ts';

const ROUTES_PER_SET_OF_RECORDS = 15;

/** Each such route starts a thread, so it gets less junk here. The file readers get more in a test below. */
const isSlow = ({ route, path }) => (route.upload_bytes || route.reply === Download) && !path.includes('logo');

/** Reads the main views, since junk that was accepted must not break them. */
async function readBack({ box, send }, { path, season_id, readTournament }) {
  const paths = [path, `${path}/activity`, `${path}/cash-up`, `${path}/receipts`, `/seasons/${season_id}`];
  for (const one of [
    ...paths,
    `/public/${readTournament().state.public_key}`,
    '/tournaments',
    '/players',
    '/templates',
  ])
    await send({ method: 'GET', path: one }, box.admin.token);
}

test.each(SEEDS)(
  'SEED=%d: junk sent to any route causes no fault, and what is refused changes nothing',
  async (seed) => {
    await using server = await aWatchedServer();
    const { box, printer, send } = server;
    const random = seededRandom(seed);
    const endpoints = shuffled(ENDPOINTS, random);
    const statuses = [];
    while (endpoints.length > 0) {
      const records = await createRecords(box, printer, random);
      // With screens open, whatever is accepted is also broadcast.
      const { public_key } = records.readTournament().state;
      const screens = [
        await listen(box.admin, `${records.path}/live`),
        await listen(box, `/public/${public_key}/live`),
      ];
      for (const endpoint of endpoints.splice(0, ROUTES_PER_SET_OF_RECORDS)) {
        const spoils = shuffled(partsToSpoil(endpoint), random).slice(0, isSlow(endpoint) ? 2 : undefined);
        for (const [index, spoil] of spoils.entries()) {
          const request = await junkRequest(endpoint, spoil, records, box.venue, random);
          const is_open = endpoint.route.role === 'anyone';
          if (is_open || index < 2) expect((await send(request)) >= 400 || is_open, request.path).toBe(true);
          // Signing out ends the token, which the other routes still need.
          const sender =
            endpoint.path === '/auth/logout' ? await box.signInNewOperator(`Leaving ${index}`, 'admin') : box.admin;
          statuses.push(await send(request, sender.token));
        }
      }
      await readBack(server, records);
      await Promise.all(screens.map((screen) => screen.close()));
    }
    // Junk that was all refused before it reached a route would prove nothing.
    expect(statuses).toEqual(expect.arrayContaining([200, 400, 404, 409]));
    expect({}.polluted).toBeUndefined();
    auditFolder(box.folder);
  },
);

test.each(SEEDS)('SEED=%d: a junk address or method causes no fault, and changes nothing', async (seed) => {
  await using server = await aWatchedServer();
  const random = seededRandom(seed);
  const before = server.version();
  for (let count = 0; count < 100; count++) {
    const path = `${pick(['', '/tournaments', '/public', '/_app'], random)}/${junkInUrl(random)}/${junkInUrl(random)}`;
    const method = pick(['GET', 'GET', 'POST', 'PUT', 'DELETE', 'HEAD', 'OPTIONS', 'PROPFIND'], random);
    const request = { method, path, root: pick(['', '/api', API_ROOT], random), headers: junkHeader(random) };
    await server.send(request, random(2) ? server.box.admin.token : undefined);
  }
  expect(server.version()).toEqual(before);
});

test.each(SEEDS)('SEED=%d: a damaged file is read or refused, and never causes a fault', async (seed) => {
  using box = aVenue();
  const random = seededRandom(seed);
  for (let count = 0; count < 40; count++) {
    for (const file of [FILES.csv, FILES.xlsx]) await readPlayerFile(damageBytes(file, random), 'utf-8', {});
    for (const file of [FILES.results, FILES.xlsx]) await nightsIn(damageBytes(file, random));
    const save = readSaveFile(damageBytes(FILES.tdt, random), 'EUR', english);
    if (!(save instanceof Refusal)) box.venue.importer.import(anOrigin(), { ...save, key: `night ${count}` });
  }
  auditFolder(box.folder);
});

test('a body over the limit of its route is refused, and changes nothing', async () => {
  await using server = await aWatchedServer();
  const { send, box } = server;
  const routes_with_limits = ENDPOINTS.filter(({ path, route }) => route.upload_bytes || path === '/players');
  for (const { method, path, route } of routes_with_limits.filter(({ method }) => method !== 'get')) {
    const body = Buffer.alloc((route.upload_bytes ?? 1024 * 1024) + 1, '[');
    expect([path, await send({ method: method.toUpperCase(), path, body }, box.admin.token)]).toEqual([path, 413]);
  }
});
