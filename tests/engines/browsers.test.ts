// The browser suite runs in Chromium. This one night shows that the same pages work in the other two engines.
import { expect, test } from 'bun:test';
import { SETTINGS } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { scratchFolder, serveFelt } from '../kit/felt-process.ts';
import { startFirefox } from './kit/firefox.ts';
import { aLoopbackProxy, BOX_NAME } from './kit/loopback-proxy.ts';
import { Page } from './kit/page.ts';
import { startWebKit } from './kit/webkit.ts';

const PHONE = { width: 390, height: 844 };
const TV = { width: 1280, height: 720 };
const ADMIN = { name: 'Dana', pin: '2468' };
const [WINNER, RUNNER_UP] = ['Ada Lindqvist', 'Ben Okafor'];
const OTHERS = [
  'Cleo Marsh',
  'Dev Patel',
  'Elif Kaya',
  'Finn O’Brien',
  'Greta Voss',
  'Hugo Almeida',
  'Iris Tanaka',
  'Jonas Weber',
  'Søren Holm',
];

async function bustOnPhone(td, { players }, name) {
  const { seat } = players.find((row) => row.name === name);
  await td.tap('Quick actions');
  await td.tap('Bust');
  await td.tap(`${seat} ${name}`);
  await td.keepPicture('bust');
  await td.tap(new RegExp(`^Bust( ${name})?$`));
}

test.concurrent.each([
  ['WebKitGTK', startWebKit],
  ['Firefox', startFirefox],
])('in %s, a TD runs a night to its winner while a TV and a player follow it', async (_, startBrowser) => {
  using folder = scratchFolder();
  await using felt = await serveFelt(folder.path);
  const setup = { key: felt.setup_key, venue: SETTINGS, admin: ADMIN };
  const api = new Client(felt.address, (await new Client(felt.address).post('/setup', setup)).token);
  using proxy = await aLoopbackProxy([felt.port, felt.tls_port]);
  await using browser = await startBrowser(proxy.port);
  const box = `http://${BOX_NAME}:${felt.port}`;

  const td = await Page.open(browser, PHONE, box);
  // The driver accepts the certificate, so the page goes on to HTTPS by itself.
  await td.shows(/Sign in with your name/);
  expect(await td.evaluate(() => location.origin)).toBe(`https://${BOX_NAME}:${felt.tls_port}`);
  await td.typeInto('Name', ADMIN.name);
  for (const digit of ADMIN.pin) await td.tap(digit);
  await td.keepPicture('sign-in');
  await td.tap('Sign in');

  await td.tap('New tournament');
  await td.tap(/^Turbo/);
  await td.shows(/Buy-in/);
  await td.keepPicture('create');
  await td.tap('Create');
  await td.tap('Quick actions');
  const path = `/tournaments/${await td.evaluate(() => location.pathname.split('/').pop())}`;
  const fetchView = () => api.get(path);
  await td.tap('Buy In');
  for (const name of [WINNER, RUNNER_UP]) {
    await td.typeInto(/^Search/, name);
    await td.tap(new RegExp(`^(\\+ )?${name} New player$`));
    await td.keepPicture('buy-in');
    await td.tap(/^Buy in/);
    await td.shows(new RegExp(`${name} Table \\d, seat`));
  }
  await td.tap('Close');
  for (const name of OTHERS) await api.post(`${path}/buy-in`, { player_id: (await api.post('/players', { name })).id });

  const { public_key } = await fetchView();
  const tv = await Page.open(browser, TV, `${box}/live/${public_key}`);
  await tv.shows(/11 players/);
  const player = await Page.open(browser, PHONE, `${box}/p/${public_key}`);
  await player.tap(new RegExp(`^${WINNER}`));
  await td.tap('Start');
  await td.tap('Start anyway');
  for (const page of [td, tv, player]) await page.shows(/\b0?9:\d\d/);
  await player.keepPicture('player');
  await tv.keepPicture('tv');

  const before = await fetchView();
  await bustOnPhone(td, before, WINNER);
  await tv.shows(/Players 10/i);
  await player.shows(/Finished 11th/i);
  await td.tap(/^Undo/);
  await tv.shows(/Players 11/i);
  expect((await fetchView()).players).toEqual(before.players);

  const going_out = before.players.filter(({ name }) => OTHERS.includes(name));
  const bustNext = () => api.post(`${path}/bust`, { players: [{ player_id: going_out.shift().player_id }] });
  while ((await fetchView()).balance?.kind !== 'break') await bustNext();
  await td.shows(/can be broken/);
  await td.keepPicture('overview');
  await td.tap('Break');
  await td.tap('Draw the new seats');
  await tv.shows(/Please move.* Seat \d/i);
  await tv.keepPicture('tv-moves');
  await td.keepPicture('moves');
  await td.tap('Done');
  const { tables, players } = await fetchView();
  expect(tables).toHaveLength(1);
  await player.shows(new RegExp(`${tables[0].name}\\W+Seat ${players.find(({ name }) => name === WINNER).seat}`));

  while (going_out.length > 0) await bustNext();
  await td.shows(/Left 2 /);
  await bustOnPhone(td, await fetchView(), RUNNER_UP);
  await player.shows(new RegExp(`${WINNER} wins`));
  await tv.shows(new RegExp(`Winner ${WINNER}`, 'i'));
  await tv.keepPicture('tv-winner');
  await td.tap('See the results');
  await td.shows(new RegExp(`1st ${WINNER}.* 2nd ${RUNNER_UP}`));
  await td.keepPicture('results');
  await td.window.navigate(`${box}/status`);
  await td.shows(new RegExp(`Address 127.0.0.1:${felt.port}`));
  await td.keepPicture('status');
  expect(browser.pageErrors()).toEqual([]);
});
