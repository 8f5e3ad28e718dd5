import { expect, test } from 'bun:test';
import { totalOf } from '../../../src/rules/core/sums.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aServer } from '../../kit/box.ts';
import { aFee } from '../../kit/config.ts';
import { bagBoth, expectSound, inEventAccount, twoFlights } from '../multi-day/kit.ts';

const BUY_IN = aFee(200, { bounty: 100 });

test("flights carry their whole bounty pool to the final day, whose envelopes follow a flight's correction", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { buy_in: BUY_IN, bounty: { mode: 'mystery', from_final_day: true } });
  const { a, final, Ann, Bob, Cy, Ed } = event;
  await bagBoth(event);
  const flight = await a.view();
  expect([flight.envelopes, (await a.rowOf(Ann)).bounty_won, (await final.view()).envelopes]).toEqual([[], 0, []]);
  expect((await box.client().get(`/public/${flight.public_key}`)).mystery).toMatchObject({ pool: 800, left: [] });

  await final.do('clock/start');
  expect((await final.view()).envelopes).toHaveLength(3);
  await final.bust(Bob, Ed);
  const { amount } = await final.do('open-envelope', { player_id: Ed });
  const [{ payment_id }] = (await box.admin.get(`${a.path}/players/${Cy}`)).payments;
  await a.do('edit-payment', { payment_id, price: 260, bounty: 160 });
  const { envelopes } = await final.view();
  expect([totalOf(envelopes), envelopes.filter(({ opened }) => opened)]).toEqual([860, [{ amount, opened: true }]]);

  await final.bust(Ed, Ann);
  await a.do('edit-payment', { payment_id, price: 200, bounty: 100 });
  expect([(await final.rowOf(Ann)).bounty_won, (await final.rowOf(Ed)).bounty_won]).toEqual([800 - amount, amount]);
  expect(inEventAccount(box)).toBe(0);
  expectSound(box);
  auditFolder(box.folder);
});

test('a bagged flight leaves the start free to change, but not the kind of bounty', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { buy_in: BUY_IN, bounty: { mode: 'mystery', from_players_left: 12 } });
  const { a, final } = event;
  await bagBoth(event);
  await final.do('configure', { bounty: { mode: 'mystery', from_players_left: 2 } });
  expect((await a.view()).config.bounty.from_players_left).toBe(2);
  expect((await final.refusalOf('rework', { bounty: { mode: 'fixed' } })).code).toBe('knockouts_made');
});
