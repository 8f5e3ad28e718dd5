import { aDay, playersNamed } from '../../kit/multi-day.ts';
import { checkScreen } from '../kit/check-screen.ts';
import { StaffDevice } from '../kit/staff-device.ts';
import { expect, test } from '../kit/test-venue.ts';

test("an event is made in one sheet, and its page, TVs and phones follow it to the final day's draw", async ({
  venue,
}) => {
  const api = await venue.setUp();
  const { Ann, Bob, Cy, Di, Ed } = await playersNamed(api, 'Ann', 'Bob', 'Cy', 'Di', 'Ed');
  const td = new StaffDevice(await venue.openSignedIn('phone', '/'));
  const { page } = td;

  await td.tap('New tournament');
  await expect(td.sheet.getByRole('group', { name: 'Template' }).getByRole('button')).toHaveCount(4);
  await checkScreen(page, 'event-regular-sheet');
  await page.getByLabel('Format').selectOption({ label: 'Flights and a final day' });
  await td.tap('Add a flight');
  await page.getByLabel('Guaranteed for the whole event').fill('2000');
  await page.getByLabel('Or with this % left').fill('50');
  await checkScreen(page, 'event-sheet');
  await td.tap('Create');
  const days = page.getByRole('navigation', { name: 'Days' });
  await expect(days.getByRole('link')).toHaveText([/^Flight 1A/, /^Flight 1B/, /^Flight 1C/, /^Final day/]);
  const [{ id, flight_ids, final_id }] = (await api.get('/multi-day-events')).items;
  const [a, b, final] = [flight_ids[0], flight_ids[1], final_id].map((day_id) => aDay(api, day_id));

  await test.step('a flight is cancelled from the page', async () => {
    await td.tap('Cancel a flight');
    await td.tap(/^Flight 1C/);
    await expect(days.getByRole('link', { name: /^Flight 1C/ })).toContainText('Cancelled');
  });

  await a.startWith(Ann, Bob, Cy);
  const tv = await venue.openTv(a);
  const phone = await venue.openDevice('phone');
  await phone.goto(`/p/${(await a.view()).public_key}`);
  await phone.getByRole('button', { name: /^Ann/ }).click();
  const you = phone.getByRole('region', { name: 'You' });

  await test.step("a flight shows the event's pool and its own end, and no bubble", async () => {
    await expect(tv.getByRole('region', { name: 'The money' })).toContainText(/Event prize pool\s*\$2,000/);
    await expect(tv.getByText(/Bagging after level 12 or with 2 left/)).toBeVisible();
    await checkScreen(tv, 'flight-tv');
    await td.followLink(/^Flight 1A/);
    await expect(page.getByRole('link', { name: /^End of the flight/ })).toContainText('1 to go');
    await checkScreen(page, 'flight-overview');
    await a.bust(Cy, Ann);
    await expect(tv.getByText(/with 2 left once entry has closed/)).toBeVisible();
    await a.bag([Ann, 90_000], [Bob, 60_000]);
    await expect(tv.getByRole('region', { name: 'Chip leaders' })).toContainText('90,000');
    await expect(tv.getByRole('timer')).toBeHidden();
    await expect(phone.getByText('You are through')).toBeVisible();
    await checkScreen(phone, 'flight-bagged-phone');
    await phone.getByRole('link', { name: 'Go to the final day' }).click();
    await expect(you).toContainText(/In the draw.*90,000/s);
    await td.openTab('Financials');
    await expect(page.getByRole('region', { name: "This flight's takings" })).toContainText(/final day\s*\$600/);
    await checkScreen(page, 'flight-financials');
    await td.followLink(/^Cash-up/);
    await expect(page.getByText('Set $600 aside for the final day')).toBeVisible();
  });

  await test.step('the door knows who has bagged', async () => {
    await page.goto(`/t/${b.id}`);
    await td.tap('Buy In');
    await td.sheet.getByRole('searchbox').fill('Ann');
    await td.tap(/^Ann.*Bagged 90,000 in 1A/);
    await expect(td.sheet.getByRole('alert')).toHaveText([/only the bigger stack goes on/]);
    await checkScreen(page, 'flight-door');
    await b.startWith(Ann, Di, Ed);
    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Main Event' }).getByRole('link')).toHaveText([
      /^Main Event/,
      /^Flight 1A/,
      /^Flight 1B/,
      /^Flight 1C/,
      /^Final day/,
    ]);
    await checkScreen(page, 'event-home');
    await b.bust(Ed, Ann);
    await b.bag([Ann, 120_000], [Di, 30_000]);
  });

  await test.step('the last bags send the draw to TVs, phones and paper', async () => {
    await td.followLink(/^Main Event \$2,000/);
    await expect(page.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText(
      /Gave up 90,000 from flight 1A.*120,000/s,
    );
    await checkScreen(page, 'event-page');
    const { table, seat } = (await api.get(`/multi-day-events/${id}`)).bags[0];
    await expect(you).toContainText(new RegExp(`${table}.*${seat}.*120,000`, 's'));
    await checkScreen(phone, 'final-day-phone');
    await expect(tv.getByText(/^The seats are drawn/)).toBeVisible();
    await tv.goto(`/live/${(await final.view()).public_key}`);
    await expect(tv.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText(
      new RegExp(`120,000.*${table}`, 's'),
    );
    await checkScreen(tv, 'final-day-tv');
    await td.followLink('Print');
    await td.tap('By table');
    await expect(page.getByRole('row').nth(1)).toHaveText(new RegExp(`${table}\\s*210,000`));
    await checkScreen(page, 'final-day-paper');
    await page.goto(`/t/${final_id}`);
    await expect(page.getByRole('region', { name: "The final day's seats are drawn" })).toBeVisible();
    await checkScreen(page, 'final-day-overview');
  });

  await test.step("the final day says that a flight's cash beats a finalist's prize, and offers its float", async () => {
    const { flights } = (await final.view()).config;
    await final.do('configure', { flights: { ...flights, cashes: { players: 1, amount: 5000 } } });
    for (const [path, name] of [
      [`/events/${id}`, 'event-page-below-cash'],
      [`/t/${final_id}/financials`, 'final-day-below-cash'],
    ]) {
      await page.goto(path);
      await page.getByText(/place down, the final day pays less than a flight's cash of \$50/).scrollIntoViewIfNeeded();
      await checkScreen(page, name);
    }
    await td.followLink(/^Cash-up/);
    await page.getByRole('button', { name: "Use the flights' $1,100 as the float" }).scrollIntoViewIfNeeded();
    await checkScreen(page, 'final-day-cash-up');
    await td.tap("Use the flights' $1,100 as the float");
    await expect(page.getByRole('region', { name: 'The cash box' })).toContainText(/Should be in the box.*\$1,100/s);
  });
});
