import { StaffDevice } from '../kit/staff-device.ts';
import { ADMIN, expect, NAMES, test } from '../kit/test-venue.ts';

async function keyIn(td, pin) {
  for (const digit of pin) await td.tap(digit);
  await td.tap('Sign in');
}

test('a link asks for a sign-in and then opens, and the device remembers the name', async ({ venue }) => {
  const tournament = await (await venue.setUp()).tournamentWith(NAMES.slice(0, 2));
  const td = new StaffDevice(await venue.openStaffDevice('phone'));
  const { page } = td;
  await page.goto(`/t/${tournament.id}/players`);
  await page.getByLabel('Name').fill('dana');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Name')).not.toBeFocused();
  await keyIn(td, '1111');
  await expect(page.getByRole('alert')).toHaveText('That name and PIN do not match.');
  await keyIn(td, ADMIN.pin);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(NAMES[0]);

  await td.openTab('More');
  await td.tap(/^Sign out/);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('dana');
});

test('an admin adds a viewer, who can only read, and is signed out when switched off', async ({ venue }) => {
  const api = await venue.setUp();
  const tournament = await api.tournamentWith(NAMES.slice(0, 3));
  const admin = new StaffDevice(await venue.openSignedIn('phone', '/staff'));
  await admin.tap('Add');
  await admin.page.getByLabel('Name').fill('Vic');
  await admin.page.getByLabel('PIN').fill('135790');
  await admin.tap('Viewer');
  await admin.tap('Add operator');
  await expect(admin.toast).toContainText('Vic can now sign in.');

  const viewer = await venue.openSignedIn('phone', `/t/${tournament.id}`, {
    api: await api.signedInAs('Vic', '135790'),
  });
  await expect(viewer.getByRole('list', { name: 'Activity' })).toContainText(`${NAMES[2]} bought in`);
  // Their only buttons are the lines that lead to a player.
  await expect(viewer.getByRole('button', { disabled: false })).toHaveText([/bought in/, /bought in/, /bought in/]);

  await admin.tap(/^Vic/);
  await admin.tap('Switched off');
  await admin.tap('Save');
  await expect(viewer).toHaveURL('/sign-in');
});
