import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aSeries, FRIDAYS } from './series-club.ts';

const POT = { name: 'High hand', kind: 'high_hand', price: 1000, rolls_over: true };

/** Tonight's high hand of 20 was not won. */
async function aSeriesWithARollover() {
  const club = await aSeries({ repeat: FRIDAYS, config: { side_pots: [POT] } });
  const player_ids = [club.ids.ann, club.ids.bob];
  const tonight = await club.nightOn('03-06');
  await tonight.do('buy-in-many', { player_ids });
  await tonight.do('side-pot/join', { name: POT.name, player_ids });
  await tonight.finish(club.ids.ann);
  const offeredTo = async (night) => (await club.admin.get(`${night.path}/rollovers`)).items;
  async function takeInto(day) {
    const night = await club.nightOn(day);
    const [{ rollover_id }] = await offeredTo(night);
    await night.do('side-pot/take-rollover', { name: POT.name, rollover_id });
    return night;
  }
  return Object.assign(club, { offeredTo, takeInto });
}

test("a rollover is meant for the series' next night that is not skipped", async () => {
  await using club = await aSeriesWithARollover();
  await club.changeDate('03-13', { is_skipped: true });
  const next = await club.nightOn('03-20');
  expect(await club.offeredTo(next)).toMatchObject([{ amount: 2000, meant_for: { tournament_id: next.id } }]);
});

test('a night that holds a rollover and is never played stays under Now, until cancelling it frees the money', async () => {
  await using club = await aSeriesWithARollover();
  const missed = await club.takeInto('03-13');
  await club.nextWeek();
  await club.nextWeek();
  const { items } = await club.admin.get('/tournaments');
  expect([await missed.view(), items.find(({ id }) => id === missed.id)]).toMatchObject([
    { timing: 'now' },
    { timing: 'now' },
  ]);
  await missed.do('cancel');
  expect(await club.offeredTo(await club.nightOn('03-20'))).toMatchObject([{ amount: 2000 }]);
});

test('a series that is ended keeps a date that holds a rollover', async () => {
  await using club = await aSeriesWithARollover();
  await club.takeInto('03-13');
  await club.admin.sendOrThrow('DELETE', club.path);
  expect(await club.dateOn('03-13')).toMatchObject({ is_left_over: true, is_skipped: false });
  await club.admin.post(`${club.path}/restore`);
  expect(await club.dateOn('03-13')).toMatchObject({ is_left_over: false });
});

test("an edit that takes the pot away leaves a date its rollover's pot, and changes the rest", async () => {
  await using club = await aSeriesWithARollover();
  const next = await club.takeInto('03-13');
  await club.edit({ name: 'Deep stack', config: { side_pots: [], buy_in: aFee(9000) } });
  expect(await next.view()).toMatchObject({
    name: 'Deep stack',
    config: { buy_in: { price: 9000 }, side_pots: [{ name: POT.name }] },
  });
});
