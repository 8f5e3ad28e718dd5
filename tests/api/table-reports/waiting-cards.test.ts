import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aLinkedRoom } from '../table-links/linked-room.ts';

async function cardIdsFor(client) {
  return (await client.get('/revision')).waiting_cards.flatMap(({ card_ids }) => card_ids);
}

test('each member of staff is told of the cards that they can answer, until those are answered', async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { box, one, two } = room;
  const bust = await one.report({ kind: 'bust', seat: 3 });
  await one.report({ kind: 'bust', seat: 3 });
  const rebuy = await two.report({ kind: 'rebuy', seat: 1 });

  expect(await cardIdsFor(box.admin)).toEqual([bust.id, rebuy.id]);
  expect(await cardIdsFor(await box.signInNewOperator('Cass', 'cashier'))).toEqual([rebuy.id]);
  expect(await cardIdsFor(await box.signInNewOperator('Vic', 'viewer'))).toEqual([]);

  for (const report of [bust, rebuy]) await room.accept(report);
  expect((await box.admin.get('/revision')).waiting_cards).toEqual([]);
});
