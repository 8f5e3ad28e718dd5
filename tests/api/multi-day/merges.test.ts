import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { bagBoth, expectSound, playFinal, twoFlights } from './kit.ts';

const merge = ({ admin }, id, into_id) => admin.send('POST', `/players/${id}/merge`, { into_id });
const unmerge = ({ admin }, id) => admin.send('POST', `/players/${id}/unmerge`);
const namesIn = async (final) => (await final.view()).players.map(({ name }) => name).sort();
const EVERYBODY = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

test.each(['Bob', 'Di'])('a merge into %s after the close, and its undoing, reach the ranking', async (name) => {
  await using box = await aServer();
  const event = await twoFlights(box);
  await bagBoth(event);
  await playFinal(event);
  expect((await merge(box, event.Gus, event[name])).status).toBe(200);
  expect(await namesIn(event.final)).toEqual(EVERYBODY.slice(0, -1));
  expect((await unmerge(box, event.Gus)).status).toBe(200);
  expect(await namesIn(event.final)).toEqual(EVERYBODY);
  expectSound(box);
});

test("after the close, two finalists can't be merged, nor two bags parted", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { final, Ann, Bob, Ed } = event;
  await bagBoth(event);
  await merge(box, Ed, Bob);
  await final.do('clock/start');
  await final.bust(Ann);
  expect((await unmerge(box, Ed)).body.code).toBe('final_day_started');
  expect((await merge(box, Bob, Ann)).body.code).toBe('played_together');
});

test("a merge is refused if it would change a finished event's payouts", async () => {
  await using box = await aServer();
  const brackets = [
    { min_entries: 2, basis_points: [10_000] },
    { min_entries: 7, basis_points: [5000, 5000] },
  ];
  const event = await twoFlights(box, { payouts: { rounding_unit: 1, brackets, count_re_entries: false } });
  await bagBoth(event);
  await playFinal(event);
  expect((await merge(box, event.Gus, event.Di)).body.code).toBe('payouts_locked');
  expect(await namesIn(event.final)).toEqual(EVERYBODY);
});

test('a merge while the event is cancelled counts once it is back', async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  await bagBoth(event);
  const cancellation = await event.final.do('cancel');
  await merge(box, event.Gus, event.Bob);
  await event.final.undo(cancellation);
  await playFinal(event);
  expect(await namesIn(event.final)).toEqual(EVERYBODY.slice(0, -1));
  expectSound(box);
});
