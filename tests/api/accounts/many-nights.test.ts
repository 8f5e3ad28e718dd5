import { expect, spyOn, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';

/** Ann owes 1 to each of these nights, and none of them is in memory. */
async function aClubWithDebtsTo(count) {
  const club = await aClub();
  const nights = [];
  while (nights.length < count) {
    club.box.time.stall(5000);
    const night = await club.aNight({ price: 100, entries: [[club.ids.ann, 'later'], [club.ids.bob]] });
    await night.finish(club.ids.ann);
    nights.push(night);
  }
  club.box.venue.tournaments.cache.unloadAll();
  return Object.assign(club, { nights, loaded: () => club.box.venue.tournaments.loaded.length });
}

test('the door takes the debts of at most 100 nights at once', async () => {
  await using club = await aClubWithDebtsTo(101);
  const { path } = await club.aNight();
  const sell = (debts) => club.admin.send('POST', `${path}/buy-in`, { player_id: club.ids.ann, debts });
  expect([(await sell(10_100)).body.code, (await sell(10_000)).status]).toEqual(['too_many_nights', 200]);
});

test('the door and both kinds of undo load the other nights before their transaction', async () => {
  await using club = await aClubWithDebtsTo(3);
  const { store, venue } = club.box;
  const night = await club.aNight();
  const in_transaction = [];
  const read = store.journal.actionsOf.bind(store.journal);
  spyOn(store.journal, 'actionsOf').mockImplementation((id) => {
    in_transaction.push(store.file.db.inTransaction);
    return read(id);
  });
  const afresh = (write) => {
    venue.tournaments.cache.unloadAll();
    return write();
  };
  const sale = await afresh(() => night.do('buy-in', { player_id: club.ids.ann, debts: 300 }));
  const undo = await afresh(() => night.do('undo', { action_id: sale.action_id }));
  await afresh(() => club.undo(undo));
  expect([await club.balanceOf(club.ids.ann), new Set(in_transaction)]).toEqual([0, new Set([false])]);
});

test('a receipt that is not shown loads no night', async () => {
  await using club = await aClubWithDebtsTo(1);
  const { admin, box } = club;
  const { ann, cy } = club.ids;
  const [{ path }] = club.nights;
  for (let count = 0; count < 3; count += 1) await (await club.aNight()).do('buy-in', { player_id: ann, debts: 10 });
  const { key } = await admin.post(`/players/${cy}/link`);
  box.venue.tournaments.cache.unloadAll();
  expect([(await box.client().send('GET', `/me/${key}/receipts/1`)).status, club.loaded()]).toEqual([404, 0]);
  expect([(await admin.get(`${path}/receipts?player_id=${cy}`)).items, club.loaded()]).toEqual([[], 1]);
  const { items } = await admin.get(`${path}/receipts?offset=1&limit=1`);
  expect([items.map(({ number }) => number), club.loaded()]).toEqual([[4], 2]);
});
