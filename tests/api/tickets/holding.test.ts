import { expect, test } from 'bun:test';
import { sectionsOf } from '../../../src/rules/reports/sections.ts';
import { rebuildStore } from '../../../src/store/rebuild-store.ts';
import { aClub } from '../../kit/club.ts';
import { amountsIn, itemsBehind, takingsOf } from '../../kit/reports.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { checkDesk } from '../../simulation/books/random-tills.ts';
import { aTicketClub, TODAY } from './ticket-club.ts';

test('an admin transfers a ticket, and only its last step can be undone', async () => {
  await using club = await aTicketClub();
  const { ann, cy, di } = club.ids;
  const path = await club.pathOf(ann);
  const first = await club.admin.post(`${path}/transfer`, { player_id: cy });
  expect(first.text).toBe("Ann's ticket of €240 went to Cy.");
  expect([await club.stateOf(ann), await club.stateOf(cy)]).toEqual(['', 'held']);
  expect((await club.refusalOf(`${path}/transfer`, { player_id: di, seen: { player_id: ann } }))[0]).toBe(
    'stale_write',
  );
  expect((await club.refusalOf(`${path}/transfer`, { player_id: cy }))[0]).toBe('nothing_changed');

  const main = await club.aMain();
  const sale = await main.do('buy-in', { player_id: cy, method: 'ticket' });
  expect((await club.refusalOf('/venue/undo', { action_id: first.action_id }))[1]).toContain(
    "Cy's buy-in in Main Event",
  );
  const refund = await main.do('undo', { action_id: sale.action_id });
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  expect((await club.refusalOf('/venue/undo', { action_id: first.action_id }, floor))[0]).toBe('admin_only');
  const undo = await club.undo(first);
  expect((await club.refusalOf('/venue/undo', { action_id: first.action_id }))[0]).toBe('already_undone');
  expect(await club.refusalOf(`${main.path}/undo`, { action_id: refund.action_id })).toEqual([
    'ticket_not_theirs',
    'That ticket belongs to Ann now, and not to Cy.',
  ]);
  await club.undo(undo);
  expect([await club.stateOf(cy), (await club.books()).tickets]).toEqual(['held', 48_000]);
});

test('a ticket is cashed once, through the till and with a receipt, or to the account', async () => {
  await using club = await aTicketClub();
  const { ann } = club.ids;
  const shift = await openTill(club.admin, (await nameTills(club.admin, 'Desk'))[0], 30_000);
  const path = `${await club.pathOf(ann)}/cash`;
  const cashed = await club.admin.post(path, {});
  expect(await club.receiptOf(cashed)).toEqual(['ticket_cashed cash -24000']);
  expect([(await shift.money()).expected, await club.books()]).toEqual([
    6000,
    { cash: 24_000, card: 0, tickets: 24_000 },
  ]);
  expect(await club.refusalOf(path)).toEqual(['ticket_used', 'That ticket has been used. Ann cashed it.']);
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  expect((await club.refusalOf('/venue/undo', { action_id: cashed.action_id }, floor))[0]).toBe('admin_only');

  const undo = await club.undo(cashed);
  expect([(await shift.money()).expected, await club.stateOf(ann)]).toEqual([30_000, 'held']);
  await club.admin.post(path, { method: 'account' });
  expect([await club.balanceOf(ann), await club.books()]).toEqual([24_000, { cash: 48_000, card: 0, tickets: 24_000 }]);
  expect((await club.refusalOf('/venue/undo', { action_id: undo.action_id }))[0]).toBe('ticket_used');
});

test.each([
  ['spent', "It paid for Ann's buy-in in Main Event."],
  ['transfer', 'It went from Ann to Di.'],
  ['cash', 'Ann cashed it.'],
  ['release', 'It was released to the house.'],
])("a satellite's result stands until the step '%s' of its ticket is undone", async (step, named) => {
  await using club = await aTicketClub();
  const { satellite, ids } = club;
  const main = await club.aMain();
  const { action_id } = await (step === 'spent'
    ? main.do('buy-in', { player_id: ids.ann, method: 'ticket' })
    : club.admin.post(`${await club.pathOf(ids.ann)}/${step}`, step === 'transfer' ? { player_id: ids.di } : {}));
  const reopening = { action_id: satellite.last_bust.action_id };
  const refusal = ['ticket_used', `That would take back a ticket that has been used. ${named} Undo that first.`];
  expect(await club.refusalOf(`${satellite.path}/undo/preview`, reopening)).toEqual(refusal);
  expect(await club.refusalOf(`${satellite.path}/undo`, reopening)).toEqual(refusal);
  expect((await satellite.view()).status).toBe('completed');

  const undo = await club.admin.post(step === 'spent' ? `${main.path}/undo` : '/venue/undo', { action_id });
  await satellite.do('undo', reopening);
  expect([await club.stateOf(ids.ann), (await club.books()).tickets]).toEqual(['', 0]);
  const redo = await club.refusalOf(step === 'spent' ? `${main.path}/undo` : '/venue/undo', {
    action_id: undo.action_id,
  });
  expect(redo[0]).toBe('ticket_gone');
});

