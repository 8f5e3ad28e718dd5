import { A_PNG } from '../../kit/screen.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const TWO_TABLES = [1, 2].map((number) => ({ name: `Table ${number}`, seats: 4 }));

async function codeOn(tv) {
  await tv.goto('/screen');
  return tv.getByRole('main').getByRole('status').innerText();
}

async function addScreen(td) {
  await checkScreen(td.page, 'room-pairing');
  await td.tap('Add the screen');
  await expect(td.sheet).toBeHidden();
}

test('two TVs are paired, and with a player’s phone they show a pause, a move, a break and the finish', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith([...NAMES.slice(0, 3), MARKUP], { tables: TWO_TABLES });
  const td = new StaffDevice(await venue.openSignedIn('phone', '/screens'));
  const [wall, bar, phone] = [
    await venue.openDevice('tv'),
    await venue.openDevice('tablet'),
    await venue.openDevice('phone'),
  ];
  const onAll = (text) =>
    Promise.all([wall, bar, phone].map((page) => expect(page.getByRole('main')).toContainText(text)));
  await td.tap('Add');
  await td.sheet.getByLabel('Code on the TV').fill(await codeOn(wall));
  await addScreen(td);
  // The second TV's QR code leads to this address.
  await td.page.goto(`/screens?code=${await codeOn(bar)}`);
  await td.tap('Seating', td.sheet);
  await addScreen(td);
  await expect(td.page).toHaveURL('/screens');
  await td.page.locator('[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: A_PNG });
  await td.page.getByRole('textbox', { name: 'Accent colour', exact: true }).fill('#1e3a8a');
  await td.tap('Save');
  await expect(td.page.getByRole('listitem')).toHaveText([/TV 1 Clock Online/, /TV 2 Seating Online/]);
  await checkScreen(td.page, 'room-screens');
  await bar.reload();
  await phone.goto(`/p/${(await api.get(tournament.path)).public_key}`);
  await onAll(MARKUP);
  await expect(wall.getByRole('img', { name: "The venue's logo" })).toHaveJSProperty('naturalWidth', 1);
  await checkScreen(phone, 'room-phone-stranger');

  const [{ table_id, seat }] = (await api.get(tournament.path)).players;
  await phone.getByRole('button', { name: NAMES[0] }).click();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText(`Seat ${seat}`);
  await td.page.goto(`/t/${tournament.id}`);
  await td.tap('Start');
  await td.tap('Pause');
  await onAll('Paused');
  await td.tap('Resume');
  await td.quickAction('Announce');
  await td.sheet.getByLabel('Message').fill('Pizza is here');
  await td.tap('Put it on the screens');
  await onAll('Pizza is here');
  await checkScreen(phone, 'room-phone');
  await td.quickAction('Call the clock');
  await td.tap('Table 2');
  await onAll(/Clock called \d+ Table 2|Table 2: \d+ seconds to act/);
  await td.tap(/^Table 2 .* Stop$/);

  const { tables, players } = await api.get(tournament.path);
  const other = tables.find(({ id }) => id !== table_id);
  const free = [1, 2, 3].find((number) => !players.some((row) => row.table_id === other.id && row.seat === number));
  await td.openTab('Tables');
  await td.tap(new RegExp(`^Seat ${seat}, ${NAMES[0]}`));
  await td.tap(`Seat ${free}, empty`, td.page.getByRole('region', { name: other.name }));
  const new_seat = `${NAMES[0]} ${other.name} · Seat ${free}`;
  await expect(wall.getByRole('region', { name: 'Please move' }).getByRole('listitem')).toHaveText(
    new RegExp(new_seat.replace(' Table', '\\s*Table')),
  );
  await expect(bar.getByRole('listitem').filter({ hasText: NAMES[0] })).toHaveText(new_seat);
  await expect(phone.getByRole('alertdialog')).toContainText(`${other.name} Seat ${free}`);
  await checkScreen(phone, 'room-phone-moved');
  // The notice is still there for a player who comes back to the page, until they say that they have seen it.
  await phone.reload();
  await phone.getByRole('button', { name: 'Got it' }).click();
  await expect(phone.getByRole('alertdialog')).toBeHidden();

  await api.post(`${tournament.path}/clock/jump`, { level: 4 });
  await onAll(/break/i);
  const levels = phone.getByRole('list', { name: 'Levels' }).getByRole('listitem');
  await expect(levels.first()).toHaveAttribute('aria-current', 'step');
  await phone.getByRole('button', { name: 'Show the earlier levels' }).click();
  await expect(levels.nth(4)).toHaveAttribute('aria-current', 'step');
  await td.openTab('Overview');
  for (const name of [NAMES[1], NAMES[2], NAMES[0]]) await td.bust(await api.get(tournament.path), name);
  await expect(wall.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(bar.getByRole('listitem').first()).toHaveText(`1st ${MARKUP} $200`);
  await expect(phone.getByRole('main')).toContainText(`${MARKUP} wins`);
  await expect(phone.getByRole('region', { name: 'You' })).toContainText('Finished 2nd');
  await expect(phone.getByRole('list', { name: 'The field' }).getByRole('listitem').first()).toContainText('1st');
});

test('a player who re-enters and waits is called to a seat, even the one that they had', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 5), {
    tables: TWO_TABLES.slice(0, 1),
    re_entry: { price: 5000, chips: 20_000, through_round: 4 },
  });
  const send = (name, body) => api.post(`${tournament.path}/${name}`, body);
  const [me, alternate] = [tournament.player_ids[0], tournament.player_ids[4]];
  await send('clock/start');
  const phone = await venue.openDevice({ viewport: { width: 360, height: 480 } });
  const you = phone.getByRole('region', { name: 'You' });
  await phone.goto(`/p/${(await api.get(tournament.path)).public_key}`);
  await phone.getByRole('button', { name: NAMES[0] }).click();
  const seat = await you.getByText(/Seat \d/).innerText();
  await send('bust', { players: [{ player_id: me }] });
  await send('re-entry', { player_id: me });
  await expect(you).toContainText('1st in line');
  await send('bust', { players: [{ player_id: alternate }] });
  await expect(phone.getByRole('alertdialog')).toContainText(seat.replace(' · ', ' '));
  await phone.getByRole('button', { name: 'Got it' }).click();

  await phone.getByRole('button', { name: 'Prizes' }).click();
  await phone.getByRole('list', { name: 'Prizes' }).scrollIntoViewIfNeeded();
  await send('announce', { text: 'Pizza is here' });
  await expect(phone.getByText('Pizza is here')).toBeInViewport({ ratio: 1 });
  await phone.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
  await expect(phone.getByText('Pizza is here')).toBeInViewport({ ratio: 1 });
});

