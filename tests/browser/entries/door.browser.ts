import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF, FINN] = NAMES;
const NARROW_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/** Ada, Ben and Finn owe $30 from last week, Cleo and Elif have credit, and Dev is barred. Tonight costs $50. */
async function anOpenDoor(venue, size) {
  const api = await venue.setUp();
  const ids = {};
  for (const name of NAMES.slice(0, 6)) ids[name] = (await api.post('/players', { name })).id;
  const last_week = await api.tournamentWith([], { buy_in: { price: 3000, chips: 1000 } }, 'Last week');
  await api.post(`${last_week.path}/buy-in-many`, { player_ids: [ids[ADA], ids[BEN], ids[FINN]], method: 'later' });
  await api.post(`${last_week.path}/clock/start`);
  for (const name of [ADA, BEN]) await api.post(`${last_week.path}/bust`, { players: [{ player_id: ids[name] }] });
  await api.post('/membership-kinds', { name: 'Annual', price: 2000, period: { months: 12 } });
  await api.post(`/players/${ids[CLEO]}/membership/dues`, {});
  await api.post(`/players/${ids[CLEO]}/account/payments`, { amount: 6000 });
  await api.post(`/players/${ids[ELIF]}/account/payments`, { amount: 2000 });
  await api.send('PUT', `/players/${ids[DEV]}/barred`);
  await api.send('PATCH', `/players/${ids[DEV]}`, { notes: 'Threw his cards at the dealer, twice in one night' });
  await api.send('PUT', '/venue/credit-limit', { amount: 6000 });
  const side_pots = [{ name: 'Last longer', kind: 'last_longer', price: 1000 }];
  const tonight = await api.tournamentWith([], {
    buy_in: { price: 5000, chips: 1000 },
    side_pots,
    rebuy: { price: 5000, chips: 1000 },
  });
  const td = new StaffDevice(await venue.openSignedIn(size, `/t/${tonight.id}`));
  await td.quickAction('Buy In');
  return {
    api,
    ids,
    td,
    tonight,
    rowOf: (name) => td.sheet.getByRole('button', { name: new RegExp(`^${name}`) }),
    cashInBox: async () => (await api.get(`${tonight.path}/cash-up`)).cash.expected,
  };
}

test('the door shows what each player owes, and takes it with the buy-in, the dues and a side pot', async ({
  venue,
}) => {
  const { api, ids, td, rowOf, cashInBox } = await anOpenDoor(venue, NARROW_PHONE);
  const { page, sheet } = td;
  await expect(rowOf(CLEO)).toContainText(/Credit \$60\s*Member/);
  await td.tap('Tick many');
  await expect(rowOf(DEV)).toBeDisabled();
  await checkLayout(page, 'door-tick-many');
  await td.tap('Back');
  await td.tap(new RegExp(`^${DEV} Barred Threw his cards`));
  await expect(sheet.getByRole('button', { name: `Override: Buy in $50 · ${DEV}` })).toBeVisible();
  await checkLayout(page, 'door-barred');

  await td.tap(new RegExp(`^${BEN} Owes \\$30`));
  await expect(sheet.getByRole('button', { name: 'Account', exact: true })).toBeHidden();
  await td.tap('Join: Annual $20');
  await td.tap('Last longer $10');
  await checkScreen(page, 'door-one-payment');
  await td.tap(`Take $110 · ${BEN}`);
  await td.tap('Undo that');
  await page.getByRole('button', { name: 'Undo and refund $110' }).click();
  // The tap may come before the undo's news does.
  await rowOf(BEN).click();
  await expect(sheet.getByRole('button', { name: `Take $80 · ${BEN}` })).toBeVisible();

  // Another desk takes the debt, and the bill follows with its other ticks kept.
  await td.tap('Last longer $10');
  await api.post(`/players/${ids[BEN]}/account/payments`, { amount: 3000, method: 'card' });
  await expect(sheet.getByRole('button', { name: `Take $60 · ${BEN}` })).toBeVisible();
  await expect(sheet.getByRole('alert')).toContainText('Their account changed.');
  await checkLayout(page, 'door-changed');
  await td.tap('Join: Annual $20');
  await td.tap('Later');
  await td.tap(`Buy in $80 · ${BEN}`);
  await expect(sheet.locator('.ticket')).toContainText(/Owes \$80\s*Last longer/);
  await checkLayout(page, 'door-ticket');

  await rowOf(ADA).click();
  await td.tap('Later');
  await expect(sheet.getByRole('alert')).toContainText('past the credit limit of $60');
  await td.tap(`Buy in $50 · ${ADA}`);
  await expect(sheet.locator('.ticket')).toContainText(ADA);
  await sheet.getByRole('searchbox').fill('Ada');
  await td.tap(new RegExp(`^${ADA} .*Owes \\$80`));
  await checkLayout(page, 'door-already-in');
  await td.tap(`Take $80 · ${ADA}`);
  await expect.poll(cashInBox).toBe(8000);

  await rowOf(CLEO).click();
  await td.tap('Account');
  const methods = await sheet.getByRole('group', { name: 'Paid by' }).boundingBox();
  expect(methods.height, 'five methods fit in one row').toBeLessThan(60);
  await checkLayout(page, 'door-account');
  await td.tap(`Buy in $50 · ${CLEO}`);
  await expect(sheet.locator('.ticket')).toContainText(CLEO);

  // Account gives way to a part from credit when the ticks pass the credit.
  const deposit = await api.post(`/players/${ids[ELIF]}/account/payments`, { amount: 3000, method: 'card' });
  await rowOf(ELIF).click();
  await td.tap('Account');
  await td.tap('Last longer $10');
  await expect(sheet.getByRole('button', { name: `Take $10 · ${ELIF}` })).toBeVisible();
  await td.tap('Last longer $10');
  await expect(sheet.getByRole('button', { name: 'Account', pressed: true })).toBeVisible();
  await api.post('/venue/undo', { action_id: deposit.action_id });
  await expect(sheet.getByRole('button', { name: /^Use their credit/, pressed: true })).toBeVisible();
  await td.tap('Guest');
  await checkLayout(page, 'door-part-credit');
  await td.tap(`Take $30 · ${ELIF}`);
  await expect.poll(cashInBox).toBe(11_000);
  await expect.poll(async () => (await api.get('/players?q=elif')).items[0].membership.status).toBe('guest');
});

