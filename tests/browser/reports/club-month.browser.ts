import { nameTills, openTill } from '../../kit/tills.ts';
import { expectReport } from '../kit/report.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV] = NAMES;

// Four entries of $50 leave $180 after the rake. The dealers' 3% of that rounds down to $5, so the winner gets $175.
const FRIDAY = {
  buy_in: { price: 5000, chips: 10_000, rake: [{ category: 'house', amount: 500 }] },
  deductions: [{ name: 'Dealers', basis_points: 300, category: 'staff' }],
  payouts: { rounding_unit: 100, brackets: [{ min_entries: 2, basis_points: [10_000] }] },
};

/**
 * These are March's figures in dollars, worked out by hand.
 *
 * | Night | Cash in                     | Card in | Out                                             |
 * | 6th   | Ada 50 + 20 + 5, Dev 50     | Ben 55  | Cash: prize 175, high hand 10, dealers 5        |
 * | 13th  | Ada 50, Cleo 50 + 50        | Dev 50  | Cash: dealers 5. Cleo's 175 goes to her account |
 * | 20th  | Ada 50, Dev 50              |         | Transfer: prize 175. The dealers are not paid   |
 * | 27th  | Ada 50, Dev 50, Ben 100 + 50 |        | Cash: dealers 5. Ada's 175 is not paid          |
 *
 * On the 27th the first night is corrected. Dev had paid by card, and Ben had won: he is paid 175, and Ada owes hers.
 */
const MARCH = {
  'Cash, In': 125 + 150 + 100 + 250 - 50,
  'Card, In': 55 + 50 + 50,
  'Cash, Out': 190 + 5 + 5 + 175,
  'Transfer, Out': 175,
  'Total, Net': 730 - 550,
  'Bar, In': 150 + 150,
  'Front desk, In': 50 + 100 + 100,
  'Front desk, Out': 5 + 175 + 5 + 175,
  'Cas, In': 150 + 150,
  Bar: -5,
  'Entries, rebuys and add-ons': 16 * 50,
  'Stakes in side pots': 10,
  Prizes: 4 * 175,
  'Side pots won or returned': 10,
  Deductions: 4 * 5,
  Rake: 16 * 5,
  Dues: 20,
  'The house keeps': 80 + 20,
  "Players' credit, End": 175 - 50 - 50,
  'Unpaid winnings, End': 175,
  'Deductions to pay out, End': 5,
  'Owed by players, End': 175,
  'Held for others at the end': 75 + 175 + 5 - 175,
};
const FIRST_NIGHT = { 'Cash, In': 125, 'Card, In': 55, 'Cash, Out': 190, 'Owed by players, End': 50 };

/** Picks a player at the door, taps each of `choices`, and confirms with the button that names the sum. */
async function admit(device, name, choices, confirm) {
  await device.tap(new RegExp(`^${name}`));
  for (const choice of choices) await device.tap(choice);
  await device.tap(`${confirm} · ${name}`);
  await expect(device.sheet.locator('.ticket')).toContainText(name);
}

