import { readFileSync } from 'node:fs';
import { csv } from '../../kit/results-file.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test("two taps on the winner's screen give a picture and lines to paste", async ({ venue }) => {
  const api = await venue.setUp();
  const { id: season_id } = await api.post('/leagues', { name: 'Club League', season: { name: 'Spring' } });
  const config = {
    season_id,
    counts_double: true,
    points_formula: '25 - 5 * rank',
    buy_in: { price: 5000, chips: 1000 },
  };
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 4), config);
  await api.post(`${path}/clock/start`);
  for (const player_id of player_ids.slice(1).reverse()) await api.post(`${path}/bust`, { players: [{ player_id }] });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`, { permissions }));
  const { page } = td;

  const download = page.waitForEvent('download');
  expect(await td.tapsFor(() => td.tap('Share the results').then(() => td.tap('Save and copy')))).toBe(2);
  expect((await download).suggestedFilename()).toBe('Friday-Freezeout.png');
  const png = readFileSync(await (await download).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1080, 1230]);
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain('🥇 Ada Lindqvist · 40 points\n🥈 Ben Okafor · 30 points\n🥉 Cleo Marsh · 20 points\n\n');
  expect(text).toContain('4 players · Double points');
  expect(text).toContain('Club League · After 1 night\n1st Ada Lindqvist · 40');
  await expect(td.sheet.getByRole('img', { name: /^Results of Friday Freezeout.*4th Dev Patel/ })).toBeVisible();
  await checkScreen(page, 'share-results');
  await td.closeSheet();

  // This Chromium has no share sheet, so the test stands in for a phone's.
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type }], text }) => {
      window.shared = { type, text, is_within_tap: window.event?.type === 'click' };
    };
  });
  await td.followLink('See the results');
  await td.tap('Share the results');
  await td.sheet.getByText(/^Show prizes/).click();
  await expect(td.sheet.getByRole('img', { name: /\$200 prize pool/ })).toBeVisible();
  await td.tap('Share');
  expect(await page.evaluate(() => window.shared)).toEqual({
    type: 'image/png',
    text: expect.stringContaining('🥇 Ada Lindqvist · $'),
    is_within_tap: true,
  });

  await td.closeSheet();
  await td.tap('Export');
  await td.tap(/^For rankings sites/);
  await td.tap('Everybody');
  await expect(td.sheet.getByText('4 need a look')).toBeVisible();
  await td.tap(/Ada Lindqvist/);
  await td.sheet.getByLabel('First name').fill('Adelheid');
  await td.sheet.getByLabel('Country').focus();
  await td.sheet.getByLabel('Country').selectOption({ label: 'Sweden' });
  await checkScreen(page, 'rankings-details');
  await td.tap('Save');
  await expect(td.sheet.getByText('3 need a look')).toBeVisible();
  await checkScreen(page, 'rankings-sheet');
  const sheet = page.waitForEvent('download');
  await td.tap('CSV');
  expect(readFileSync(await (await sheet).path(), 'utf8')).toMatch(/1,Adelheid,Lindqvist,Sweden,.*4,Dev,Patel,,0/s);

  await api.post('/imports/results', csv('Date,Player,Place', '2024-01-19,Ann,1', '2024-01-19,Cy,2'));
  await page.goto(`/past/${(await api.get('/tournaments')).items.at(-1).id}`);
  await td.tap('Share the results');
  await expect(td.sheet.getByRole('img', { name: /January 19, 2024\. 1st Ann\. 2nd Cy$/ })).toBeVisible();
});
