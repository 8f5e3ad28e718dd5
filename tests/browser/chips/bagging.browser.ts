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
    expect(await td.tapsFor(() => td.tap('Count the chips at Table 1'))).toBe(1);
    await td.page.keyboard.insertText('35');
    await td.tap('Add 000');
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
    await expect(td.sheet.getByRole('link')).toHaveText(['Chip counts']);
    await expect(floor.page.getByRole('link', { name: 'Bag' })).toHaveCount(0);
    // A regular tournament's screens have no way to this page.
    for (const { page } of [td, floor]) await page.goto(`/t/${id}/tables/bag`);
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
    await field(td, ann).fill('3500000');
    await td.tap('Bag 6 players');
    await expect(td.toast).toContainText('Check the gap again');
    await expect(td.page.getByRole('listitem').filter({ hasText: ann })).toContainText('more than all the chips');
    await expect(td.page.getByRole('button', { name: 'Bag with 3,464,900 too many' })).toBeVisible();
    await checkScreen(td.page, 'bag-large-gap');
    await field(td, ann).fill('35k');
    await field(td, ann).press('Enter');
    await expect(field(floor, ann)).toHaveValue('35,000');
    await floor.page.context().setOffline(true);
    await field(floor, flo).click();
    await type(floor, '9000');
    await td.tap('Bag 6 players');
    await expect(td.header).toContainText('Bagged');
  });

  await test.step('a bag is corrected, and the room and the slips say when play resumes', async () => {
    await floor.page.context().setOffline(false);
    await floor.tap('Correct the bag to 9,000');
    await expect(field(td, flo)).toHaveValue('9,000');
    await field(td, di).fill('3k');
    await field(td, di).press('Enter');
    await expect(td.page.getByText('Not saved yet. That is 27,000 fewer than was bagged.')).toBeVisible();
    await checkScreen(td.page, 'bag-held');
    await td.tap('Correct the bag to 3,000');
    await expect(td.toast).toContainText('corrected down by 27,000');
    await field(td, ed).fill('20100');
    await field(td, ed).press('Enter');
    await expect(td.toast).toContainText('corrected up by 100');
    await checkScreen(td.page, 'bagged');
    await expect(tv.getByRole('region', { name: 'Chip leaders' })).toContainText('20,100');
    await checkScreen(tv, 'bagged-tv');
    await td.tap('Set the time');
    await td.tap('Save');
    await expect(tv.getByRole('group', { name: 'Play resumes' })).toContainText(/\d:\d\d/);
    await td.followLink('Slips');
    await expect(td.page.getByRole('listitem').filter({ hasText: ed })).toContainText(/20,100.*Table 2.*Play resumes/s);
    await checkScreen(td.page, 'slips');
  });

  await floor.page.goto(`/t/${id}`);

  await expect(floor.page.getByText(/^A bag was corrected/).first()).toBeVisible();
  await expect(floor.page.getByText(/^Chips were counted/)).toHaveCount(0);
  await checkScreen(floor.page, 'bagged-overview');
  await floor.tap('Resume play');
  await expect.poll(() => api.get(path)).toMatchObject({ status: 'running', chips_in_play: 92_100 });
});