test('a buy-in that waited never takes a debt twice, and a player’s sheet takes what is left', async ({ venue }) => {
  const { api, ids, td, tonight, rowOf, cashInBox } = await anOpenDoor(venue, 'phone');
  const { page } = td;
  await rowOf(FINN).click();
  await checkLayout(page, 'door');
  await page.context().setOffline(true);
  await expect(rowOf(BEN)).not.toContainText('Owes');
  await td.tap('Last longer $10');
  await td.tap(`Take $90 · ${FINN}`);
  const removal = await api.post(`${tonight.path}/configure`, { side_pots: [] });
  await api.post(`/players/${ids[FINN]}/account/payments`, { amount: 3000, method: 'card' });
  await api.post(`${tonight.path}/buy-in`, { player_id: ids[ADA], method: 'later' });
  await td.closeSheet();
  await page.context().setOffline(false);
  await td.tap('See list', page.getByRole('region', { name: 'One action was not done' }));
  await td.tap('Try again');
  await expect(td.sheet).toContainText(new RegExp(`${FINN} no longer owes anything.*hand back \\$30.*\\$90`));
  await td.tap('Send the rest');
  await expect(td.sheet).toContainText(/no side pot called Last longer.*hand back \$10.*\$60/);
  await checkLayout(page, 'door-without-pot');
  await td.tap('Buy in without it');
  await expect.poll(cashInBox).toBe(5000);
  await api.post(`${tonight.path}/undo`, { action_id: removal.action_id });

  // This desk has not heard that another took Ben's debt.
  await page.reload();
  await td.quickAction('Buy In');
  await rowOf(BEN).click();
  await td.tap('Last longer $10');
  await page.route('**/buy-in', async (route) => {
    await api.post(`/players/${ids[BEN]}/account/payments`, { amount: 3000, method: 'card' });
    await route.continue();
  });
  await td.tap(`Take $90 · ${BEN}`);
  await expect(td.toast).toContainText(`Nothing was sold. ${BEN} no longer owes anything.`);
  await expect(td.sheet.getByRole('button', { name: `Take $60 · ${BEN}` })).toBeVisible();
  await checkLayout(page, 'door-refused');
  await td.sheet.getByRole('searchbox').fill('Ada');
  await expect(td.toast).toBeHidden();

  await api.post(`${tonight.path}/buy-in`, { player_id: ids[CLEO], method: 'card' });
  await api.post(`${tonight.path}/clock/start`);
  await api.post(`${tonight.path}/bust`, { players: [{ player_id: ids[ADA] }] });
  await rowOf(ADA).click();
  await expect(td.sheet.getByRole('button', { name: `Rebuy, take $130 · ${ADA}` })).toBeVisible();
  await expect(td.sheet.getByRole('group', { name: 'In the same payment' })).toContainText(/Rebuy\s*\$50/);
  await checkLayout(page, 'door-rebuy');

  await page.goto(`/t/${tonight.id}/players`);
  await td.tap(new RegExp(`^${ADA}`));
  await td.tap(/^Take \$80 All that they owe, with \$30 from before/);
  await checkLayout(page, 'take-debts');
  await td.tap('Take $80');
  await expect.poll(cashInBox).toBe(13_000);
});
