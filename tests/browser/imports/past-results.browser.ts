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
  ';Anabel Lee;2;;7',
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
  await td.tap('Skip the row');
  await expect(page.getByText('New player. Or is it John Smith?')).toBeVisible();
  await checkScreen(page, 'results-players');
  await td.tap('Change: Jon Smyth');
  await td.sheet.getByRole('button', { name: /John Smith/ }).click();
  await td.tap('Change: Anabel Lee');
  await checkScreen(page, 'results-who');
  await td.sheet.getByRole('button', { name: /Annabel Lee/ }).click();
  await expect(page.getByText('Taken to be Annabel Lee')).toBeVisible();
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
  // Meanwhile another device corrects the same result's points.
  const id = page.url().split('/').at(-1);
  const { player_id, place, prize } = (await api.get(`/tournaments/${id}`)).past_night.results[2];
  await api.post(`/tournaments/${id}/past-results`, {
    player_id,
    result: { player_id, place, prize, points: 4.5, bounty_won: null, knockouts: null, paid: null },
  });
  await td.tap('Save');
  await expect(results).toContainText(/3rd\s*Cy[^]*4\.5/);
  await td.tap('Date and how many played');
  await td.sheet.getByLabel('Date').fill('2024-01-12');
  await td.sheet.getByLabel('How many played').fill('9');
  await checkScreen(page, 'past-night-date');
  await td.tap('Save');
  await expect(page.getByRole('heading', { name: /Night of.*12/ })).toBeVisible();
  await td.tap('Name and season');
  await td.sheet.getByLabel('Tournament').fill('Opening night');
  await td.tap('Save');
  await expect(page.getByRole('heading', { name: 'Opening night' })).toBeVisible();
  await td.tap('Undo the import');
  await td.tap('Undo the whole import');
  await expect(page.getByText('This night counts nowhere.')).toBeVisible();
});
