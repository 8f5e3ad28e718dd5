import { Client } from '../../kit/client.ts';
import { aFee } from '../../kit/config.ts';
import { checkLayout, checkScreen } from '../kit/check-screen.ts';
import { startLinkedNight, trayOf } from '../kit/linked-night.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const [ADA, BEN, CLEO, DEV, ELIF] = NAMES;

/** Runs in the page. The count outlasts a reload. */
function countBuzzes() {
  navigator.vibrate = () => sessionStorage.setItem('buzzes', Number(sessionStorage.getItem('buzzes')) + 1);
}

/** Runs in the page. It taps the place of the tray's Accept as soon as that appears, and notes what was there. */
function tapAcceptAtOnce() {
  new MutationObserver((_, observer) => {
    const accept = [...document.querySelectorAll('article button')].find((one) => one.textContent.trim() === 'Accept');
    if (!accept) return;
    observer.disconnect();
    const { x, y, width, height } = accept.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    hit.click();
    sessionStorage.setItem('early_tap', hit.tagName);
  }).observe(document.body, { childList: true, subtree: true });
}

test('a card finds the TD wherever they are, buzzes once, and can be accepted, changed or dismissed', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { id, path, keys, table_ids } = await startLinkedNight(api, [9, 9], {
    buy_in: aFee(10_000, { bounty: 2000 }),
    rebuy: aFee(10_000, { bounty: 2000 }),
    bounty: { mode: 'progressive', rounding_unit: 100 },
    balance_threshold: 3,
  });
  const other = await api.tournamentWith([], {}, 'Turbo');
  const report = (body, table = 0) => new Client(venue.server.address).post(`/table/${keys[table]}/reports`, body);
  const rowOf = async (name) => (await api.get(path)).players.find((row) => row.name === name);

  const phone = await venue.openSignedIn(SMALL_PHONE, '/');
  await phone.addInitScript(countBuzzes);
  await phone.evaluate(countBuzzes);
  const buzzes = () => phone.evaluate(() => Number(sessionStorage.getItem('buzzes')));
  const td = new StaffDevice(phone);
  const tray = trayOf(phone);

  await test.step('on a venue page, and in another tournament', async () => {
    await phone.getByRole('heading', { level: 1 }).click();
    await report({ kind: 'bust', seat: 2 });
    await expect(phone.getByRole('complementary')).toContainText('1 card is waiting in Friday');
    await checkLayout(phone, 'cards-on-venue-page');
    await phone.goto(`/t/${other.id}`);
    await td.tap('Show', tray.getByRole('article', { name: '1 card is waiting in Friday' }));
    await expect(tray).toContainText(`Table 1 · just now ${BEN} is out.`);
    expect(await buzzes()).toBe(1);
  });

  await test.step('a card that lacks its hitman asks for just that, and an undo brings it back', async () => {
    await checkScreen(phone, 'card-needs-hitman');
    await td.tap('Name the hitman', tray);
    await td.tap(`1 ${ADA}`);
    await checkLayout(phone, 'card-name-hitman');
    await td.tap('Accept');
    await expect(td.toast).toContainText(/Ada.*\$10/);
    await expect(tray).toBeHidden();
    await td.tap('Undo', td.toast);
    await td.tap('Dismiss', tray);
    await expect(tray).toBeHidden();
    expect([(await rowOf(BEN)).status, await buzzes()]).toEqual(['active', 1]);
  });

  await test.step('a sheet says that a card waits, and Change opens the bust filled in', async () => {
    await td.tap('Quick actions');
    await report({ kind: 'bust', seat: 3, hitman_seats: [1] });
    await expect(td.sheet).toContainText('1 card is waiting');
    await checkLayout(phone, 'card-behind-sheet');
    await td.closeSheet();
    await td.tap('Change', tray);
    await expect(td.sheet).not.toContainText('waiting');
    await td.tap(`4 ${DEV}`);
    await td.tap(/^Bust/);
    await expect(td.toast).toContainText(CLEO);
    expect([(await rowOf(DEV)).knockouts, (await rowOf(ADA)).knockouts, await buzzes()]).toEqual([1, 0, 2]);
  });

  await test.step('Change keeps a wish to rebuy, and closes if another device answers the card', async () => {
    await report({ kind: 'bust', seat: 6, hitman_seats: [1], wants_rebuy: true });
    await expect(tray).toContainText('Take $100 in cash.');
    await phone.getByRole('complementary').getByRole('button', { name: 'Bust', exact: true }).click({ trial: true });
    await checkLayout(phone, 'card-and-toast');
    await td.tap('Change', tray);
    await expect(td.sheet).toContainText('Wants to rebuy');
    await expect(td.sheet.locator('footer .button')).toHaveText(['Bust, no rebuy', 'Rebuy $100']);
    await checkLayout(phone, 'card-change-rebuy');
    await td.tap(`1 ${ADA}`);
    await expect(td.sheet.locator('footer')).toContainText('Tap who knocked them out');
    await checkLayout(phone, 'card-change-no-hitman');
    const [{ report_id }] = (await api.get(path)).table_reports.cards;
    await api.post(`${path}/report/dismiss`, { report_id });
    await expect(td.sheet).toBeHidden();
    await expect(td.toast).toContainText(/on another device: .*dismissed/);
    await checkLayout(phone, 'card-answered-elsewhere');

    await report({ kind: 'bust', seat: 6, hitman_seats: [1], wants_rebuy: true });
    await td.tap('Change', tray);
    await td.tap('Rebuy $100');
    await expect(td.toast.getByRole('button', { name: 'Undo' })).toBeVisible();
    expect(await rowOf(NAMES[5])).toMatchObject({ status: 'active', rebuys: 1 });
    await expect(td.toast).not.toContainText('another device');
  });

  await test.step('a trusted bust is shown with its Undo and what to pay', async () => {
    await api.post(`${path}/table-links/trust`, { table_ids: [table_ids[1]] });
    await report({ kind: 'bust', seat: 9, hitman_seats: [2] }, 1);
    await expect(tray).toContainText(`To pay: ${NAMES[10]} $10`);
    await expect(tray.getByRole('button', { name: 'Undo' })).toBeVisible();
    await checkLayout(phone, 'card-trusted');
  });

  await test.step('its Undo asks first once there is a later bust, and Paid clears it', async () => {
    await api.post(`${path}/bust`, {
      players: [{ player_id: (await rowOf(NAMES[16])).player_id, hitman_ids: [(await rowOf(NAMES[11])).player_id] }],
    });
    await expect(td.header).toContainText('15');
    await td.tap('Undo', tray);
    await expect(td.sheet).toContainText(NAMES[17]);
    await td.closeSheet();
    await td.tap('Paid', tray);
    await expect(td.toast).toContainText(/paid/i);
    await expect(tray).toBeHidden();
    expect((await rowOf(NAMES[10])).bounty_due).toBe(0);
  });

  await test.step('a card ignores a tap in the moment after it appears', async () => {
    await phone.evaluate(tapAcceptAtOnce);
    await report({ kind: 'counts', counts: [1, 2, 4, 5].map((seat) => ({ seat, chips: 1_125_000 })) });
    await expect(tray).toContainText(/They add up to 4,500,000.*Only [\d,]+ chips are in play/);
    expect(await phone.evaluate(() => sessionStorage.getItem('early_tap'))).toBe('ARTICLE');
  });

  await test.step('a call for the floor shows above that card, and moves none of its buttons', async () => {
    const placeOfAccept = () => tray.getByRole('button', { name: 'Accept' }).boundingBox();
    const before = await placeOfAccept();
    await report({ kind: 'floor', reason: 'ruling' });
    await expect(tray.getByRole('button', { name: 'Table 1 is calling the floor for a ruling' })).toBeVisible();
    expect(await placeOfAccept()).toEqual(before);
    await checkLayout(phone, 'card-and-call');
  });

  await test.step('in the list, answering a card moves no other, and a stale one says why', async () => {
    await report({ kind: 'rebuy', seat: 5 });
    await td.tap(/^All cards/, tray);
    await expect(td.sheet.getByRole('article')).toContainText(['calling the floor', 'has counted', 'wants to rebuy']);
    const rebuy = td.sheet.getByRole('article', { name: `${ELIF} wants to rebuy` });
    await expect(rebuy).toContainText('Take $100 in cash.');
    await checkLayout(phone, 'card-list');
    const offsetOf = () => rebuy.evaluate((card) => card.offsetTop);
    const before = await offsetOf();
    await td.tap('On my way');
    await expect(td.sheet.getByRole('article', { name: 'calling the floor' })).toContainText('No longer waiting');
    expect(await offsetOf()).toBe(before);

    await api.post('/operators', { name: 'Cass', pin: '1357', role: 'cashier' });
    const desk = await venue.openSignedIn('tablet', `/t/${id}`, { api: await api.signedInAs('Cass', '1357') });
    await expect(trayOf(desk).getByRole('button', { name: 'All cards: 1 waiting' })).toBeVisible();
    await expect(trayOf(desk)).toContainText(`${ELIF} wants to rebuy`);
    await checkLayout(desk, 'card-cashier');

    await api.post(`${path}/configure`, { rebuy: null });
    await expect(rebuy.getByRole('button')).toHaveText([/This tournament has no rebuy/, 'Dismiss']);
  });

  await test.step('the buzz can be silenced', async () => {
    await td.tap('Off');
    const before = await buzzes();
    await report({ kind: 'floor' }, 1);
    await expect(td.sheet.getByRole('article', { name: 'Table 2 is calling the floor' })).toBeVisible();
    expect(await buzzes()).toBe(before);
  });
});