test("a club's month, with tabs, dues, a tip, a high hand, two tills and a correction, is what the treasurer worked out", async ({
  venue,
}) => {
  const api = await venue.setUp();
  const ids = {};
  for (const name of [ADA, BEN, CLEO, DEV]) ids[name] = (await api.post('/players', { name })).id;
  await api.post('/membership-kinds', { name: 'Annual', price: 2000, period: { months: 12 } });
  await api.post('/operators', { name: 'Cas', role: 'cashier', pin: '1357' });
  const cashier = await api.signedInAs('Cas', '1357');
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const cas = new StaffDevice(await venue.openSignedIn('phone', '/', { api: cashier }));

  async function aFriday(day, config) {
    await api.sendOrThrow('PUT', '/box/date', { at_ms: Date.parse(`2026-03-${day}T20:00-05:00`) });
    const { id, path } = await api.tournamentWith([], { ...FRIDAY, ...config }, `Friday the ${Number(day)}th`);
    const send = (command, body) => api.post(`${path}/${command}`, body);
    const open = (device, page = '') => device.page.goto(`/t/${id}${page}`);
    return {
      path,
      send,
      open,
      async sell(entries) {
        for (const [name, method] of Object.entries(entries)) await send('buy-in', { player_id: ids[name], method });
      },
      /** Busts these players in order, and returns the last bust. */
      async play(...names) {
        let last = await send('clock/start');
        for (const name of names) last = await send('bust', { players: [{ player_id: ids[name] }] });
        return last;
      },
    };
  }
  const accountOf = (name) => td.page.getByRole('listitem').filter({ hasText: name });
  async function payTheDealers() {
    await td.tap('Pay $5', td.page.getByRole('region', { name: 'Deductions' }));
    await expect(td.toast).toContainText('$5 was paid to the staff.');
  }

  const first = await aFriday('06', { side_pots: [{ name: 'High hand', kind: 'high_hand', price: 500 }] });
  await first.open(td);
  await td.quickAction('Buy In');
  await admit(td, ADA, ['Join: Annual $20', 'High hand $5'], 'Take $75');
  await admit(td, BEN, ['High hand $5', 'Card'], 'Take $55');
  await admit(td, CLEO, ['Later'], 'Buy in $50');
  await admit(td, DEV, [], 'Buy in $50');
  await td.closeSheet();
  await first.send('clock/start');
  await td.tap('Record a hand');
  for (const name of [new RegExp(`^${BEN}`), 'Full house', /^K$/, /^9$/]) await td.tap(name);
  await expect(td.toast).toContainText(`${BEN} leads High hand`);
  for (const name of [DEV, CLEO]) await first.send('bust', { players: [{ player_id: ids[name] }] });
  const wrong_bust = await first.send('bust', { players: [{ player_id: ids[BEN] }] });
  await first.open(td, '/financials/cash-up');
  await td.tap('Pay all 2 in cash');
  await payTheDealers();

  const second = await aFriday('13');
  const [front_id, bar_id] = await nameTills(api, 'Front desk', 'Bar');
  await openTill(api, front_id, 10_000);
  await openTill(cashier, bar_id, 5000);
  await second.open(cas);
  await cas.tap('Buy In');
  await expect(cas.sheet.getByRole('button', { name: new RegExp(`^${CLEO}`) })).toContainText('Owes $50');
  await admit(cas, CLEO, [], 'Take $100');
  await admit(cas, DEV, ['Card'], 'Buy in $50');
  await second.sell({ [ADA]: 'cash', [BEN]: 'later' });
  await second.play(ADA, BEN, DEV);
  await second.send('settle', { players: [{ player_id: ids[CLEO] }], method: 'account' });
  await second.send('pay-deduction', { category: 'staff' });
  await cas.page.goto('/tills');
  await cas.tap('Close', cas.page.getByLabel('Bar', { exact: true }));
  await cas.page.getByLabel('Cash counted (USD)').fill('145');
  await cas.tap('Close with this count');
  await expect(cas.toast).toContainText('The count of $145 is $5 short.');

  const third = await aFriday('20');
  await third.sell({ [ADA]: 'cash', [BEN]: 'later', [CLEO]: 'account', [DEV]: 'cash' });
  await third.play(ADA, BEN, CLEO);
  await third.send('settle', { players: [{ player_id: ids[DEV] }], method: 'transfer' });

  const fourth = await aFriday('27');
  await openTill(cashier, bar_id, 5000);
  await fourth.open(cas);
  await cas.tap('Buy In');
  await admit(cas, BEN, [], 'Take $150');
  await admit(cas, CLEO, ['Account'], 'Buy in $50');
  await fourth.sell({ [ADA]: 'cash', [DEV]: 'cash' });
  await fourth.play(BEN, CLEO, DEV);
  await fourth.send('pay-deduction', { category: 'staff' });

  const [{ payment_id }] = (await api.get(`${first.path}/players/${ids[DEV]}`)).payments;
  await first.send('edit-payment', { payment_id, method: 'card' });
  await first.send('undo', { action_id: wrong_bust.action_id });
  await first.send('bust', { players: [{ player_id: ids[ADA] }] });
  await first.open(td, '/financials/cash-up');
  await expect(accountOf(ADA)).toContainText('overpaid by $175');
  await td.tap('Pay $175', accountOf(BEN));
  await td.tap('Pay $175');
  await expect(accountOf(BEN)).toContainText('Prize $175 paid');

  await expectReport(td, '2026-03-01', '2026-03-31', MARCH);
  await expectReport(td, '2026-03-06', '2026-03-06', FIRST_NIGHT);
});
