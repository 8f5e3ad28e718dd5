import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO] = NAMES;

test('a milestone satellite gives a ticket when a count reaches the target, and ends on its winners', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 7), {
    tables: [{ name: 'Table 1', seats: 9 }],
    buy_in: { price: 5000, chips: 10_000 },
    payouts: { ticket_value: 10_000 },
  });
  const { id, path, player_ids } = tournament;
  await api.post(`${path}/clock/start`);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/financials/prizes`));
  const { page } = td;
  const tv = await venue.openTv(tournament);

  await td.tap('Milestone');
  await page.getByLabel('Ticket value').fill('150');
  await expect(page.getByLabel('Target in chips')).toHaveAttribute('placeholder', '30,000');
  await td.expandSection('Other prizes');
  await td.tap('Add a prize');
  await checkScreen(page, 'satellite-form');
  await td.tap('Save');
  await expect(page.getByRole('list', { name: 'Payouts' }).getByRole('listitem')).toHaveText([
    /1st.*Trophy.*\$150 ticket/s,
    /1st.*\$150 ticket/s,
    /3rd.*\$50/s,
  ]);

  await td.openTab('Overview');
  await api.post(`${path}/count-chips`, { counts: [{ player_id: player_ids[1], chips: 31_500 }] });
  await expect(page.getByText(`${BEN} has reached the target`)).toBeVisible();
  await td.tap('Give a ticket');
  await td.tap('Give a ticket');
  await expect(td.toast).toContainText('Take 31,500 chips out of play.');
  await expect(tv.getByRole('group', { name: 'Tickets left' })).toContainText('1');
  await expect(tv.getByText(`${BEN} has won a ticket`)).toBeVisible();
  await checkLayout(tv, 'satellite-clock');

  for (const player_id of player_ids.slice(2).reverse()) await api.post(`${path}/bust`, { players: [{ player_id }] });
  await expect(page.getByRole('region', { name: 'Winner' })).toContainText('2 ticket winners');
  await expect(tv.getByRole('listitem')).toHaveText([BEN, ADA]);
  await expect(tv.getByRole('region', { name: 'Results' })).toContainText(`3rd ${CLEO} $50`);
  await expect(tv.getByRole('region', { name: 'Results' })).toContainText('Tied for: Trophy');
  await checkLayout(tv, 'satellite-winners');
});
