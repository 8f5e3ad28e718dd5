import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';

async function accountsFoundBy(client, query = '') {
  const { items } = await client.get(`/players${query}`);
  return Object.fromEntries(items.map(({ name, account }) => [name, account]));
}

test('a search gives what each player owes and has in credit, in the currency that is asked for', async () => {
  await using club = await aClub(['Ann', 'Bob', 'Cy']);
  const { ann, bob } = club.ids;
  await club.payIn(ann, 2000);
  await club.payIn(bob, 700);
  await club.aNight({ price: 3000, entries: [[ann, 'later']] });
  expect(await accountsFoundBy(club.admin)).toEqual({
    Ann: { credit: 2000, owed: 3000 },
    Bob: { credit: 700, owed: 0 },
    Cy: { credit: 0, owed: 0 },
  });
  expect(await accountsFoundBy(club.admin, '?q=ann&currency=GBP')).toEqual({ Ann: { credit: 0, owed: 0 } });
  expect((await club.admin.get(`/players/${ann}`)).account).toEqual({ credit: 2000, owed: 3000 });
  expect(await accountsFoundBy(await club.box.signInNewOperator('Vic', 'viewer'), '?q=ann')).toEqual({ Ann: null });
});

test("a merged player has one account, in a search and under the tournament's own id for them", async () => {
  await using club = await aClub(['Ann', 'Annie', 'Bob']);
  const { ann, annie, bob } = club.ids;
  await club.payIn(ann, 2000);
  const night = await club.aNight({ entries: [[annie, 'later'], [bob]] });
  await club.admin.post(`/players/${annie}/merge`, { into_id: ann });
  expect(await accountsFoundBy(club.admin, '?q=ann')).toEqual({ Ann: { credit: 2000, owed: 5000 } });
  expect(await club.admin.get(`${night.path}/balances`)).toEqual({
    items: [{ player_id: annie, credit: 2000, owed: 5000, owed_here: 5000 }],
  });
});
