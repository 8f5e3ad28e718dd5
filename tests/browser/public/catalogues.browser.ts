import { readdirSync, readFileSync } from 'node:fs';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const CATALOGUES = ['public', 'tv', 'table', 'club', 'rules', 'staff', 'venue'];

function codesIn(catalogue) {
  const folder = new URL(`../../../src/messages/en/${catalogue}/`, import.meta.url);
  return readdirSync(folder).flatMap((name) => Object.keys(JSON.parse(readFileSync(new URL(name, folder), 'utf8'))));
}

/** Starts to note a page's scripts, and gives a function that names the catalogues whose messages they hold. */
function watchCatalogues(page) {
  const scripts = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) scripts.push(response.text());
  });
  return async () => {
    // A built catalogue is an object, so its codes are keys. Code that only uses a message has no colon after its code.
    const source = (await Promise.all(scripts)).join('\n');
    const keys = new Set([...source.matchAll(/[{,]\s*"([\w.]+)":/g)].map(([, key]) => key));
    return CATALOGUES.filter((name) => codesIn(name).some((code) => keys.has(code)));
  };
}

test("TVs and players' phones load the public catalogue, and only what else their page needs", async ({ venue }) => {
  const api = await venue.setUp();
  const { path } = await api.tournamentWith(NAMES.slice(0, 3));
  await api.post(`${path}/clock/start`);
  const { public_key, players, tables } = await api.get(path);
  const table_key = (await api.post(`${path}/table-links`, { table_id: tables[0].id })).key;
  const season = await api.post('/leagues', { name: 'Thursday', season: { name: 'Spring' } });
  const standings_key = (await api.get(`/seasons/${season.id}`)).public_key;
  const personal_key = (await api.post(`/players/${players[0].player_id}/link`, {})).key;

  for (const [address, text, more = []] of [
    [`/live/${public_key}`, 'Find your seat', ['tv']],
    ['/screen', 'go to Screens there', ['tv']],
    [`/plain.html#${public_key}`, 'Players 3 of 3'],
    [`/p/${public_key}`, 'Tap your name'],
    [`/bracket/${public_key}`, 'Round 1 has not been drawn', ['tv', 'club']],
    [`/standings/${standings_key}`, 'No nights yet', ['tv', 'club']],
    [`/me#${personal_key}`, 'This link is yours alone', ['tv', 'club']],
    [`/table/${table_key}`, NAMES[0], ['table']],
    ['/p/gone', 'This link leads to no tournament'],
    ['/no-such-page', 'There is no such page'],
  ]) {
    const page = await venue.openDevice('tablet');
    const catalogues = watchCatalogues(page);
    await page.goto(address);
    await expect(page.getByText(text)).toBeVisible();
    expect(await catalogues(), address).toEqual(['public', ...more]);
    await page.close();
  }
});

test("the staff's app loads no words of the server's, and all its pages in a few files", async ({ venue }) => {
  await venue.setUp();
  const page = await venue.openSignedIn('tablet', 'about:blank');
  const catalogues = watchCatalogues(page);
  await page.goto('/');
  await expect(page.getByText('No tournaments yet')).toBeVisible();
  expect(await catalogues()).toEqual(CATALOGUES.filter((name) => name !== 'venue'));
  const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(files.filter((name) => name.endsWith('.js')).length).toBeLessThan(40);
});
