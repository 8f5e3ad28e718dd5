import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aLinkedRoom, SURNAME } from './linked-room.ts';

const named = (name) => `${name} ${SURNAME}`;
const latestOf = async (table) => (await table.view()).reports[0];

test('a report that the TD changes is shown to its table as it was recorded', async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { night, one, ids } = room;
  const count = (seat, chips) => ({ seat, chips });
  for (const [sent, change, recorded] of [
    [{ kind: 'button', seat: 1 }, { seat: 2 }, { seat: 2 }],
    [{ kind: 'rebuy', seat: 1 }, { player_id: ids.Bob }, { players: [{ name: named('Bob'), seat: 2 }] }],
    [
      { kind: 'counts', counts: [count(1, 500), count(2, 600)] },
      { counts: [{ player_id: ids.Ann, chips: 5000 }] },
      { players: [count(1, 5000)] },
    ],
    [
      { kind: 'bust', seat: 3, hitman_seats: [1] },
      { players: [{ player_id: ids.Bob, hitman_ids: [ids.Cy] }] },
      { players: [{ name: named('Bob'), seat: 2, hitmen: [named('Cy')] }] },
    ],
  ]) {
    await night.do('report/accept', { report_id: (await one.report(sent)).id, ...change });
    expect(await latestOf(one)).toMatchObject({ status: 'accepted', is_changed: true, ...recorded });
  }
});

test('a bust that the TD enters by hand is shown with its recorded hitman, and as changed only if that differs', async () => {
  await using room = await aLinkedRoom();
  const { night, one, two, ids } = room;
  for (const table of [one, two]) await table.report({ kind: 'bust', seat: 3, hitman_seats: [1] });
  await night.bust(ids.Cy, ids.Bob);
  await night.bust(ids.Flo, ids.Di);
  expect([await latestOf(one), await latestOf(two)]).toMatchObject([
    { status: 'accepted', is_changed: true, players: [{ hitmen: [named('Bob')] }] },
    { status: 'accepted', is_changed: false, players: [{ hitmen: [named('Di')] }] },
  ]);
});
