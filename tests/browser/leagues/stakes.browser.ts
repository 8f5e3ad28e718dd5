import { checkScreen } from '../kit/check-screen.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test("the TV and a player's phone say what is at stake, and follow each bust", async ({ venue }) => {
  const api = await venue.setUp();
  const { id: season_id } = await api.post('/leagues', {
    name: 'Thursday League',
    season: { name: 'Spring', rules: { finalists: 2 } },
  });
  const config = { season_id, points_formula: '10 * position', late_registration: null };
  const bust = ({ path }, player_id) => api.post(`${path}/bust`, { players: [{ player_id }] });
  const first = await api.tournamentWith(NAMES.slice(0, 5), config);
  const [ada, ben, cleo] = first.player_ids;
  await api.post(`${first.path}/clock/start`);
  for (const player_id of first.player_ids.slice(1).reverse()) await bust(first, player_id);
  const tonight = await api.tournamentWith([], config);
  for (const player_id of [ada, ben, cleo]) await api.post(`${tonight.path}/buy-in`, { player_id });
  await api.post(`${tonight.path}/clock/start`);
  const { public_key } = await api.get(tonight.path);

  const phone = await venue.openDevice('phone');
  await phone.setViewportSize({ width: 320, height: 1300 });
  await phone.goto(`/p/${public_key}`);
  await phone.getByRole('button', { name: NAMES[1] }).click();
  await expect(phone.getByRole('button', { name: 'Structure' })).toHaveAttribute('aria-pressed', 'true');
  await phone.getByRole('button', { name: 'League' }).click();
  const lines = phone.getByRole('list', { name: 'At stake tonight' }).getByRole('listitem');
  await expect(lines).toHaveText([
    `An outright win leaves ${NAMES[1]} in the top 2 after this game.`,
    `An outright win leaves ${NAMES[0]} in the lead after this game.`,
    `Outright 2nd or better leaves ${NAMES[0]} in the top 2 after this game.`,
  ]);
  await expect(phone.getByRole('list', { name: 'As it stands' }).locator('[aria-current]')).toContainText(NAMES[1]);
  await checkScreen(phone, 'stakes');

  const tv = await venue.openDevice('tv');
  await tv.goto('/screen');
  const code = await tv.getByRole('main').getByRole('status').innerText();
  await api.post('/screens', { code, name: 'Wall', views: ['standings'] });
  await expect(tv.getByRole('img', { name: 'Still in' })).toHaveCount(3);
  await bust(tonight, ben);
  const lead = `${NAMES[0]} leads the season after this game, whatever happens.`;
  await expect(lines.first()).toHaveText(lead);
  await expect(tv.getByRole('img', { name: 'Still in' })).toHaveCount(2);
  await expect(tv.locator('footer')).toContainText('after this game');
  await checkScreen(tv, 'stakes-standings');
  const clock = await venue.openTv(tonight);
  await expect(clock.locator('footer')).toContainText('after this game');
  await checkScreen(clock, 'stakes-clock');

  await bust(tonight, cleo);
  await expect(tv.getByText('After 2 nights')).toBeVisible();
  await expect(tv.getByRole('listitem').first()).toContainText('80');
  await expect(clock.locator('footer')).not.toContainText('after this game');
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('10 points');
  await phone.getByRole('button', { name: 'League' }).click();
  await expect(phone.getByText('You are 2nd in the season.')).toBeVisible();
  await checkScreen(phone, 'stakes-over');
});
