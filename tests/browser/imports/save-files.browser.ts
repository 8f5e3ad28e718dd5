import { aSaveFile } from '../../kit/save-file.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO] = NAMES;
const aFile = (name, save) => ({
  name,
  mimeType: 'text/plain',
  buffer: aSaveFile({ order: [ADA, BEN, CLEO], ...save }),
});

async function importPage(venue, device) {
  const td = new StaffDevice(await venue.openSignedIn(device, '/import'));
  const drop = (...files) => td.page.getByLabel('Choose or drop files').setInputFiles(files);
  const lineOf = (name) => td.page.getByRole('listitem').filter({ has: td.page.getByText(name, { exact: true }) });
  return { td, page: td.page, drop, lineOf };
}

for (const device of ['phone', 'tablet']) {
  test(`on a ${device}, files are previewed before they count, and an unfinished night is finished`, async ({
    venue,
  }) => {
    const api = await venue.setUp();
    await api.post('/players', { name: BEN });
    const { td, page, drop, lineOf } = await importPage(venue, device);
    await drop(
      aFile('january.tdt', { prizes: [40, 20] }),
      aFile('january-copy.tdt', { still_in: [BEN] }),
      aFile('february.tdt', { day: 32, still_in: [BEN] }),
      aFile('test-run.tdt', { day: 40 }),
      { name: 'notes.tdt', mimeType: 'text/plain', buffer: Buffer.from('Bring chips') },
    );
    await expect(page.getByRole('region', { name: '3 nights to import' })).toContainText('2 files left out');
    await expect(lineOf('january-copy.tdt')).toContainText('january.tdt is another save of this night');
    await td.tap('Skip: test-run.tdt');
    await expect(lineOf('january.tdt')).toContainText(/2 new, 1 matched by name[^]*added money/);
    await checkScreen(page, 'import-preview');

    await td.tap('See the players: january.tdt');
    await expect(td.sheet.getByRole('listitem').nth(1)).toContainText(/2nd[^]*10 points[^]*won .20[^]*Taken to be/);
    await checkScreen(page, 'import-players');
    await td.tap(`Not them: ${BEN}`);
    await expect(td.sheet.getByRole('listitem').nth(1)).toContainText('New player');
    await td.closeSheet();
    expect((await api.get('/tournaments')).items).toEqual([]);

    await td.tap('Import 2 nights');
    await expect(page.getByRole('region', { name: '2 nights imported' })).toBeVisible();
    await expect(lineOf('january-copy.tdt')).toContainText('The night: finished → unfinished');
    expect((await api.get('/players')).items).toHaveLength(4);
    await td.followLink('Finish it');
    await page.waitForURL(/\/players$/);
    await checkScreen(page, 'import-unfinished');
    await td.bust(await api.get(`/tournaments/${page.url().split('/').at(-2)}`), BEN);
    await expect
      .poll(async () => (await api.get('/tournaments')).items.map(({ status }) => status))
      .toEqual(['completed', 'completed']);
  });

  test(`on a ${device}, a later save replaces a night, but not one that has changed meanwhile, and is taken back`, async ({
    venue,
  }) => {
    const api = await venue.setUp();
    const { tournament_id } = await api.post('/imports/tdt', aFile('', {}).buffer);
    const { td, page, drop, lineOf } = await importPage(venue, device);
    await drop(aFile('later.tdt', { order: [BEN, ADA, CLEO] }));
    await expect(lineOf('later.tdt')).toContainText(`${BEN}: place 2nd → 1st`);
    await td.tap('Use: later.tdt');
    await api.post(`/tournaments/${tournament_id}/configure`, { name: 'Opening night' });
    await td.tap('Import 1 night');
    await expect(lineOf('later.tdt')).toContainText('changed on another device');
    await expect(lineOf('later.tdt')).toContainText(/drops this[^]*name/);
    await checkScreen(page, 'import-differences');
    await td.tap('Use: later.tdt');
    await td.tap('Import 1 night');
    await td.tap('Undo the replacement');
    await td.tap('Use: later.tdt');
    await td.tap('Import 1 night');
    await td.followLink('Results');
    await expect(page.getByRole('listitem').first()).toContainText(BEN);

    await td.openTab('More');
    await td.followLink(/^The save that this replaced/);
    await expect(page.getByRole('listitem').first()).toContainText(ADA);
    await checkScreen(page, 'import-replaced');
    await td.tap('Go back to this one');
    await expect(page.getByRole('region', { name: /replaced this one/ })).toBeHidden();
    expect((await api.get('/tournaments')).items.map(({ name }) => name)).toEqual(['Opening night']);
  });
}
