import { serveWithFlags } from '../../kit/felt-process.ts';
import { freePorts } from '../../kit/nats.ts';
import { checkLayout } from '../kit/check-screen.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const WEEK_MS = 7 * 24 * 60 * 60_000;

test("from home, each players' page works with only what the guest port serves, and shows no surname", async ({
  venue,
}) => {
  const [guest_port] = await freePorts(1);
  const home = `http://localhost:${guest_port}`;
  const { port, tls_port } = venue.server;
  await venue.server.stop();
  const flags = ['--port', port, '--tls-port', tls_port, '--guest-port', guest_port, '--public-url', home];
  venue.server = await serveWithFlags(venue.folder, ...flags.map(String));
  const api = await venue.setUp();
  const { id: season_id } = await api.post('/leagues', { name: 'Thursday League', season: { name: 'Spring' } });
  const config = { season_id, points_formula: 'n - r + 1', sign_up: { cap: 9 } };
  const { path: past, player_ids } = await api.tournamentWith(NAMES.slice(0, 3), config, 'Opening Night');
  await api.post(`${past}/clock/start`);
  for (const player_id of player_ids.slice(1)) await api.post(`${past}/bust`, { players: [{ player_id }] });
  const { path } = await api.tournamentWith([], config);
  for (const player_id of player_ids) await api.post(`${path}/buy-in`, { player_id });
  await api.post(`${path}/clock/start`);
  const next = { name: 'Deepstack', template_id: 'standard', starts_at_ms: Date.now() + WEEK_MS, config };
  const { id: next_id } = await api.post('/tournaments', next);
  const keyOf = async (record) => (await api.get(record)).public_key;

  const td = await venue.openSignedIn('phone', `${path.replace('/tournaments', '/t')}/more`);
  const card = td.getByRole('region', { name: 'TV and phones' });
  const tonight = `/p/${await keyOf(path)}`;
  await expect(card).toContainText(venue.url + tonight);
  await expect(card).toContainText(home + tonight);
  await checkLayout(td, 'guest-links');
  await td.goto('/status');
  await expect(td.getByText(`Links for use at home lead to ${home}`)).toBeVisible();
  await td.getByText('Guest port', { exact: true }).scrollIntoViewIfNeeded();
  await checkLayout(td, 'guest-status');

  const phone = await venue.openDevice('phone', { baseURL: home });
  const refused = [];
  phone.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
  for (const [page, text] of [
    [`/club/${(await api.post('/club-page/link')).key}`, 'Ada L.'],
    [`/standings/${await keyOf(`/seasons/${season_id}`)}`, 'Ada L.'],
    [`/me#${(await api.post(`/players/${player_ids[0]}/link`)).key}`, 'Opening Night'],
    [`/p/${await keyOf(`/tournaments/${next_id}`)}`, '9 places left'],
  ]) {
    await phone.goto(page);
    await expect(phone.getByRole('main')).toContainText(text);
    await expect(phone.getByRole('progressbar')).toHaveCount(0);
    await expect(phone.locator('body')).not.toContainText(/Lindqvist|Okafor|Marsh/);
  }
  await phone.getByRole('button', { name: 'Sign up as Ada L.' }).click();
  await expect(phone.getByText('In', { exact: true })).toBeVisible();
  await phone.goto(tonight);
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('Ada L.');
  await phone.getByRole('button', { name: "I'm out" }).click();
  await phone.getByRole('button', { name: 'Ben O.' }).click();
  await phone.getByRole('button', { name: 'Tell the floor' }).click();
  await phone.getByRole('button', { name: 'Take back' }).click();
  await expect(phone.getByText('Taken back')).toBeVisible();
  // From home, a phone that only says whose it is can't report.
  await phone.getByRole('button', { name: 'Not me' }).click();
  await phone.getByRole('button', { name: 'Ada L.' }).click();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('Seat');
  await expect(phone.getByRole('button', { name: "I'm out" })).toBeHidden();

  await td.goto('/screens');
  await td.getByLabel('On the internet, names appear as').selectOption({ index: 1 });
  await checkLayout(td, 'guest-names');
  await td.getByRole('button', { name: 'Save' }).click();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('Ada Lindqvist');
  expect(refused).toEqual([]);
});
