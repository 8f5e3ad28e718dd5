import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF] = NAMES;
const BUY_IN = { price: 5000, chips: 20_000, rake: [{ category: 'season_reserve', amount: 500 }] };

test('a season ends on a double night with a bounty, and its final is set up, answered and checked in', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const rules = { drop_worst: 1, points_bounty: { on: 'leader', points: 5 }, finalists: 3 };
  const { id: season_id } = await api.post('/leagues', { name: 'Thursday League', season: { name: 'Spring', rules } });
  const config = { season_id, points_formula: 'n - rank + 1', buy_in: BUY_IN };
  const first = await api.tournamentWith([ADA, BEN, CLEO, DEV, ELIF], config);
  const [ada, ben, cleo, dev, elif] = first.player_ids;
  const bust = async (path, ...ids) => {
    for (const player_id of ids) await api.post(`${path}/bust`, { players: [{ player_id }] });
  };
  await api.post(`${first.path}/clock/start`);
  await bust(first.path, elif, dev, cleo, ben);
  const last = await api.tournamentWith([], { ...config, counts_double: true }, 'Last night');
  await api.post(`${last.path}/buy-in-many`, { player_ids: [ada, ben, cleo, dev] });
  await api.post(`${last.path}/clock/start`);

  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${last.id}`));
  const { page } = td;
  const room = await venue.openTv(last);
  await expect(room.getByText(`A bounty of 10 points is on ${ADA}`)).toBeVisible();
  await expect(room.getByText('Last night · Double points')).toBeVisible();
  await checkScreen(room, 'final-bounty-tv');
  await td.quickAction('Bust');
  await td.pickSeated(await api.get(last.path), ADA);
  await expect(td.sheet).toContainText('or nobody gets the points');
  await checkScreen(page, 'final-bounty-bust');
  await td.tap(new RegExp(`${DEV}$`));
  await td.tap(`Bust ${ADA}`);
  await expect(room.getByText(`${DEV} won the 10 points on ${ADA}`)).toBeVisible();
  await bust(last.path, dev, cleo);

  await page.goto(`/seasons/${season_id}`);
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveText([
    /Dev.*2 points dropped.*Carries a bounty.* 14/,
    /Ben.* 8/,
    /Cleo.* 6\s*The top 3 go to the final/,
    /Ada.*2 points dropped +5/,
    /Elif.*1 night +1/,
  ]);
  await checkScreen(page, 'final-standings');
  await td.tap(/^Set up the final/);
  await td.sheet.getByLabel('Price').fill('0');
  await td.sheet.getByLabel(`2. ${BEN}`).fill('25000');
  await td.expandSection('Stack formula');
  await td.sheet.getByLabel('Formula').fill('2000 * (points - 6)');
  await expect(td.sheet.getByText('It comes to 0 chips.')).toBeVisible();
  await td.sheet.getByLabel('Formula').fill('2000 * points');
  await expect(td.sheet.getByLabel(`1. ${DEV}`)).toHaveValue('28000');
  await td.sheet.getByLabel(`3. ${CLEO}`).scrollIntoViewIfNeeded();
  await checkScreen(page, 'final-sheet');
  await td.tap('Create the final');
  await expect(page.getByRole('region', { name: '3 finalists are invited' })).toBeVisible();

  await room.setViewportSize({ width: 320, height: 640 });
  await room.goto(`/me#${(await api.post(`/players/${cleo}/link`)).key}`);
  await expect(room.getByText("You're invited to the final.")).toBeVisible();
  await checkScreen(room, 'final-invitation');
  await room.getByRole('button', { name: "I can't come" }).click();
  await expect(room.getByRole('button', { name: 'I can play after all' })).toBeVisible();

  await api.post(`/seasons/${season_id}/adjustments`, { player_id: ada, points: 2, reason: 'Hosted' });
  await expect(page.getByRole('button', { name: 'Bring them up to date' })).toBeVisible();
  await checkScreen(page, 'final-overview');
  await td.tap('Bring them up to date');
  await td.tap('Invitations');
  await expect(td.sheet.getByRole('region', { name: 'Invited' }).getByRole('button')).toHaveText([
    /Dev.*28,000/,
    /Ben.*25,000/,
    /Ada.*14,000/,
  ]);
  await checkScreen(page, 'final-invitations');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await td.tap('Copy the list');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Thursday League Spring Final\n\n${DEV}: 28,000\n${BEN}: 25,000\n${ADA}: 14,000\n\nNext in line: ${ELIF}`);
  await td.closeSheet();

  await td.tap('Door list');
  await td.tap(new RegExp(`^${BEN}`));
  await expect(td.sheet.getByRole('button', { name: new RegExp(`^${BEN}.*seat.*25,000`, 'i') })).toBeVisible();
  await expect(td.sheet.getByRole('button', { name: 'No name' })).toBeHidden();
  await expect(td.sheet.getByRole('button', { name: new RegExp(`^${ELIF}.*5th in the season`) })).toBeVisible();
  await expect(td.sheet.getByRole('button', { name: new RegExp(`^${CLEO}.*Declined`) })).toBeVisible();
  await checkScreen(page, 'final-door');
  await td.tap(new RegExp(`^${ELIF}`));
  await expect(td.toast).toContainText('outside the places');
  await td.tap('Invite and buy in', td.toast);
  await expect(page.getByRole('region', { name: 'Chips' })).toContainText('27,000');
});
