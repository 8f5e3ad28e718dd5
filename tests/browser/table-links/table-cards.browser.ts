import decodeQR from 'qr/decode.js';
import { tablesOf } from '../../kit/config.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { goTo } from '../kit/go-to.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const LONG_NAMES = ['Upstairs table two', 'The feature table by the window'];

/** Reads a QR code from its pixels on the screen, as a camera would. */
async function scan(code) {
  const png = (await code.screenshot()).toString('base64');
  const { width, height, pixels } = await code.page().evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = picture;
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    context.drawImage(picture, 0, 0);
    return { width, height, pixels: context.getImageData(0, 0, width, height).data.join() };
  }, png);
  return decodeQR({ width, height, data: Uint8Array.from(pixels.split(','), Number) });
}

test("the TD prints the tables' cards, and shows, trusts, replaces and ends a link, and switches phones' reports off", async ({
  venue,
}) => {
  const api = await venue.setUp();
  const tables = [...tablesOf(9, 9, 9, 9, 9, 9), ...LONG_NAMES.map((name) => ({ name, seats: 9 }))];
  const { id, path } = await api.tournamentWith(NAMES.slice(0, 2), { tables });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/tables`));
  const { page } = td;
  const codeOf = (table) => page.getByRole('img', { name: `QR code for ${table}` });
  const addressOf = async (index) => `${venue.url}/table/${(await api.get(`${path}/table-links`)).items[index].key}`;
  async function openLinks() {
    await td.tap('More for the tables');
    await td.tap(/^Table links/);
  }

  await openLinks();
  await checkLayout(page, 'table-links-unused');
  await td.tap('Print the table cards');
  await expect(page.getByRole('article')).toHaveCount(8);
  await checkScreen(page, 'table-cards');
  await page.emulateMedia({ media: 'print' });
  const printed = await addressOf(0);
  expect(await scan(codeOf('Table 1'))).toBe(printed);
  for (const format of ['A4', 'Letter']) {
    const file = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/table-cards-${format}.pdf`;
    expect((await page.pdf({ format, path: file })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await page.emulateMedia({ media: 'screen' });
  await td.followLink('Back');

  await page.setViewportSize({ width: 320, height: 568 });
  await openLinks();
  await td.tap(/^Table 1/);
  await td.tap(/^Trust this link/);
  await expect(td.toast).toContainText('Table 1 is trusted, so its busts count at once.');
  await checkScreen(page, 'table-link');
  await td.tap('Replace the link');
  await td.tap('Replace it');
  await expect(td.toast).toContainText('The old card no longer works');
  const replaced = await addressOf(0);
  expect(replaced).not.toBe(printed);
  await expect(td.sheet.locator('[data-link]')).toHaveAttribute('data-link', replaced);
  await td.tap('End the link');
  await expect(td.sheet.getByRole('button', { name: /^Table 1/ })).toContainText('No link yet');
  await td.tap('Undo', td.toast);
  await expect(td.sheet.locator('[data-link]')).toHaveAttribute('data-link', replaced);
  await td.tap('Back');

  await api.post(`${path}/add-table`, { name: 'Table 9', seats: 9 });
  await expect(td.sheet.getByRole('button', { name: /^Table 9/ })).toBeVisible();
  await checkScreen(page, 'table-links');
  await td.tap('Print the new card');
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('article')).toHaveAttribute('data-link', await addressOf(8));
  await checkLayout(page, 'table-card');
  expect(await addressOf(0)).toBe(replaced);

  await goTo(page, `/t/${id}/more/settings`);
  await page.getByText("Players' phones").click();
  await td.tap(/^Players can say that they are out/);
  await checkLayout(page, 'settings-im-out');
  await td.tap(/^Save/);
  await expect(td.toast).toContainText("on players' phones");
  expect((await api.get(path)).takes_own_reports).toBe(false);
});
