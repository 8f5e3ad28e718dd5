import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV] = NAMES;
const NARROW_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

test('the door takes a ticket with no more taps, offline too, and an admin transfers and cashes another', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const main = await api.tournamentWith([], { buy_in: { price: 30_000, chips: 1000 }, sign_up: {} }, 'Main Event');
  const payouts = { ticket_value: 24_000, ticket_event_id: main.id, ticket_valid_days: 30 };
  const satellite = await api.tournamentWith(
    NAMES.slice(0, 4),
    { buy_in: { price: 18_000, chips: 1000 }, payouts },
    'Satellite',
  );
  const [ada_id, , cleo_id, dev_id] = satellite.player_ids;
  await api.post(`${satellite.path}/clock/start`);
  await api.post(`${satellite.path}/bust`, { players: [{ player_id: dev_id }] });
  await api.post(`${main.path}/sign-up/add`, { player_id: ada_id });

  const td = new StaffDevice(await venue.openSignedIn(NARROW_PHONE, `/t/${main.id}`));
  const { page, sheet } = td;
  const rowOf = (name) => sheet.getByRole('button', { name: new RegExp(`^${name}`) });
  await td.quickAction('Buy In');
  await expect(rowOf(ADA)).toContainText(/Pays with their ticket.*Ticket \$240.*\$60/);
  await checkLayout(page, 'tickets-door-list');
  await rowOf(ADA).click();
  await expect(td.toast).toContainText('The top-up is $60 in cash.');

  await page.context().setOffline(true);
  await rowOf(BEN).click();
  await td.tap('Card');
  await checkScreen(page, 'tickets-door');
  await td.tap(`Buy in with ticket, take $60 · ${BEN}`);
  await page.context().setOffline(false);
  const flows = async () => (await api.get(`${main.path}/cash-up`)).methods.map((flow) => `${flow.method} ${flow.in}`);
  await expect.poll(flows).toEqual(['cash 6000', 'card 6000', 'transfer 0', 'ticket 48000']);

  await page.goto(`/t/${main.id}/players/${ada_id}`);
  await td.tap('Correct this buy-in');
  await page.getByLabel('Price (USD)').fill('200');
  await expect(sheet).toContainText('The other $40 becomes their credit');
  await checkLayout(page, 'tickets-correction');
  await td.tap('Save the correction');
  await expect.poll(async () => (await api.get(`/players/${ada_id}/account`)).credit).toBe(4000);

  await page.goto(`/t/${main.id}/more`);
  await td.tap(/^Cancel the tournament/);
  await expect(page.getByRole('region', { name: 'Tickets that go back' })).toContainText(ADA);
  await checkLayout(page, 'tickets-refunds');

  await page.goto('/tickets');
  await expect(page.getByRole('button', { name: new RegExp(`^${CLEO}`) })).toContainText('For Main Event');
  await checkScreen(page, 'tickets-list');
  await td.tap(new RegExp(`^${CLEO}`));
  await checkScreen(page, 'tickets-sheet');
  await td.tap('Transfer it to another player');
  await rowOf(DEV).click();
  await td.tap(`Give it to ${DEV}`);
  await expect(td.toast).toContainText(`${CLEO}'s ticket of $240 went to ${DEV}.`);
  await td.tap('Undo');
  await expect(td.toast).toContainText('Undone');

  const phone = await venue.openDevice(NARROW_PHONE);
  await phone.goto(`/me#${(await api.post(`/players/${cleo_id}/link`)).key}`);
  await expect(phone.getByRole('region', { name: 'Your ticket' })).toContainText('$240');
  await checkLayout(phone, 'tickets-personal-link');

  await page.goto(`/players/${cleo_id}`);
  await td.tap(/^Won in Satellite/);
  await td.tap('Change its event or last day');
  await page.getByLabel('Tickets are for').selectOption({ label: 'Any tournament' });
  await page.getByLabel('Last day').fill('');
  await checkLayout(page, 'tickets-terms');
  await td.tap('Save the terms');
  await expect(page.getByRole('region', { name: 'Tickets' })).toContainText('For any tournament');

  await api.post('/operators', { name: 'Cas', role: 'cashier', pin: '135790' });
  const side = await api.tournamentWith([], { buy_in: { price: 5000, chips: 1000 } }, 'Side Event');
  const as_cashier = { api: await api.signedInAs('Cas', '135790') };
  const cashier = new StaffDevice(await venue.openSignedIn(NARROW_PHONE, `/t/${side.id}`, as_cashier));
  await cashier.quickAction('Buy In');
  await cashier.tap(new RegExp(`^${CLEO}`), cashier.sheet);
  await expect(cashier.sheet.getByText('Needs an admin, since it leaves $190 as credit')).toBeDisabled();
  await checkLayout(cashier.page, 'tickets-needs-admin');

  await td.tap(/^Won in Satellite/);
  await td.tap('Cash it');
  await td.tap('Pay out $240');
  await expect(page.getByRole('region', { name: 'Tickets' })).toContainText(`${CLEO} cashed it.`);
  await checkLayout(page, 'tickets-player');
});
