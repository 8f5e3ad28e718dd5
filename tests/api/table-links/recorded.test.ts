import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aLinkedRoom, SURNAME } from './linked-room.ts';

const named = (name) => `${name} ${SURNAME}`;
const latestOf = async (table) => (await table.view()).reports[0];

test('a report that the TD changes is shown to its table as it was sent, and marked as changed', async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { night, one, ids } = room;
  const count = (seat, chips) => ({ seat, chips });
  for (const [sent, change, shown] of [
    [{ kind: 'button', seat: 1 }, { seat: 2 }, { seat: 1 }],
    [{ kind: 'rebuy', seat: 1 }, { player_id: ids.Bob }, { players: [{ name: named('Ann'), seat: 1 }] }],
    [
      { kind: 'counts', counts: [count(1, 500), count(2, 600)] },
      { counts: [{ player_id: ids.Ann, chips: 5000 }] },
      { players: [count(1, 500), count(2, 600)] },
    ],
    [
      { kind: 'bust', seat: 3, hitman_seats: [1] },
      { players: [{ player_id: ids.Bob, hitman_ids: [ids.Cy] }] },
      { players: [{ name: named('Cy'), seat: 3, hitmen: [named('Ann')] }] },
    ],
  ]) {
    await night.do('report/accept', { report_id: (await one.report(sent)).id, ...change });
    expect(await latestOf(one)).toMatchObject({ status: 'accepted', is_changed: true, ...shown });
  }
});

test('a bust that the TD enters by hand is marked as changed only if its hitman differs', async () => {
  await using room = await aLinkedRoom();
  const { night, one, two, ids } = room;
  for (const table of [one, two]) await table.report({ kind: 'bust', seat: 3, hitman_seats: [1] });
  await night.bust(ids.Cy, ids.Bob);
  await night.bust(ids.Flo, ids.Di);
  expect([await latestOf(one), await latestOf(two)]).toMatchObject([
    { status: 'accepted', is_changed: true, players: [{ hitmen: [named('Ann')] }] },
    { status: 'accepted', is_changed: false, players: [{ hitmen: [named('Di')] }] },
  ]);
});
