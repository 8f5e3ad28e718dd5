import { expect, test } from 'bun:test';
import { sum } from '../../../src/rules/core/sums.ts';
import { aClub } from '../../kit/club.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

async function rowsOf({ client, path }, name) {
  const csv = new TextDecoder().decode(await client.get(`${path}/${name}/export?format=csv`));
  return csv.trim().split(/\r?\n/);
}

test("the ledger's export gives each line's operator, till and receipt, after the columns that it always had", async () => {
  await using club = await aClub();
  const { admin, ids } = club;
  const cas = await club.box.signInNewOperator('Cas', 'cashier');
  const night = await club.aNight();
  const sell = (client, player_id, more) => client.post(`${night.path}/buy-in`, { player_id, ...more });
  await sell(admin, ids.ann);
  await openTill(cas, (await nameTills(admin, 'Front'))[0]);
  await sell(cas, ids.bob, { method: 'later' });
  await club.payIn(ids.bob, 11_000, 'card');
  await night.do('undo', { action_id: (await sell(cas, ids.cy)).action_id });
  const rows = await rowsOf(night, 'ledger');
  expect(rows.map((row) => row.split(',').slice(3).join())).toEqual([
    'Method,Amount,On the slate,To prizes,Rake,Bounty,Currency,Operator,Till,Receipt',
    'cash,50,0,50,0,0,EUR,Ada,Box of Friday,1',
    'later,0,50,50,0,0,EUR,Cas,,2',
    'card,50,-50,0,0,0,EUR,Ada,Front,3',
    'cash,50,0,50,0,0,EUR,Cas,Front,4',
    'cash,-50,0,-50,0,0,EUR,Ada,Front,5',
  ]);
});

test('what is paid from an account or settled by an admin is not under Amount, as in the report', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  await club.payIn(ann, 5000);
  const night = await club.aNight({ entries: [[ann, 'account'], [bob, 'later'], [cy]] });
  await night.finish(ann, bob);
  await night.do('settle', { players: [{ player_id: cy }] });
  await club.nextWeek();
  await club.settleOld();
  const [headings, ...rows] = (await rowsOf(night, 'ledger')).map((row) => row.split(','));
  const totalOf = (heading) => sum(rows.map((cells) => Number(cells[headings.indexOf(heading)])));
  expect(['Amount', 'On account', 'Settled', 'On the slate'].map(totalOf)).toEqual([-100, 50, 50, 0]);
});

test('a write-off is money in neither the ledger nor the results, and the cash-up gives it a row', async () => {
  await using club = await aClub();
  const { admin, ids } = club;
  const night = await club.aNight({ entries: [[ids.ann, 'later']] });
  await admin.post(`/players/${ids.ann}/account/write-offs`, { amount: 2000, reason: 'Moved away' });
  const [headings, , written_off] = await rowsOf(night, 'ledger');
  expect(headings).toEndWith('Receipt,Written off');
  expect(written_off).toEndWith(',0,-20,0,0,0,EUR,Ada,,2,20');
  expect((await rowsOf(night, 'results'))[1]).toEndWith(',0,0,0,-50,EUR,30');
  expect(await night.cashUp()).toMatchObject({
    methods: [{ in: 0 }, {}, {}, { method: 'written_off', in: 2000 }],
    cash: { expected: 0 },
  });
});