test("a milestone's ticket can be spent while its satellite plays on, which then can't be cancelled", async () => {
  await using club = await aTicketClub();
  const { cy } = club.ids;
  const config = { payouts: { ticket_value: 24_000, milestone: {} } };
  const milestone = await club.aNight({ price: 12_000, config, entries: Object.values(club.ids).map((id) => [id]) });
  await milestone.do('clock/start');
  await milestone.do('take-ticket', { players: [{ player_id: cy }] });
  await (await club.aMain()).do('buy-in', { player_id: cy, method: 'ticket' });
  expect((await club.refusalOf(`${milestone.path}/cancel`))[0]).toBe('ticket_used');
  checkDesk(await milestone.cashUp());
  expect((await club.books()).tickets).toBe(48_000);
});

test('a merge joins two players’ tickets, and an erased player’s stays in the books', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const { id: anna } = await club.admin.post('/players', { name: 'Anna' });
  await club.admin.post(`/players/${ann}/merge`, { into_id: anna });
  await (await club.aMain()).do('buy-in', { player_id: anna, method: 'ticket' });
  expect(await club.ticketsOf(anna)).toMatchObject([{ state: 'spent', player_id: anna, name: 'Anna' }]);

  expect(JSON.stringify(await club.admin.get(`/players/${bob}/erase/preview`))).toContain('a ticket worth €240');
  await club.admin.post(`/players/${bob}/erase`);
  const path = await club.pathOf(bob);
  expect((await club.admin.get('/tickets')).items).toMatchObject([{ name: 'Erased player', state: 'held' }]);
  expect((await club.refusalOf(`${path}/cash`, { method: 'account' }))[0]).toBe('player_erased');
  await club.admin.post(`${path}/transfer`, { player_id: anna });
  expect((await club.refusalOf(`${path}/transfer`, { player_id: bob }))[0]).toBe('player_erased');
});

test('a report follows tickets from being won to their end, and each figure names its players', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  await club.playSatellite({}, { price: 5000, name: 'Small satellite' });
  const [[{ id: ticket_id }], [bobs]] = await Promise.all(
    [ann, bob].map(async (id) => (await club.ticketsOf(id)).filter(({ value }) => value === 24_000)),
  );
  await (await club.aMain(20_000)).do('buy-in', { player_id: ann, method: 'ticket', ticket_id });
  await club.admin.post(`/tickets/${bobs.id}/cash`, { method: 'transfer' });
  await club.admin.post(`/tickets/${(await club.accountOf(ann)).tickets[0].id}/release`, {});

  const report = await takingsOf(club.admin, TODAY);
  expect(amountsIn(report)).toMatchObject({
    ...{ in: 68_000, out: 24_000, tickets_won: 68_000, tickets_spent: 20_000, tickets_to_credit: 4000 },
    ...{ tickets_cashed: 24_000, tickets_released: 10_000, tickets_at_end: 10_000, house_result: 10_000 },
    ...{ pools_at_end: 20_000, credit_at_end: 4000, held_at_end: 34_000 },
  });
  for (const { name, rows } of sectionsOf(report).filter((one) => one.rows.some(({ role }) => role === 'plus'))) {
    const signed = rows.map(({ role, cells }) => (role === 'minus' || role === 'total' ? -1 : 1) * cells.at(-1).amount);
    expect([name, signed.reduce((a, b) => a + b)]).toEqual([name, 0]);
  }
  const behind = async (figure) =>
    (await itemsBehind(club.admin, report, { figure })).map((item) => [
      item.player.name,
      item.amount,
      item.receipt_number > 0,
    ]);
  expect(await behind('tickets_at_end')).toEqual([['Bob', 10_000, false]]);
  expect(await behind('tickets_spent')).toEqual([['Ann', 20_000, true]]);
  expect(await behind('tickets_cashed')).toEqual([['Bob', 24_000, true]]);

  const exported = async () =>
    new TextDecoder().decode((await club.admin.send('GET', '/tickets/export?format=csv')).body);
  const csv = await exported();
  expect(csv).toContain(`Bob,240,EUR,Cashed,Satellite,${TODAY},,,${TODAY} Bob cashed it.`);
  rebuildStore(club.box.store);
  expect([await exported(), await takingsOf(club.admin, TODAY)]).toEqual([csv, report]);
  expect((await club.admin.get('/tickets?list=used&q=an')).items.map(({ state }) => state).sort()).toEqual([
    'released',
    'spent',
  ]);
});

test('a personal link shows its own tickets, with nothing of anyone else', async () => {
  await using club = await aTicketClub();
  const { ann, cy } = club.ids;
  await club.admin.post(`${await club.pathOf(ann)}/transfer`, { player_id: cy });
  const pageOf = async (id) => club.box.client().get(`/me/${(await club.admin.post(`/players/${id}/link`)).key}`);
  expect((await pageOf(cy)).tickets).toEqual([
    { state: 'held', value: 24_000, currency: 'EUR', event: null, last_day: null },
  ]);
  expect(await pageOf(ann)).not.toHaveProperty('tickets');
});

test('a venue with no satellite has no sign of tickets', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  await (await club.aNight({ entries: [[ann], [bob]] })).finish(bob);
  expect((await club.admin.get('/revision')).has_tickets).toBe(false);
  expect(JSON.stringify(sectionsOf(await takingsOf(club.admin, TODAY)))).not.toContain('ticket');
});
