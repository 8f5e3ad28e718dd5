// This tour has the least room and the longest figures: a 320 px phone, a phone with text twice the size, and yen.
import { anEvent } from '../../kit/multi-day.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { checkLayout } from '../kit/check-screen.ts';
import { goTo } from '../kit/go-to.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const PHONES = [
  { viewport: { width: 320, height: 568 }, text_px: 16 },
  { viewport: { width: 390, height: 844 }, text_px: 32 },
];
const FEE = { price: 1_250_000, chips: 1_000_000, bounty: 250_000, rake: [{ category: 'house', amount: 100_000 }] };
const round = (big_blind) => ({
  level_type: 'round',
  duration_seconds: 3600,
  small_blind: big_blind / 2,
  big_blind,
  bb_ante: big_blind,
});
const CONFIG = {
  buy_in: FEE,
  re_entry: FEE,
  rebuy: FEE,
  add_on: { price: 1_000_000, chips: 1_000_000 },
  bounty: { mode: 'progressive', restricted: true },
  deductions: [{ name: 'Dealers', basis_points: 1000, category: 'staff' }],
  levels: [round(1_200_000), { level_type: 'break', duration_seconds: 600 }, round(2_000_000)],
  tables: [
    { name: 'Table 1', seats: 9 },
    { name: 'Table 2', seats: 9 },
  ],
};

