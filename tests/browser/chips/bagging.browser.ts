import { tablesOf } from '../../kit/config.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test('two devices count at once, one of them offline, and the night is bagged and resumed', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 6), { tables: tablesOf(3, 3) });
  const { path } = tournament;
  await api.post(`${path}/clock/start`);
  const { id, players, tables } = await api.get(path);
  const [[ann, bob, cy], [di, ed, flo]] = tables.map((table) =>
    players
      .filter(({ table_id }) => table_id === table.id)
      .sort((a, b) => a.seat - b.seat)
      .map(({ name }) => name),
  );
  const [td, floor] = [
    new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/tables`)),
    new StaffDevice(await venue.openSignedIn('tablet', `/t/${id}/tables/counts`)),
  ];
  const tv = await venue.openTv(tournament);
  const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
  const type = async ({ page }, ...counts) => {
    for (const count of counts) {
      await page.keyboard.insertText(count);
      await page.keyboard.press('Enter');
    }
  };

  await test.step('a table takes one tap and then typing, while another device is in the middle of a figure', async () => {
    await field(floor, di).fill('1.');
    await td.tap('Count the chips at Table 1');
    await td.page.keyboard.insertText('35k');
    await td.tap('Next seat');
    await type(td, '12.5');
    await expect(td.sheet).toContainText('whole number');
    await checkScreen(td.page, 'count-table');
    await field(td, bob).fill('12,500');
    await field(td, bob).press('Enter');
    await type(td, '12500');
    await expect(td.sheet).toBeHidden();
    await expect(field(floor, cy)).toHaveValue('12,500');
    await expect(field(floor, di)).toBeFocused();
    await expect(field(floor, di)).toHaveValue('1.');
    await field(floor, di).clear();
  });

  await test.step('the leaders say how much of the field they cover', async () => {
    await floor.tap('Chip leaders');
    await expect(floor.page.getByText('3 of 6 counted · as of just now')).toBeVisible();
    await expect(floor.page.getByRole('listitem').filter({ hasText: ann })).toContainText('35,000');
    await checkScreen(floor.page, 'count-leaders');
  });

  await test.step('bagging asks for a pause, and for counts since then', async () => {
    await td.tap('More for the tables');
    await td.followLink(/^Bag the chips/);
    await floor.followLink('Bag');
    await td.tap('Pause');
    await expect(td.page.getByText('0 of 6 counted')).toBeVisible();
    await checkScreen(td.page, 'bag-uncounted');
    await td.tap('Keep 3 earlier');
    await floor.page.context().setOffline(true);
    await field(floor, di).click();
    await type(floor, '30k', '20k', '9900');
    await expect(floor.page.getByRole('listitem').getByText('Waiting to be sent')).toHaveCount(3);
    await expect(field(floor, flo)).toHaveValue('9,900');
    await floor.page.context().setOffline(false);
    await expect(td.page.getByText('That is 100 fewer than the chips in play.')).toBeVisible();
    await checkScreen(floor.page, 'bag-counted');
    await td.tap('Bag 6 players');
    await expect(td.header).toContainText('Bagged');
  });

  await test.step('a bag is corrected, and the room and the slips say when play resumes', async () => {
    await field(td, ed).fill('20100');
    await field(td, ed).press('Enter');
    await expect(td.toast).toContainText('corrected up by 100');
    await checkScreen(td.page, 'bagged');
    await expect(tv.getByRole('region', { name: 'Chip leaders' })).toContainText('20,100');
    await checkScreen(tv, 'bagged-tv');
    await td.tap('Resume time');
    await td.tap('Save');
    await expect(tv.getByText(/^Play resumes on/)).toBeVisible();
    await td.followLink('Slips');
    await expect(td.page.getByRole('listitem').filter({ hasText: ed })).toContainText(/Table 2.*Play resumes.*20,100/s);
    await checkScreen(td.page, 'slips');
  });

  await floor.page.goto(`/t/${id}`);

  await expect(floor.page.getByText(/^A bag was corrected/)).toBeVisible();
  await expect(floor.page.getByText(/^Chips were counted/)).toHaveCount(0);
  await checkScreen(floor.page, 'bagged-overview');
  await floor.tap('Resume');
  await expect.poll(() => api.get(path)).toMatchObject({ status: 'running', chips_in_play: 120_000 });
});
