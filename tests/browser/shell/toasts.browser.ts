import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, NAMES, test } from '../kit/test-venue.ts';

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 768, height: 1024 },
  { width: 1440, height: 900 },
];

/** Lists each clock, job and control with its place, and whether a finger at its middle would reach it. */
function survey() {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll('a, button, input, select, [role=timer], section')]
    .filter((element) => !element.closest('.place'))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const is_reached = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return { tag: element.tagName, box: [x, y, width, height].map(Math.round), is_reached };
    });
}

/** Takes a measure on each size of screen, and ends on the usual phone. */
async function onEachScreen(page, measure) {
  const measures = [];
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    measures.push(await measure());
  }
  await page.setViewportSize(SCREENS[1]);
  return measures;
}

/** Holds that the screen is the same with its toast as without, and that the toast stays within its own place. */
async function expectToastInNobodysWay(td, name) {
  const { page } = td;
  await checkScreen(page, `toast-${name}`);
  const with_toast = await onEachScreen(page, async () => {
    const overhang = await td.toast.evaluate((toast) => {
      const [own, bar] = [toast, toast.closest('aside, header')].map((element) => element.getBoundingClientRect());
      return Math.max(bar.top - own.top, own.bottom - bar.bottom, bar.left - own.left, own.right - bar.right);
    });
    expect(overhang).toBeLessThanOrEqual(0);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${page.viewportSize().width}.png` });
    return page.evaluate(survey);
  });
  await td.tap('Dismiss');
  await expect(td.toast).toBeHidden();
  await page.mouse.move(0, 0);
  expect(await onEachScreen(page, () => page.evaluate(survey))).toEqual(with_toast);
}

test('a toast hides nothing and moves nothing, and its Undo takes no tap that was meant for something else', async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { id, path } = await api.tournamentWith(NAMES.slice(0, 10), {
    tables: [1, 2].map((number) => ({ name: `Table ${number}`, seats: 9 })),
    buy_in: { price: 10000, chips: 20000, bounty: 4000 },
    bounty: { mode: 'progressive', rounding_unit: 100 },
  });
  await api.post(`${path}/clock/start`);
  await api.post(`${path}/clock/pause`);
  const td = new StaffDevice(await venue.openSignedIn('phone', `/t/${id}`));
  const { page } = td;
  const undo = page.getByRole('complementary').getByRole('button', { name: /^Undo/ });
  const paid = td.toast.getByRole('button', { name: /^Paid/ });

  await test.step('on a page, where Undo is always in one place', async () => {
    const view = await api.get(path);
    const [out, hitman] = view.players.filter(({ table_id }) => table_id === view.tables[0].id);
    const first_tap = page.evaluate(
      () =>
        new Promise((resolve) =>
          new MutationObserver(() => {
            const button = document.querySelector('aside .toast button');
            if (!button || document.querySelector('dialog[open]')) return;
            const { x, y } = button.getBoundingClientRect();
            resolve({ reaches_undo: button.contains(document.elementFromPoint(x + 24, y + 24)) });
          }).observe(document.body, { childList: true, subtree: true }),
        ),
    );
    await td.bust(view, out.name, hitman.name);
    expect(await first_tap).toEqual({ reaches_undo: false });
    await expect(td.toast.locator('p > span')).toHaveText([`${out.name} is out, 10th`, `Pay ${hitman.name} $20`]);

    await page.setViewportSize(SCREENS[0]);
    await expect(paid).toBeVisible();
    await checkScreen(page, 'toast-small');
    const setTextSize = (size) => page.evaluate((to) => (document.documentElement.style.fontSize = to), size);
    // The Overview's dock is taller, and holds this toast whole even in large text.
    await td.openTab('Players');
    await setTextSize('200%');
    await expect(paid).toBeHidden();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/toast-large-text.png` });
    await td.tap('See all', td.toast);
    await expect(paid).toHaveText(`Paid ${hitman.name} $20`);
    await expect(paid).toBeInViewport({ ratio: 1 });
    await setTextSize('');
    await expect(td.toast.locator('p')).toBeInViewport({ ratio: 1 });
    await checkScreen(page, 'toast-opened');
    await page.setViewportSize(SCREENS[1]);
    await td.tap('Undo', td.toast);
    await expect(td.toast).toContainText('is back');
    await td.openTab('Overview');

    await td.bust(await api.get(path), out.name, hitman.name);
    await expect(td.toast.locator('p')).toBeInViewport({ ratio: 1 });
    // The Overview's own Paid has just appeared, and takes no tap at first.
    await page.getByRole('main').getByRole('button', { name: /^Paid/ }).click({ trial: true });
    const place = await undo.boundingBox();
    await expectToastInNobodysWay(td, 'overview');
    await expect(undo).toHaveAccessibleName(new RegExp(out.name));
    const { x, y } = await undo.boundingBox();
    expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(2);
    await checkScreen(page, 'toast-gone');
  });

  await test.step('a page that is a form has no Undo for something else', async () => {
    await td.openTab('More');
    await expect(undo).toBeVisible();
    await td.followLink(/^Settings/);
    await expect(page.getByRole('button', { name: 'Save' })).toBeVisible();
    await expect(undo).toBeHidden();
    await td.openTab('Overview');
  });

  await test.step('a toast gives way when another device undoes its action, or pays its bounty', async () => {
    const view = await api.get(path);
    const [out, hitman] = view.players.filter(({ table_id }) => table_id === view.tables[1].id);
    await td.bust(view, out.name, hitman.name);
    await expect(paid).toBeVisible();
    const [{ action_id }] = (await api.get(`${path}/activity`)).items;
    await api.post(`${path}/undo`, { action_id });
    await expect(td.toast).toContainText(new RegExp(`on another device: .*${out.name} is back`));
    await expect(td.toast.getByRole('button', { name: /^(Paid|Undo)/ })).toHaveCount(0);
    await checkScreen(page, 'toast-undone-elsewhere');

    await td.bust(await api.get(path), out.name, hitman.name);
    await expect(paid).toBeVisible();
    await api.post(`${path}/settle`, { players: [{ player_id: hitman.player_id }] });
    await expect(td.toast).toContainText(`The bounty for ${hitman.name} has been paid or changed on another device.`);
    await expect(paid).toBeHidden();
  });

  await test.step('in a sheet that was opened before the answer came', async () => {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    await page.route('**/swap', (route) => answered.then(() => route.continue()));
    const players = (await api.get(path)).players.filter(({ status }) => status === 'active');
    await td.openTab('Tables');
    for (const { seat, name } of players.slice(0, 2)) await td.tap(`Seat ${seat}, ${name}`);
    await td.quickAction('Buy In');
    answer();
    await expect(td.toast.getByRole('button', { name: 'Undo' })).toBeVisible();
    await expectToastInNobodysWay(td, 'sheet');
  });

  await test.step('on a page of the venue', async () => {
    await page.goto('/venue');
    await page.getByLabel('Venue name').fill('Hilltop');
    await td.tap('Save');
    await expect(td.toast).toContainText('The venue was saved.');
    await expectToastInNobodysWay(td, 'form');
  });
});
