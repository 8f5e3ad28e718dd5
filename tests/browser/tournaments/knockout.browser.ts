import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV, ELIF, FINN, GRETA, HUGO, IRIS] = NAMES;

async function createPko(td) {
  const { page } = td;
  await td.tap('New tournament');
  await page.getByLabel('Tables', { exact: true }).fill('1');
  await page.getByLabel('Buy-in (USD)').fill('100');
  await page.getByLabel('House rake').fill('10');
  await td.expandSection('Bounties');
  await td.tap('Progressive');
  await td.tap('Create');
  await expect(page.getByLabel('Bounty in each buy-in')).toBeFocused();
  await expect(td.sheet).toContainText('Type how much of the price is bounty.');
  await page.getByLabel('Bounty in each buy-in').fill('40');
  await td.expandSection('Rebuys');
  await td.tap('Offered');
  await expect(td.sheet).toContainText('On sale through level 4.');
  await td.tap('Create');
  await expect(page.getByText('$100 for 20,000 chips')).toBeVisible();
  return `/tournaments/${page.url().split('/').at(-1)}`;
}

test('a PKO night with rebuys, a wrong bust, a bubble prize and a partial ICM deal cashes up to zero', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;
  const path = await createPko(td);
  const fetchView = () => api.get(path);
  const row = async (name) => (await fetchView()).players.find((player) => player.name === name);
  const bust = async (name, hitman) => td.bust(await fetchView(), name, hitman);

  await test.step('nine buy in: one by card, and one pays later', async () => {
    await td.quickAction('Buy In');
    for (const name of NAMES.slice(0, 8)) await td.buyIn(name, { [BEN]: 'Card', [HUGO]: 'Later' }[name]);
    await expect(td.sheet).toContainText('20,000 chips · Owes $100');
    await td.buyIn(IRIS);
    await td.closeSheet();
    await td.tap('Start');
  });

  await test.step("the bar's Undo asks before it undoes the start", async () => {
    await td.tap('Undo start');
    await expect(td.sheet).toContainText('The tournament goes back to before its start.');
    await td.closeSheet();
    expect((await fetchView()).status).toBe('running');
  });

  await test.step('a bust and rebuy keeps the seat, and says what bounty to pay', async () => {
    const { seat } = await row(IRIS);
    const taps = await td.tapsFor(async () => {
      for (const name of ['Bust', `${seat} ${IRIS}`, RegExp(`${ADA}$`), 'Rebuy $100']) await td.tap(name);
    });
    expect(taps).toBe(4);
    await expect(td.toast.locator('p > span')).toHaveText([`${IRIS} rebought for $100`, `Pay ${ADA} $20`]);
    await td.tap(`Paid ${ADA} $20`, td.toast);
    await expect(td.toast).toContainText(`${ADA} was paid $20.`);
    expect(await row(IRIS)).toMatchObject({ status: 'active', seat, rebuys: 1, bounty: 4000 });
  });

  await test.step('another rebuys a little later', async () => {
    await bust(GRETA, BEN);
    await td.quickAction('Rebuy');
    await td.tap(new RegExp(`^${GRETA}`));
    await td.tap('Rebuy $100');
    await expect(td.toast).toContainText(`${GRETA} rebought for $100`);
  });

  await test.step('a wrong bust is undone three busts later, and the chain of heads follows', async () => {
    await bust(DEV, FINN);
    await bust(IRIS, FINN);
    await bust(HUGO, CLEO);
    await bust(FINN, ADA);
    expect(await row(ADA)).toMatchObject({ bounty: 10_000, bounty_won: 6000 });
    await td.tap(`Undo the bust of ${DEV}`);
    await expect(td.toast).toContainText(`${DEV} is back at Table 1`);
    expect(await row(ADA)).toMatchObject({ bounty: 9000, bounty_won: 5000 });
    expect([(await row(IRIS)).place, (await row(FINN)).place]).toEqual([9, 7]);
  });

  await test.step('unpaid bounties stay on the Overview, where they can be paid or folded away', async () => {
    const owed = page.getByRole('region', { name: 'Bounties to pay' });
    const paid_buttons = owed.getByRole('button', { name: /^Paid/ });
    await expect(paid_buttons).toHaveCount(4);
    await owed.scrollIntoViewIfNeeded();
    await checkScreen(page, 'bounties-to-pay');
    // Ada has won $50, and was paid $20 of it.
    await td.tap(`Paid ${ADA} $30`, owed);
    await expect(paid_buttons).toHaveCount(3);
    expect(await row(ADA)).toMatchObject({ bounty_due: 0, due: 0 });
    await td.tap(/^Bounties to pay/, owed);
    await page.reload();
    await expect(owed).toHaveText(/^Bounties to pay\s*\$60\s*$/);
  });

  await test.step('a bubble prize is offered once nobody can come back in, and takes two taps', async () => {
    await bust(GRETA, DEV);
    await bust(ELIF, BEN);
    await expect(td.toast).toContainText(ELIF);
    await expect(page.getByRole('button', { name: 'Add bubble prize' })).toBeHidden();
    await api.post(`${path}/clock/jump`, { level: 10 });
    expect(await td.tapsFor(() => td.tap('Add bubble prize').then(() => td.tap('Add the prize')))).toBe(2);
    await expect(td.toast).toContainText('A bubble prize of $90 was added for 4th place.');
    expect((await fetchView()).payouts.map(({ amount }) => amount)).toEqual([23_000, 14_000, 9000, 9000]);
  });

  await test.step('the last four make an ICM deal, and leave $50 to play for', async () => {
    await td.openTab('Financials');
    await page.getByRole('link', { name: /^Deal/ }).click();
    const stacks = { [ADA]: '100000', [BEN]: '60000', [CLEO]: '40000', [DEV]: '19000' };
    for (const [name, stack] of Object.entries(stacks)) await page.getByLabel(name).fill(stack);
    await expect(page.getByText('1,000 fewer than the 220,000 chips in play.')).toBeVisible();
    await page.getByLabel('Leave to play for').fill('50');
    await expect(page.getByRole('row', { name: ADA }).getByRole('cell')).toHaveText(['$145', '$155', '$125']);
    await td.tap('Propose this deal');
    await td.tap('All agree');
    await expect(page.getByRole('region', { name: 'Agreed deal' })).toContainText('$50');
    for (const name of [ADA, DEV, CLEO]) await bust(name, BEN);
  });

  await test.step("the last bust's toast leads to the cash-up, and has no Paid for a part of it", async () => {
    await expect(td.toast).toContainText(`${BEN} wins`);
    await expect(td.toast).not.toContainText(/Pay|Paid/);
    await checkScreen(page, 'last-bust');
    await td.tap('Cash up', td.toast);
    await expect(page).toHaveURL(/cash-up$/);
    await td.openTab('Financials');
  });

  await test.step('the cash-up comes to zero', async () => {
    await expect(page.getByRole('link', { name: 'Cash up' })).toBeVisible();
    await td.openTab('Overview');
    const winner = await row(BEN);
    await expect(page.getByRole('region', { name: 'Winner' })).toContainText(
      `and $${winner.bounty_won / 100} in bounties`,
    );
    await expect(page.getByRole('region', { name: 'Money' })).not.toContainText('First prize');
    await page.getByRole('link', { name: 'Cash up' }).click();
    await td.tap('Take $100', page.getByRole('listitem').filter({ hasText: HUGO }));
    await td.tap('Take $100');
    await td.tap(/^Pay all/, page);
    await expect(page.getByRole('region', { name: 'Outstanding' }).getByRole('definition')).toHaveText([
      '$0',
      '$0',
      '$0',
    ]);
    // Ten of the eleven purchases came in as cash, and all but the rake has been paid out again.
    await page.getByLabel('Cash counted').fill('10');
    await td.tap('Record the count');
    await expect(page.getByText('The cash is right')).toBeVisible();

    const { players, money } = await fetchView();
    expect(money).toMatchObject({ collected: 110_000, rake: 11_000, bounty_pool: 44_000, prize_pool: 55_000 });
    expect(players.reduce((total, { net }) => total + net, 0)).toBe(-money.rake);
    expect(await row(ADA)).toMatchObject({ place: 4, prize: 14_500, due: 0 });
  });
});
