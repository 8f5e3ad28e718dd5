import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV] = NAMES;
const BOUNTY = { mode: 'mystery', rounding_unit: 500, from_players_left: 4 };

test('a knockout earns an envelope that the TV reveals, a paper one is tapped, and a deal divides the rest', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const config = { buy_in: { price: 10_000, chips: 20_000, bounty: 5000 }, bounty: BOUNTY };
  const tournament = await api.tournamentWith(NAMES.slice(0, 5), config);
  const { id, path, player_ids } = tournament;
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/bust`, { players: [{ player_id: player_ids[4] }] });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page } = td;
  const tv = await venue.openTv(tournament);
  const phone = await venue.openDevice('phone');
  await phone.goto(`/p/${(await api.get(path)).public_key}`);
  const reveal = tv.getByRole('complementary', { name: 'Mystery bounty' });
  const leftOn = (screen) => screen.getByRole('region', { name: 'Envelopes left' }).getByRole('listitem');

  await test.step('the TD edits the amounts, which must add up', async () => {
    await td.tap('Edit the amounts');
    await td.sheet.getByLabel('Amount', { exact: true }).first().fill('100');
    await expect(td.sheet).toContainText('4 of 4 envelopes, $25 still to place');
    await checkScreen(page, 'envelopes-editor');
    await td.sheet.getByLabel('Amount', { exact: true }).nth(1).fill('80');
    await td.tap('Save');
    await expect(leftOn(tv)).toHaveText(['$100', '$80', '$35×2']);
  });

  await test.step("the bust's toast opens the envelope, and nothing gives it away before the TV does", async () => {
    const notesPlayed = await venue.countNotesOn(tv);
    await td.bust(await api.get(path), DEV, ADA);
    await checkScreen(page, 'envelope-earned');
    await td.tap(`Open an envelope for ${ADA}`, td.toast);
    await expect(reveal.getByRole('heading', { name: ADA })).toBeVisible();
    await expect(reveal.getByRole('timer')).toBeVisible();
    await expect(reveal.getByRole('status')).toBeEmpty();
    for (const screen of [reveal, phone]) await expect(leftOn(screen)).toHaveText(['$100', '$80', '$35×2']);

    const drawn = (await api.get(path)).envelopes.find(({ opened }) => opened).amount / 100;
    const left = { 100: ['$80', '$35×2'], 80: ['$100', '$35×2'], 35: ['$100', '$80', '$35'] }[drawn];
    await td.tap(`Paid ${ADA} $${drawn}`, td.toast);
    await expect(reveal.getByRole('status')).toHaveText(drawn === 100 ? /Top bounty\s*\$100/ : `$${drawn}`);
    for (const screen of [reveal, phone]) await expect(leftOn(screen)).toHaveText(left);
    expect(await notesPlayed()).toBeGreaterThan(0);
    await tv.reload();
    await expect(leftOn(tv)).toHaveText(left);
    await expect(reveal).toBeHidden();
  });

  await test.step("a draw that waits is on the Overview, and a paper envelope's amount is tapped", async () => {
    await api.post(`${path}/configure`, { bounty: { ...BOUNTY, uses_paper: true } });
    await api.post(`${path}/bust`, { players: [{ player_id: player_ids[2], hitman_ids: [player_ids[1]] }] });
    await expect(page.getByRole('region', { name: 'An envelope to open' })).toContainText(CLEO);
    await td.tap(`Open an envelope for ${BEN}`);
    const paper = { player_id: player_ids[1], amount: 3500 };
    const { action_id } = await api.post(`${path}/record-envelope`, paper);
    await expect(td.sheet).toBeHidden();
    await api.post(`${path}/undo`, { action_id });
    await td.tap(`Open an envelope for ${BEN}`);
    await td.tap('$35');
    await expect(td.toast).toContainText(`${BEN} drew $35.`);
  });

  await test.step('the table agrees who takes what is unopened', async () => {
    const { to_divide } = (await api.get(path)).mystery;
    await page.goto(`/t/${id}/financials/deal`);
    await td.tap('Even');
    await page.getByLabel('Then', { exact: true }).selectOption('tie');
    await td.tap('As agreed');
    await page.getByLabel(`Envelopes for ${BEN}`).fill(String(to_divide / 100));
    await checkScreen(page, 'envelopes-deal');
    await td.tap(/^Propose/);
    await td.tap(/agree/);
    await expect.poll(async () => (await api.get(path)).players[1].bounty_won).toBe(3500 + to_divide);
  });
});
