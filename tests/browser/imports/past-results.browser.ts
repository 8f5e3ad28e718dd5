import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, test } from '../kit/test-venue.ts';

const SHEET = [
  'Friday League',
  'Date;Player;Place;Prize;Points',
  '05/01/2024;Annabel Lee;1st;120;10',
  ';Jon Smyth;2nd;60;7',
  ';Cy;T5;;2',
  '02/02/2024;Cy;1st;100;10',
  ';Annabel Lee;last;;1',
  ';Total;;280;30',
].join('\r\n');

test('on a phone, a spreadsheet is questioned, previewed and imported, and its night is corrected and taken back', async ({
  venue,
}) => {
  const api = await venue.setUp();
  await api.post('/players', { name: 'John Smith' });
  const td = new StaffDevice(await venue.openSignedIn('phone', '/import'));
  const { page } = td;
  await page
    .getByLabel('Choose or drop files')
    .setInputFiles({ name: 'league.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await page.getByRole('button', { name: /Jan/ }).click();
  await expect(page.getByRole('region', { name: "1 row can't be read" })).toBeVisible();
  await checkScreen(page, 'results-question');
  await td.tap('Skip: Row 7');
  await td.tap('Players 3');
  await expect(page.getByText('New player. Or is it John Smith?')).toBeVisible();
  await checkScreen(page, 'results-players');
  await td.tap('Change: Jon Smyth');
  await td.sheet.getByRole('button', { name: /John Smith/ }).click();
  await td.tap('New season');
  await td.sheet.getByLabel('League').fill('Friday');
  await td.tap('Done');
  await td.tap('Nights 2');
  await checkScreen(page, 'results-nights');
  await td.tap('Import 2 nights');
  await page.getByRole('link', { name: 'See the standings' }).click();

  await page.getByRole('link', { name: /Night of.*Jan/ }).click();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(/1st\s*Annabel Lee[^]*2nd\s*John Smith[^]*5th\s*Cy/);
  await checkScreen(page, 'past-night');
  await results.getByRole('button', { name: /Cy/ }).click();
  await td.sheet.getByLabel('Place').fill('3');
  await checkScreen(page, 'past-night-correction');
  await td.tap('Save');
  await expect(results).toContainText(/3rd\s*Cy/);
  await td.tap('Name and season');
  await td.sheet.getByLabel('Tournament').fill('Opening night');
  await td.tap('Save');
  await expect(page.getByRole('heading', { name: 'Opening night' })).toBeVisible();
  await td.tap('Undo the import');
  await td.tap('Undo the whole import');
  await expect(page.getByText('This night counts nowhere.')).toBeVisible();
});
