import { expect, test } from 'bun:test';
import { randomUUID } from 'node:crypto';
import { aServer } from '../../kit/box.ts';
import { aFee, tablesOf } from '../../kit/config.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';
import { aLinkedRoom, linkTables, verdictOf } from '../table-links/linked-room.ts';

const REBUYS = { buy_in: aFee(1000, { bounty: 200 }), rebuy: aFee(1000, { bounty: 200 }), bounty: { mode: 'fixed' } };
const CY_OUT = { kind: 'bust', seat: 3, hitman_seats: [1], wants_rebuy: true };

async function outcomeOf({ night, ids }) {
  const { players, table_reports } = await night.view();
  const rowOf = (id) => players.find(({ player_id }) => player_id === id);
  const { status, rebuys } = rowOf(ids.Cy);
  return { status, rebuys, won: rowOf(ids.Ann).bounty_won, cards: table_reports.card_count };
}
const ONE_OF_EACH = { status: 'active', rebuys: 1, won: 200, cards: 0 };

test("a cashier's rebuy records a reported bust after a restart and a merge, and the floor can't sell it again", async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, ids } = room;
  const { id: report_id } = await one.report(CY_OUT);
  const { id: into_id } = await box.admin.post('/players', { name: 'Cyrus' });
  await box.admin.post(`/players/${ids.Cy}/merge`, { into_id });
  await box.restart();
  const cashier = await box.signInNewOperator('Cass', 'cashier');
  const { text } = await cashier.post(`${night.path}/rebuy`, { player_id: into_id, method: 'card' });
  expect(text).toMatch(/^Cyrus was knocked out by Ann.* by card\. Pay Ann/);
  expect(verdictOf(await box.admin.send('POST', `${night.path}/report/accept`, { report_id }))).toEqual([
    409,
    'report_answered',
  ]);
});

test.each([
  ['bust', 'before', ({ Cy, Ann }) => ({ players: [{ player_id: Cy, hitman_ids: [Ann], rebuy: true }] })],
  ['rebuy', 'after', ({ Cy }) => ({ player_id: Cy })],
])('a %s that was tapped offline %s its report is one bust and one rebuy with it', async (name, when, bodyOf) => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, ids } = room;
  const { seq } = await night.view();
  box.time.pass(MINUTE);
  const late = { at_ms: box.time.now().at_ms + (when === 'before' ? -SECOND : SECOND), seq, sender: 'phone-01' };
  await one.report(CY_OUT);
  box.time.pass(MINUTE);
  await box.admin.send(
    'POST',
    `${night.path}/${name}`,
    { ...bodyOf(ids), late },
    { 'idempotency-key': `phone-01${randomUUID()}` },
  );
  expect(await outcomeOf(room)).toEqual(ONE_OF_EACH);
});

test('reports count in a flight, and on the final day for a player who had rebought in it', async () => {
  await using box = await aServer();
  const ids = await playersNamed(box.admin, 'Ann', 'Bob', 'Cy');
  const { a, final } = await anEvent(box.admin, { ...REBUYS, tables: tablesOf(6) }, ['1A']);
  async function reportCyOut(day) {
    const [table] = await linkTables(box, day);
    const [cy, ann] = [await day.rowOf(ids.Cy), await day.rowOf(ids.Ann)];
    await table.report({ kind: 'bust', seat: cy.seat, hitman_seats: [ann.seat] });
    return table;
  }
  await a.startWith(...Object.values(ids));
  await reportCyOut(a);
  await a.do('rebuy', { player_id: ids.Cy });
  expect(await outcomeOf({ night: a, ids })).toEqual(ONE_OF_EACH);

  const { chips_in_play } = await a.view();
  await a.bag([ids.Ann, chips_in_play - 200], [ids.Bob, 100], [ids.Cy, 100]);
  await final.do('clock/start');
  const table = await reportCyOut(final);
  await final.bust(ids.Cy, ids.Ann);
  expect(await outcomeOf({ night: final, ids })).toMatchObject({ status: 'busted', cards: 0 });
  expect((await table.view()).reports).toMatchObject([{ status: 'accepted', is_changed: false }]);
});
