import { checkScreen } from '../kit/check-screen.ts';
import { aSeatedTournament } from '../kit/seated-tournament.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

test("a penalty is given from the player's sheet, counts down on the seat, and stays in their history", async ({
  venue,
}) => {
  const api = await venue.setUp();
  const tournament = await aSeatedTournament(api, [6]);
  const [first_id, second_id] = tournament.player_ids;
  await api.post(`${tournament.path}/penalty/give`, {
    player_id: first_id,
    unit: 'warning',
    reason: 'Splashed the pot',
  });
  await api.post(`${tournament.path}/penalty/give`, { player_id: second_id, unit: 'minutes', length: 10 });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${tournament.id}/players`));
  const { page, sheet } = td;
  const row = page.getByRole('main').getByRole('button', { name: new RegExp(`^${NAMES[0]}`) });

  await row.click();
  const taps = await td.tapsFor(async () => {
    await td.tap('Penalty or warning');
    await expect(sheet).toContainText(/One before: a warning at .* \(Splashed the pot\)/);
    await td.tap('Exposed cards');
    await checkScreen(page, 'penalty-give');
    await td.tap('Give the penalty');
  });
  expect(taps).toBe(3);
  await expect(row).toContainText('Penalty: 6 hands left');

  await td.openTab('Tables');
  await expect(page.getByRole('button', { name: `${NAMES[0]}, Penalty: 6 hands left` })).toBeVisible();
  await expect(page.getByRole('button', { name: new RegExp(`${NAMES[1]}, Penalty: 09:\\d\\d left`) })).toBeVisible();
  await checkScreen(page, 'penalty-seats');

  await td.openTab('Players');
  await row.click();
  await td.tap('Change');
  await expect(sheet.getByLabel('Reason')).toHaveValue('Exposed cards');
  await td.tap('Hands');
  await td.tap('Longer');
  await td.tap('Save the change');
  await expect(row).toContainText('Penalty: 2 hands left');
  await row.click();
  await expect(sheet).toContainText('Given 2 hands: Exposed cards.');
  await page.context().setOffline(true);
  await td.tap('Missed a hand');
  await expect(sheet).toContainText('Penalty: 1 hand left');
  await page.context().setOffline(false);
  await checkScreen(page, 'penalty-serving');
  await td.closeSheet();
  await td.openTab('Overview');
  await td.tap('Missed a hand');
  const served = page.getByRole('alert').filter({ hasText: `${NAMES[0]} has served the penalty` });
  await expect(served).toBeVisible();
  await checkScreen(page, 'penalty-served');

  // Another device warns the player while the sheet is open. The first tap is refused, and needs no reason.
  await td.tap(/has served the penalty/, served);
  await td.tap('Penalty or warning');
  await api.post(`${tournament.path}/penalty/give`, { player_id: first_id, unit: 'warning' });
  await expect(sheet).toContainText('3 before');
  await td.tap('Give the penalty');
  await expect(td.toast).toContainText('penalties have just changed');
  await page.reload();
  await td.tap('OK', served);
  await expect(served).toBeHidden();

  await page.goto(`/players/${first_id}`);
  const history = page.getByRole('region', { name: 'Penalties and warnings' });
  await expect(history.getByRole('link')).toHaveText([
    /A warning/,
    /2 hands\s+Exposed cards/,
    /A warning\s+Splashed the pot/,
  ]);
  await checkScreen(page, 'penalty-history');
});
