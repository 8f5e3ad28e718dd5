import { aBreak, aFee, round } from '../../kit/config.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

// With 100,000 chips, play should end with level 9, which is 110 minutes after the break begins.
const LEVELS = [100, 200, 300, 400, 600, 1000, 1500, 2000, 3000, 4000, 6000]
  .map((big_blind) => round(1200, big_blind))
  .toSpliced(4, 0, aBreak(600));
const OFFER = 'Running 25 minutes late: make levels 5 to 11 fifteen minutes';

test('a night that runs late is offered one fix at the break, which can be undone, put off and asked for', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const config = { levels: LEVELS, buy_in: aFee(100, { chips: 10_000 }), late_registration: null };
  const { id, path } = await api.tournamentWith(NAMES.slice(0, 10), config);
  await api.post(`${path}/clock/start`);
  const { server_time_ms } = await api.post(`${path}/clock/jump`, { level: 4 });
  const { time_zone: timeZone } = await api.get('/venue');
  const timeIn = (minutes) =>
    new Date(server_time_ms + minutes * 60_000).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page } = td;
  const offer = page.getByRole('region', { name: OFFER });
  const forecast = page.getByRole('button', { name: /^Out by/ });
  await expect(page.getByRole('region', { name: 'Players' })).toBeVisible();
  await expect(forecast).toBeHidden();

  await td.openTab('More');
  await td.tap('Finishing time');
  await td.sheet.getByLabel('Out by').fill(timeIn(-30));
  await expect(td.sheet).toContainText(/That allows 23 h \d+ min of play/);
  await td.sheet.getByLabel('Out by').fill(timeIn(86));
  await td.tap('Save');
  await expect(td.toast).toContainText(/Out by \d+:\d\d/);
  await td.openTab('Overview');
  await expect(forecast).toContainText('Running late');
  await checkScreen(page, 'finish-offer');
  await td.tap('Shorten them', offer);
  await expect(td.toast).toContainText('Levels 5 to 11 were cut to 15 minutes.');
  await expect(forecast).toContainText('Tight');
  await td.tap('Undo', td.toast);
  await td.tap('Not now', offer);
  await expect(offer).toBeHidden();

  await page.setViewportSize({ width: 320, height: 640 });
  await forecast.scrollIntoViewIfNeeded();
  await checkLayout(page, 'finish-line');
  await forecast.click();
  await expect(offer).toBeVisible();
  await checkScreen(page, 'finish-sheet');
  await td.tap('Shorten them');
  await expect(td.sheet).toBeHidden();
  expect((await api.get(path)).config.levels[5].duration_seconds).toBe(900);
});