test('at 320 px and with large text, no staff screen cuts off a label or a seven-digit figure', async ({ venue }) => {
  const api = await venue.setUp();
  await api.sendOrThrow('PUT', '/venue', { ...(await api.get('/venue')), currency: 'JPY', rounding_unit: 1000 });
  await api.post('/leagues', { name: 'Thursdays', season: { name: 'Spring' } });
  const season_id = (await api.get('/leagues')).items[0].seasons[0].id;
  const config = { ...CONFIG, season_id, points_formula: '100 * (n - r + 1)' };
  const { id, path, player_ids } = await api.tournamentWith(NAMES.slice(0, 11), config);
  const bust = (index) =>
    api.post(`${path}/bust`, { players: [{ player_id: player_ids[index], hitman_ids: [player_ids[0]] }] });
  for (const phone of ['555 0101', '555 0202']) await api.post('/players', { name: 'John Smith', phone });
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/add-on`, { player_ids: player_ids.slice(0, 2), method: 'later' });
  await bust(10);

  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page } = td;
  const devtools = await page.context().newCDPSession(page);
  async function check(name) {
    for (const { viewport, text_px } of PHONES) {
      await page.setViewportSize(viewport);
      // This is the browser's own setting for the size of text.
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: text_px } });
      await expect(page.locator('html')).toHaveCSS('font-size', `${text_px}px`);
      await checkLayout(page, `small-${name}`);
    }
  }
  async function visit(address, sign) {
    await goTo(page, address);
    await expect(page.getByRole('main').getByText(sign).locator('visible=true').first()).toBeVisible();
    await check(address.replace(/[^/]{20,}/g, '').replace(/\W+/g, '-'));
  }
  async function checkSheet(name) {
    await expect(td.sheet).toBeVisible();
    await check(name);
    await td.closeSheet();
  }

  await expect(page.getByText('Elapsed')).toBeVisible();
  await check('overview');
  await td.tap('Set the clock');
  await checkSheet('clock');
  await td.tap('Quick actions');
  await check('quick-actions');
  await td.tap('Add-On');
  await td.tap('All');
  await checkSheet('add-ons');
  await td.quickAction('Bust');
  await td.sheet.getByRole('searchbox').fill(NAMES[9]);
  await td.tap(new RegExp(NAMES[9]));
  await checkSheet('bust');
  await td.quickAction('Buy In');
  await td.tap(new RegExp(`^${NAMES[10]}`));
  await checkSheet('buy-in');
  await api.post(`${path}/configure`, { sign_up: { cap: 1 } });
  await api.post(`${path}/sign-up/paste`, { people: [{ name: 'John Smith' }, { name: NAMES[19], guests: 1 }] });
  await visit(`/t/${id}/players/sign-ups`, NAMES[19]);
  await td.quickAction('Buy In');
  await checkSheet('door-list');
  await visit(`/t/${id}/players`, NAMES[0]);
  await td.tap(new RegExp(`^${NAMES[0]}`));
  await checkSheet('player');
  await visit(`/t/${id}/players/${player_ids[0]}`, 'Add-on');
  await visit(`/t/${id}/tables`, 'Table 1');
  await api.post(`${path}/count-chips`, { counts: [{ player_id: player_ids[0], chips: 12_345_000 }] });
  await visit(`/t/${id}/tables/counts`, 'Table 1');
  await td.tap('Chip leaders');
  await check('chip-leaders');
  await visit(`/t/${id}/more`, 'Settings');
  await visit(`/t/${id}/more/structure`, '2,000,000');
  await visit(`/t/${id}/more/structure/edit`, '2,000,000');
  await td.tap(/2,000,000/);
  await check('level');
  await visit(`/t/${id}/more/warnings`, 'Seconds');
  await visit(`/t/${id}/more/settings`, 'Rebuys');
  await visit(`/paper/${id}/structure`, '2,000,000');

  for (let index = 9; index >= 2; index--) await bust(index);
  await visit(`/t/${id}/financials`, 'Top bounties');
  await visit(`/t/${id}/financials/prizes`, 'Guarantee');
  await td.expandSection('Deductions');
  await check('deductions');
  await visit(`/t/${id}/financials/deal`, 'Stacks');
  await visit(`/t/${id}/financials/receipts`, 'Add-on');
  await td.tap(new RegExp(`${NAMES[0]}.*Add-on`));
  await expect(td.sheet.getByText('Friday Freezeout')).toBeVisible();
  await checkSheet('receipt');
  await bust(1);
  await visit(`/t/${id}/financials/cash-up`, 'Should be in the box');
  await td.tap(/^Pay/, page.getByRole('listitem').first());
  await checkSheet('settle');
  await visit(`/t/${id}/results`, NAMES[1]);
  await visit(`/t/${id}/more/activity`, NAMES[1]);
  await visit(`/paper/${id}/results`, NAMES[1]);

  await visit('/', 'Friday Freezeout');
  await td.tap('New tournament');
  await expect(page.getByLabel('Tables', { exact: true })).toBeVisible();
  await checkSheet('new-tournament');
  await visit('/players', NAMES[0]);
  await visit(`/players/${player_ids[0]}`, 'Friday Freezeout');
  await visit('/players/duplicates', 'John Smith');
  await visit('/players/cards', 'John Smith');
  await visit('/players/import', 'CSV');
  await visit('/leagues', 'Spring');
  await visit(`/seasons/${season_id}`, NAMES[0]);
  await visit('/library', 'Turbo');
  await visit('/library/template/turbo', 'Turbo');
  await visit('/library/wizard', 'Ends after');
  await visit('/layouts', 'No layouts');
  await td.tap('Add');
  await checkSheet('layout');
  const repeat = { every: 'last_weekday', first_day: '2026-09-30', time: '19:30' };
  const series = await api.post('/series', { name: 'Wednesday Championship', template_id: 'standard', repeat });
  await visit(`/series/${series.id}`, 'Last Wednesday of the month');
  await td.tap('Edit');
  await checkSheet('series');
  await api.sendOrThrow('DELETE', `/series/${series.id}`);
  const event = await anEvent(api, { buy_in: { ...FEE, bounty: 0 }, guarantee: 25_000_000 });
  await event.a.startWith(player_ids[0], player_ids[1]);
  await event.a.bag([player_ids[0], 1_200_000], [player_ids[1], 800_000]);
  await visit(`/events/${event.id}`, 'Event prize pool');
  await visit('/screens', 'Logo');
  await visit('/import', 'Tournament Director');
  await visit('/staff', 'Dana');
  await visit('/venue', 'Currency');
  await visit('/reports?from=2000-01-01&to=2099-12-31', 'From start to end');
  // A backup gives the page its longest value, a date with a time.
  await api.get('/backup');
  await visit('/status', 'Backups');
  const shift = await openTill(api, (await nameTills(api, 'Front desk'))[0], 2_500_000);
  await api.post(`/players/${player_ids[0]}/account/payments`, { amount: 1_250_000 });
  await visit('/tills', 'Float');
  await shift.do('close', { counted: 1_250_000 });
  await visit(`/tills/${shift.id}`, NAMES[0]);
});
