import { expect, test } from 'bun:test';
import { anOrigin, aVenue, PIN } from '../../../tests/kit/box.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../tests/kit/fake-time.ts';

const WRONG = '0000';
const WEEK = 7 * DAY;

async function answer(box, name, pin, device_id = null) {
  return (await box.venue.access.pin_authenticator.authenticate(name, pin, device_id)).code ?? 'in';
}

function atOnce(count, attempt) {
  return Promise.all(Array.from({ length: count }, (_, index) => attempt(index)));
}

const checked = (answers) => answers.filter((code) => code === 'wrong_pin').length;

/** Guesses at each name in turn, waiting no longer than it is told to. Gives how many guesses were checked. */
async function guessFor(box, ms, names, beforeEachWait = () => {}) {
  let guesses = 0;
  while (box.time.now().instant_ms < ms && guesses < 10_000) {
    const { retry_after_ms } = await box.venue.access.pin_authenticator.authenticate(
      names[guesses % names.length],
      WRONG,
      null,
    );
    if (retry_after_ms === undefined) guesses += 1;
    else {
      await beforeEachWait();
      box.time.stall(retry_after_ms);
    }
  }
  return guesses;
}

test('after five wrong PINs even the right one must wait, and the wait grows', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  expect(checked(await atOnce(5, () => answer(box, 'Ada', WRONG)))).toBe(5);
  const waits = [];
  for (let index = 0; index < 7; index++) {
    const { retry_after_ms } = await box.venue.access.pin_authenticator.authenticate('Ada', PIN, null);
    waits.push(retry_after_ms / SECOND);
    box.time.stall(retry_after_ms);
    await answer(box, 'Ada', WRONG);
  }
  expect(waits).toEqual([30, 60, 120, 240, 480, 900, 900]);
});

test('10,000 guesses at one name take over a week, though its owner signs in all the while', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  const signIn = async () => expect(await answer(box, 'Ada', PIN, 'her phone')).toBe('in');
  expect(await guessFor(box, WEEK, ['Ada'], signIn)).toBeLessThan(700);
});

test('10,000 guesses spread over many names take over a week', async () => {
  using box = aVenue();
  const names = Array.from({ length: 40 }, (_, index) => `Dealer ${index}`);
  for (const name of names) box.addOperator(name);
  // The first day, with its free tries, is a guesser's best. `login-limits.test.ts` goes through the whole week.
  expect(await guessFor(box, DAY, names)).toBeLessThan(10_000 / 7);
});

test('guesses sent at once gain nothing', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  expect(checked(await atOnce(500, () => answer(box, 'Ada', WRONG)))).toBe(5);
  expect(checked(await atOnce(500, () => answer(box, 'Ada', WRONG, 'a stolen phone')))).toBe(5);
});

test('nor do guesses sent at once at many names', async () => {
  using box = aVenue();
  for (let index = 0; index < 50; index++) box.addOperator(`Dealer ${index}`);
  expect(checked(await atOnce(500, (index) => answer(box, `Dealer ${index % 50}`, WRONG)))).toBe(100);
});

test('another spelling of the name is the same name', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  const spellings = ['Ada', 'ADA', ' ada ', 'Ａda'];
  expect(checked(await atOnce(20, (index) => answer(box, spellings[index % 4], WRONG)))).toBe(5);
});

test("the owner's sign-in from a new device gives a guesser no fresh tries", async () => {
  using box = aVenue();
  box.addOperator('Ada');
  await atOnce(4, () => answer(box, 'Ada', WRONG));
  expect(await answer(box, 'Ada', PIN)).toBe('in');
  expect(checked(await atOnce(5, () => answer(box, 'Ada', WRONG)))).toBe(1);
});

test('a restart gives a guesser no fresh tries', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  await atOnce(5, () => answer(box, 'Ada', WRONG));
  box.crashFor(SECOND);
  expect(await answer(box, 'Ada', WRONG)).toBe('too_many_wrong_pins');
});

test('a guesser who has shut out every stranger cannot lock out a known device', async () => {
  using box = aVenue();
  for (let index = 0; index < 20; index++) box.addOperator(`Dealer ${index}`);
  box.addOperator('Ada');
  await atOnce(100, (index) => answer(box, `Dealer ${index % 20}`, WRONG));
  expect(await answer(box, 'Ada', PIN)).toBe('too_many_wrong_pins');
  expect(await answer(box, 'Ada', WRONG, 'her phone')).toBe('wrong_pin');
  expect(await answer(box, 'Ada', PIN, 'her phone')).toBe('in');
});

test('a name that nobody has is answered like a wrong PIN', async () => {
  using box = aVenue();
  expect(await atOnce(6, () => answer(box, 'Nobody', PIN))).toEqual([
    ...Array(5).fill('wrong_pin'),
    'too_many_wrong_pins',
  ]);
});

test("last night's slips are forgotten", async () => {
  using box = aVenue();
  box.addOperator('Ada');
  await atOnce(5, () => answer(box, 'Ada', WRONG));
  box.time.stall(12 * HOUR);
  expect(checked(await atOnce(9, () => answer(box, 'Ada', WRONG)))).toBe(5);
});

test('a system clock that is set back does not stretch the wait', async () => {
  using box = aVenue();
  box.addOperator('Ada');
  await atOnce(5, () => answer(box, 'Ada', WRONG));
  box.time.stepSystemClock(-400 * DAY);
  expect(await answer(box, 'Ada', PIN)).toBe('too_many_wrong_pins');
  box.time.stall(MINUTE);
  expect(await answer(box, 'Ada', PIN)).toBe('in');
});

test('a new PIN lets its owner in at once', async () => {
  using box = aVenue();
  const id = box.addOperator('Ada');
  await atOnce(5, () => answer(box, 'Ada', WRONG));
  await box.venue.access.staff.change(anOrigin(), id, { pin: '13579' });
  expect(await answer(box, 'Ada', '13579')).toBe('in');
});
