import { checkLayout } from '../kit/check-screen.ts';
import { middleOf } from '../kit/fingers.ts';
import { aSeatedTournament } from '../kit/seated-tournament.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const [ADA, BEN, CLEO, DEV] = NAMES;
const LAPTOP = { viewport: { width: 1280, height: 800 } };

const tableOn = (page, number) => page.getByRole('region', { name: `Table ${number}`, exact: true });
const seatOn = (page, table, seat) => tableOn(page, table).getByRole('button', { name: `Seat ${seat},` });
const draggedOn = (page) => page.locator('p.dragged');
const scrollOf = (page) => page.evaluate(() => scrollY);

/** Sends real touches. The page's time passes only in `wait`, so a slow machine can't turn a flick into a hold. */
async function aFingerOn(page) {
  const session = await page.context().newCDPSession(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = {
    wait: (ms) => page.clock.runFor(ms),
    press: (...points) => send('touchStart', ...points.map((point, id) => ({ ...point, id }))),
    moveTo: (point) => send('touchMove', point),
    release: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
    async pickUp(seat) {
      const point = await middleOf(seat);
      await finger.wait(250);
      await finger.press(point);
      await finger.wait(450);
      await expect(draggedOn(page)).toBeVisible();
    },
    tap: async (seat) => finger.press(await middleOf(seat)).then(finger.release),
    async restOn(seat) {
      await finger.moveTo(await middleOf(seat));
      await finger.wait(200);
    },
  };
  return finger;
}

async function scrollToTop(page) {
  await page.evaluate(() => new Promise((resolve) => (addEventListener('scroll', resolve), scrollTo(0, 0))));
}

test('a finger drags a player after a still press, and scrolling never moves anyone', async ({ venue }) => {
  const { id, fetchView } = await aSeatedTournament(await venue.setUp(), [5, 5, 5, 5], { seats: 6 });
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}/tables`));
  const { page } = td;
  const [seat, dragged] = [seatOn.bind(null, page), draggedOn(page)];
  const start = await middleOf(seat(1, 4));
  const above = (px) => ({ x: start.x, y: start.y - px });
  const finger = await aFingerOn(page);
  const { seq } = await fetchView();

  await test.step('a slow scroll that starts on a seat only scrolls', async () => {
    await finger.press(start);
    for (const px of [4, 8, 12, 30, 60, 60]) await finger.wait(300).then(() => finger.moveTo(above(px)));
    await finger.wait(1000);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
    await expect(dragged).toBeHidden();
    await finger.cancel();
  });

  await test.step('a finger that lands as the page moves picks up nobody', async () => {
    await scrollToTop(page);
    await finger.press(start);
    await finger.wait(1000);
    await expect(dragged).toBeHidden();
    await finger.cancel();
  });

  await test.step('a thumb that rests and then scrolls moves nobody, and nor does its next tap', async () => {
    await finger.pickUp(seat(2, 1));
    await finger.restOn(seat(1, 2));
    await finger.wait(2000);
    await finger.release();
    await expect(seat(1, 2)).toContainText('Tap to swap');
    await checkLayout(page, 'floor-drag-offer');
    await finger.tap(seat(1, 3));
    await expect(seat(1, 3)).toHaveAttribute('aria-pressed', 'true');
    await expect(seat(1, 2)).not.toContainText('Tap to swap');
  });

  await test.step('a second finger or a cancelled touch calls the drag off', async () => {
    const target = await middleOf(seat(2, 2));
    for (const callOff of [() => finger.press(target, above(0)).then(finger.release), finger.cancel]) {
      await finger.pickUp(seat(1, 1));
      await finger.restOn(seat(2, 2));
      await expect(seat(2, 2)).toContainText('Swap');
      await callOff();
      await expect(dragged).toBeHidden();
    }
  });

  await test.step('a hold that goes nowhere is a tap, even if the page shifts another seat under it', async () => {
    const [held, other] = [await middleOf(seat(2, 2)), await middleOf(seat(1, 2))];
    const shiftBy = (px) => page.getByRole('main').evaluate((main, top) => (main.style.translate = top), px);
    await finger.pickUp(seat(2, 2));
    await shiftBy(`0 ${held.y - other.y}px`);
    await finger.wait(2000);
    await finger.release();
    await shiftBy('');
    await expect(seat(2, 2)).toHaveAttribute('aria-pressed', 'true');
  });
  expect((await fetchView()).seq).toBe(seq);

  await finger.pickUp(seat(1, 1));
  await finger.restOn(seat(2, 2));
  await expect(dragged).toHaveText(`${ADA} Swap with ${NAMES[6]}`);
  const { y, height } = await dragged.boundingBox();
  expect(y + height).toBeLessThan((await middleOf(seat(2, 2))).y - 40);
  expect(await scrollOf(page)).toBe(0);
  await checkLayout(page, 'floor-drag');

  await finger.moveTo({ x: 195, y: 720 });
  await finger.wait(1500);
  await finger.restOn(seat(4, 6));
  await expect(seat(4, 6)).toContainText('Move');
  await finger.release();
  await expect(seat(4, 6)).toContainText('Tap to move');
  await finger.tap(seat(4, 6));
  await expect(td.toast).toContainText(`${ADA} moved from Table 1, seat 1 to Table 4, seat 6.`);

  await test.step('a drag that sets off sideways needs no tap', async () => {
    const { x, y } = await middleOf(seat(4, 1));
    await finger.pickUp(seat(4, 1));
    await finger.moveTo({ x: x + 50, y });
    await finger.restOn(seat(4, 3));
    await finger.release();
    await expect(td.toast).toContainText('Swapped: ');
  });

  await test.step('a flick that starts on a seat only scrolls', async () => {
    const [from, scrolled] = [await middleOf(seat(4, 1)), await scrollOf(page)];
    await finger.wait(250);
    await finger.press(from);
    for (const px of [40, 120]) await finger.moveTo({ x: from.x, y: from.y + px });
    await finger.release();
    await finger.wait(500);
    await expect.poll(() => scrollOf(page)).toBeLessThan(scrolled);
    await expect(dragged).toBeHidden();
  });
  expect((await fetchView()).seq).toBe(seq + 2);
});

test('a mouse drags a player, and another device’s change moves nobody by mistake', async ({ venue }) => {
  const api = await venue.setUp();
  const { id, send, fetchView, player_ids, table_ids } = await aSeatedTournament(api, [4, 4, 4], { seats: 5 });
  await send('block-seat', { table_id: table_ids[2], seat: 5 });
  const td = new StaffDevice(await venue.openSignedIn(LAPTOP, `/t/${id}/tables`));
  const { page } = td;
  const [seat, dragged] = [seatOn.bind(null, page), draggedOn(page)];
  const pointAt = async (target) => page.mouse.move(...Object.values(await middleOf(target)), { steps: 2 });
  const drag = async (from, to) => pointAt(from).then(() => page.mouse.down().then(() => pointAt(to)));
  const expectNoChange = async (act) => {
    const { seq } = await fetchView();
    await act();
    await page.mouse.up();
    await expect(dragged).toBeHidden();
    await expect(page.getByRole('button', { name: /^Seat/, pressed: true })).toHaveCount(0);
    expect((await fetchView()).seq).toBe(seq);
  };

  await drag(seat(1, 1), seat(1, 2));
  await expect(seat(1, 2)).toContainText('Swap');
  const swap = page.waitForRequest('**/swap');
  await page.mouse.up();
  expect((await swap).postDataJSON().seen).toEqual({
    [player_ids[0]]: [table_ids[0], 1],
    [player_ids[1]]: [table_ids[0], 2],
  });
  await expect(seat(1, 1)).toContainText(BEN);
  await td.tap('Undo', td.toast);
  await td.tap(/^Undo/, td.sheet);
  await expect(seat(1, 1)).toContainText(ADA);

  await expectNoChange(() => drag(seat(1, 1), seat(2, 5)).then(() => page.keyboard.press('Escape')));
  await expectNoChange(() => drag(seat(1, 1), seat(3, 5)));
  await expectNoChange(() => drag(seat(1, 1), td.header));
  await td.tap('Button');
  await expectNoChange(() => drag(seat(1, 1), seat(2, 1)));
  await td.tap('Move');

  await drag(seat(1, 1), seat(1, 5));
  await expect(seat(1, 5)).toContainText('Move');
  await send('move', { player_id: player_ids[1], table_id: table_ids[0], seat: 5 });
  await expect(seat(1, 5)).toHaveText(`5 ${BEN}`);
  await expectNoChange(() => {});
  await expect(td.toast).toContainText(`That seat changed while you were dragging, so ${ADA} has not moved.`);

  await drag(seat(1, 1), seat(2, 5));
  await send('swap', { player_ids: [player_ids[0], player_ids[2]] });
  await expect(td.toast).toContainText(`${ADA} was moved or went out`);
  await expectNoChange(() => {});

  await test.step('in the list a table opens under the player, and a move that waits holds its seat', async () => {
    await td.tap('Show as a list');
    await td.tap('Table 1 4 players');
    await page.route('**/move', (route) => route.abort());
    await drag(seat(1, 1), page.getByRole('button', { name: 'Table 2 4 players' }));
    await pointAt(seat(2, 5));
    await expect(dragged).toHaveText(`${CLEO} Move to Table 2, seat 5`);
    await checkLayout(page, 'floor-drag-list');
    await page.mouse.up();
    await expect(seat(1, 1)).toHaveAccessibleName(/pending/);
    await drag(seat(1, 4), seat(2, 5));
    await expect(dragged).toHaveText(`${DEV} Drop on a seat`);
    await page.mouse.up();
    await page.unroute('**/move');
    await expect(seat(2, 5)).toContainText(CLEO);
  });

  await test.step('a waiting player is dragged onto the player whose seat they take', async () => {
    await send('configure', { max_seated: 12 });
    await send('buy-in', { player_id: (await api.post('/players', { name: NAMES[12] })).id });
    await drag(page.getByRole('button', { name: `1 ${NAMES[12]}` }), seat(1, 4));
    await expect(seat(1, 4)).toContainText('Replace');
    await checkLayout(page, 'floor-drag-waiting');
    await page.mouse.up();
    await expect(td.toast).toContainText(`${DEV} goes to the queue. ${NAMES[12]} takes Table 1, seat 4.`);
    await expect(td.sheet).toBeHidden();
  });
});