test('a personal link shows its player’s receipts, as text, and a player’s page is light', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith([MARKUP, NAMES[0]]);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/players`));
  await td.tap(/^<img/);
  await td.tap('Their personal link');
  const link = await td.sheet.locator('[data-link]').getAttribute('data-link');
  await checkScreen(td.page, 'room-personal-link');

  const phone = await venue.openDevice('phone', { built_ins: 'current' });
  await phone.goto(`/p/${(await api.get(tournament.path)).public_key}`);
  await expect(phone.getByRole('button', { name: NAMES[0] })).toBeVisible();
  const script_bytes = await phone.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0),
  );
  console.log(`A player's page loads ${script_bytes} bytes of compressed script`);
  expect(script_bytes).toBeGreaterThan(10_000);
  expect(script_bytes).toBeLessThanOrEqual(100_000);

  await phone.goto(link);
  await phone.getByRole('button', { name: 'Receipts' }).click();
  await expect(phone.getByRole('article')).toContainText(
    new RegExp(`Receipt 1.*<img src=x.*Buy-in \\(cash\\)\\s*\\$50`),
  );
  await expect(phone.locator('img[src=x]')).toHaveCount(0);
  await checkScreen(phone, 'room-personal');
  await phone.getByRole('link', { name: 'Seat and clock' }).click();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText(MARKUP);
  await td.tap('Replace the link');
  await td.tap('Replace it');
  await expect(td.sheet.locator('[data-link]')).not.toHaveAttribute('data-link', link);
  await phone.getByRole('link', { name: 'Receipts' }).click();
  await expect(phone.getByText('This link no longer works')).toBeVisible();
  await phone.goBack();
  await expect(phone.getByRole('region', { name: 'You' })).toContainText(MARKUP);
  await expect(phone.getByRole('link', { name: 'Receipts' })).toBeHidden();
  await api.post(`${tournament.path}/replace-link`);
  await expect(phone.getByText('This link leads to no tournament')).toBeVisible();
});

test('the four sheets print on A4 and Letter, with nothing but the sheet', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith([...NAMES, MARKUP], {
    add_on: { price: 2500, chips: 10_000, after_round: 4, through_round: 4 },
  });
  await api.post(`${tournament.path}/clock/start`);
  for (const player_id of tournament.player_ids.slice(9))
    await api.post(`${tournament.path}/bust`, { players: [{ player_id }] });
  const td = new StaffDevice(await venue.openSignedIn('tablet', `/t/${tournament.id}/more`));
  await td.followLink(/^Print/);
  for (const [sheet, text, pages] of [
    ['Structure', '60,000 / 120,000', 1],
    ['Seats', NAMES[8], 1],
    ['Sign-in', 'Signature', 2],
    ['Results', MARKUP, 1],
  ]) {
    await td.page.emulateMedia({ media: 'screen' });
    await td.tap(sheet);
    await expect(td.page.getByRole('table')).toContainText(text);
    await td.page.emulateMedia({ media: 'print' });
    await expect(td.page.getByRole('button')).toHaveCount(0);
    for (const format of ['A4', 'Letter']) {
      const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/paper-${sheet}-${format}.pdf`;
      expect((await td.page.pdf({ format, path })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
  }
  await td.page.emulateMedia({ media: 'screen' });
  await checkScreen(td.page, 'room-paper');
});
