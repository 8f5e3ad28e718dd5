import { addDays } from '../../../src/rules/calendar/days.ts';
import { tablesOf } from '../../kit/config.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const inChicago = new Intl.DateTimeFormat('sv', {
  timeZone: 'America/Chicago',
  dateStyle: 'short',
  timeStyle: 'short',
});

test('a TD whose phone is in another zone repeats last time, and then plans a series and changes it', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const config = { buy_in: { price: 2750, chips: 15_000 }, tables: tablesOf(6, 8), sign_up: { cap: 9 } };
  const last = await api.tournamentWith(NAMES.slice(0, 2), config, 'Club Night');
  await api.post(`${last.path}/clock/start`);
  await api.post(`${last.path}/bust`, { players: [{ player_id: last.player_ids[0] }] });
  const { today } = await api.get('/venue/business-day');
  const rowsOf = async (wanted) => (await api.get('/tournaments')).items.filter(({ timing }) => timing === wanted);
  const starts = async () => (await rowsOf('scheduled')).map(({ starts_at_ms }) => inChicago.format(starts_at_ms));
  const at = (time, ...days) => days.map((count) => `${addDays(today, count)} ${time}`);
  const page = await venue.openSignedIn('phone', '/', { timezoneId: 'Asia/Tokyo' });
  const td = new StaffDevice(page);

  await test.step('same as last time takes three taps', async () => {
    const taps = await td.tapsFor(async () => {
      for (const name of ['New tournament', /^Same as last time/, 'Create']) await td.tap(name);
    });
    expect(taps).toBe(3);
    await page.waitForURL(/\/t\//);
    const again = await api.get(`/tournaments/${(await rowsOf('now'))[0].id}`);
    expect(again).toMatchObject({ name: 'Club Night', starts_at_ms: null, tables: config.tables });
    expect(again.config).toEqual((await api.get(last.path)).config);
  });

  await test.step("a series starts at the venue's time, on the tables that are in use tonight", async () => {
    await page.goBack();
    await td.tap('New tournament');
    await td.tap(/^Turbo/);
    await td.expandSection('When');
    await expect(page.getByLabel('Date', { exact: true })).toHaveValue(today);
    await page.getByLabel('Date', { exact: true }).fill(addDays(today, 2));
    await page.getByLabel('Repeats').selectOption({ index: 1 });
    await checkScreen(page, 'calendar-new-series');
    await td.tap('Create');
    await expect(td.toast).toContainText('is on the calendar');
    expect(await starts()).toEqual(at('19:30', 2, 9, 16, 23));
    expect((await api.get(`/tournaments/${(await rowsOf('scheduled'))[0].id}`)).tables[0].name).toBe('Table 1');
  });

  await test.step('dates are skipped and moved, and an edit is undone', async () => {
    const dates = page.getByRole('button', { name: /^\w{3}, \w{3} \d/ });
    await dates.nth(1).click();
    await td.tap('Skip this date');
    await expect(td.toast).toContainText('is skipped');
    await dates.nth(2).click();
    await page.getByLabel('Date', { exact: true }).fill(addDays(today, 23));
    await expect(page.getByText('The series has another game on that day.')).toBeVisible();
    await page.getByLabel('Date', { exact: true }).fill(addDays(today, 17));
    await checkScreen(page, 'calendar-date');
    await td.tap('Move');
    await expect(page.getByText(/Moved from/)).toBeVisible();
    await checkScreen(page, 'calendar-series');
    await td.tap('Edit');
    await page.getByLabel('Start time').fill('20:15');
    await td.tap('Save');
    await expect(td.toast).toContainText('is saved');
    expect(await starts()).toEqual([...at('20:15', 2), ...at('19:30', 17), ...at('20:15', 23, 30)]);
    await td.tap('Undo', td.toast);
    await expect(td.toast).toContainText('is as it was');
    await expect.poll(starts).toEqual(at('19:30', 2, 17, 23, 30));
  });

  await test.step('a scheduled game is under Coming up, and asks before it starts early', async () => {
    const [{ id, name }] = await rowsOf('scheduled');
    await api.post(`/tournaments/${id}/buy-in-many`, { player_ids: last.player_ids });
    const tabs = page.getByRole('navigation', { name: 'Tournaments in the room' }).getByRole('link');
    await td.followLink('Back');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Now', 'Coming up', 'Past']);
    await checkScreen(page, 'calendar-list');
    await td.followLink(new RegExp(`${name}.*2 bought in`));
    await expect(page.getByRole('region', { name: 'Scheduled' })).toBeVisible();
    await expect(page.getByRole('timer')).toHaveCount(0);
    await expect(tabs).toHaveCount(0);
    await checkScreen(page, 'calendar-scheduled');
    await td.tap('Start it today');
    await td.tap('Play it today');
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(tabs).toHaveCount(2);
  });
});
