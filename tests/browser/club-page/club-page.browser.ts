import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Gives the club a season with one night played, and two games to come, of which the first has two places. */
async function aClubsWeek(api) {
  const { id: season_id } = await api.post('/leagues', { name: 'Thursday League', season: { name: 'Spring' } });
  const config = { season_id, points_formula: 'n - r + 1' };
  const { path, player_ids } = await api.tournamentWith(NAMES.slice(0, 5), config, 'Opening Night');
  await api.post(`${path}/clock/start`);
  for (const player_id of player_ids.slice(1)) await api.post(`${path}/bust`, { players: [{ player_id }] });
  const schedule = (name, days, more) =>
    api.post('/tournaments', {
      ...{ name, template_id: 'standard', starts_at_ms: Math.floor(Date.now() / DAY_MS + days) * DAY_MS + 90 * 60_000 },
      config: { ...config, ...more },
    });
  const later = await schedule('Deepstack', 10, {
    sign_up: {},
    guarantee: 100_000,
    rebuy: { price: 2500, chips: 10_000 },
  });
  const { id } = await schedule('Thursday Freezeout', 3, { sign_up: { cap: 2 } });
  return { path: `/tournaments/${id}`, later_path: `/tournaments/${later.id}`, player_ids };
}

test("players sign up from the club's page, a game's link and their own, and end at their seat", async ({ venue }) => {
  const api = await venue.setUp();
  const { path, later_path, player_ids } = await aClubsWeek(api);
  const { public_key } = await api.get(path);
  const counts = async () => (await api.get(path)).sign_ups;

  const td = await venue.openSignedIn('phone', '/');
  await td.getByRole('button', { name: "The club's page" }).click();
  await td.getByRole('button', { name: 'Create the page' }).click();
  await td.getByRole('button', { name: 'Copy the link' }).click();
  await expect(td.getByRole('button', { name: 'Copied' })).toBeVisible();
  await checkLayout(td, 'club-link');
  const club_page = new URL(await td.getByText('/club/').innerText()).pathname;

  // The box takes Zoe's sign-up, but her phone never hears so, and she reloads the page.
  const zoe = await venue.openDevice('phone', { timezoneId: 'Europe/Oslo' });
  await zoe.goto(club_page);
  await expect(zoe.getByText("Times are the venue's (America/Chicago)")).toBeVisible();
  const card = zoe.getByRole('article', { name: 'Thursday Freezeout' });
  await expect(card).toContainText('2 places left');
  await zoe.route('**/sign-ups?', async (route) => {
    const sent = route.request();
    await api.send('POST', `/public/${public_key}/sign-ups`, sent.postDataJSON(), {
      'idempotency-key': sent.headers()['idempotency-key'],
    });
    await route.abort();
  });
  await card.getByRole('button', { name: 'Sign up' }).click();
  await card.getByLabel('Your name').fill('Zoe Hart');
  await card.getByRole('button', { name: 'Sign up' }).click();
  await expect(card).toContainText('Not confirmed yet');
  await expect.poll(counts).toMatchObject({ in_count: 1 });
  await zoe.unrouteAll({ behavior: 'wait' });
  await zoe.reload();
  await expect(card.getByRole('listitem', { name: 'Zoe Hart' }).getByText('In', { exact: true })).toBeVisible();

  await card.getByRole('button', { name: 'Sign up someone else' }).click();
  await card.getByLabel('Name').fill('zoe hart');
  await card.getByRole('button', { name: 'Sign up', exact: true }).click();
  await expect(card.getByRole('alert')).toContainText('from this phone already');
  await card.getByLabel('Name').fill('Yusuf Demir');
  await card.getByRole('button', { name: 'Sign up', exact: true }).click();
  await expect(card).toContainText('Full');
  expect(await counts()).toMatchObject({ in_count: 2, waiting_count: 0 });

  // The staff close the next game's list while her tap is on its way.
  await zoe.route('**/sign-ups?', (route) => api.post(`${later_path}/sign-up/close`).then(() => route.continue()));
  await zoe.getByRole('button', { name: 'Sign up as Zoe Hart' }).click();
  await expect(zoe.getByRole('alert')).toHaveText('Sign-ups for this tournament are closed.');
  await expect(zoe.getByRole('article', { name: 'Deepstack' }).getByRole('button')).toHaveCount(0);
  await zoe.unrouteAll();
  await zoe.getByRole('button', { name: /Opening Night/ }).click();
  await expect(zoe.getByRole('list', { name: 'Places' })).toContainText('Ada Lindqvist');
  await expect(zoe.getByRole('region', { name: 'Results' })).not.toContainText('$');
  await checkScreen(zoe, 'club-results');

  const ada = await venue.openDevice({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  await ada.goto(`/me#${(await api.post(`/players/${player_ids[0]}/link`)).key}`);
  await ada.getByRole('button', { name: 'Join the waiting list as Ada Lindqvist' }).click();
  await expect(ada.getByText('1st on the waiting list')).toBeVisible();
  await checkLayout(ada, 'club-personal');
  await ada.goto(`/p/${public_key}`);
  await expect(ada.getByText('1st on the waiting list')).toBeVisible();
  await expect(ada.getByRole('timer')).toHaveCount(0);
  await expect(ada.getByRole('region', { name: 'The game' })).toContainText('$50');
  await checkScreen(ada, 'club-game');

  // The game is full, so the phone asks first, whether or not it has heard that Ada is waiting.
  await card.getByRole('listitem', { name: 'Yusuf Demir' }).getByRole('button', { name: 'Withdraw' }).click();
  await checkLayout(zoe, 'club-page');
  await card.getByRole('button', { name: 'Give it up' }).click();
  await expect(ada.getByText('In', { exact: true })).toBeVisible();
  await card.getByRole('button', { name: 'Sign up again' }).click();
  await expect(card.getByRole('listitem', { name: 'Yusuf Demir' })).toContainText('1st on the waiting list');
  await zoe.setViewportSize({ width: 1280, height: 900 });
  await checkLayout(zoe, 'club-page');
  await zoe.setViewportSize({ width: 390, height: 844 });

  await api.post(`${later_path}/cancel`);
  await zoe.goto(`/p/${(await api.get(later_path)).public_key}`);
  await expect(zoe.getByText('This game has been cancelled')).toBeVisible();
  await expect(zoe.getByRole('link', { name: "All the club's games" })).toHaveAttribute('href', club_page);

  await api.post(`${path}/plan-start`, { at_ms: Date.now() });
  await expect(ada.getByText(/^Moved from/)).toBeVisible();
  await zoe.goto(`/p/${public_key}`);
  await expect(zoe.getByRole('link', { name: 'Your sign-up: In' })).toBeVisible();
  const { id: zoe_id } = await api.post('/players', { name: 'Zoe Hart' });
  await api.post(`${path}/buy-in`, { player_id: zoe_id });
  await api.post(`${path}/buy-in`, { player_id: player_ids[0] });
  await expect(zoe.getByRole('region', { name: 'You' })).toContainText(/Zoe Hart.*Table 1/s);
  await expect(ada.getByRole('region', { name: 'You' })).toContainText(/Ada Lindqvist.*Table 1/s);
});
