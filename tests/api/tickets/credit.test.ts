import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aTicketClub } from './ticket-club.ts';

const byTicket = (player_id) => ({ player_id, method: 'ticket' });

test('only an admin can turn part of a ticket into credit, by a sale, a correction or a redo', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  const [cheap, main] = [await club.aMain(500), await club.aMain()];
  expect(await club.refusalOf(`${cheap.path}/buy-in`, byTicket(ann), floor)).toEqual([
    'admin_only',
    "That would turn €235 of Ann's ticket into credit, which only an admin can do.",
  ]);

  await floor.post(`${main.path}/buy-in`, byTicket(bob));
  const [{ payment_id }] = (await club.admin.get(`${main.path}/players/${bob}`)).payments;
  const correct = `${main.path}/edit-payment`;
  expect((await club.refusalOf(correct, { payment_id, price: 100 }, floor))[0]).toBe('admin_only');
  expect((await club.refusalOf(correct, { payment_id, price: 0 }))[0]).toBe('ticket_not_needed');
  await club.admin.post(correct, { payment_id, price: 20_000 });
  await floor.post(correct, { payment_id, chips: 77 });
  const { action_id } = await floor.post(correct, { payment_id, price: 23_000 });
  expect((await club.refusalOf(`${main.path}/undo`, { action_id }, floor))[0]).toBe('admin_only');
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([0, 1000]);
});

test('the floor is given a ticket that it may spend, though a larger one names the event', async () => {
  await using club = await aTicketClub();
  const main = await club.aMain();
  await club.playSatellite({ ticket_event_id: main.id }, { price: 15_000 });
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  expect(await club.receiptOf(await floor.post(`${main.path}/buy-in`, byTicket(club.ids.ann)))).toEqual([
    'sale ticket 24000',
  ]);
});

test("a player who has withdrawn a ticket's change holds up no cancellation, and owes it", async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const main = await club.aMain(20_000);
  await main.do('buy-in-many', { player_ids: [ann, bob], method: 'ticket' });
  await club.withdraw(ann, 3000);
  const state = async () => [await club.accountOf(ann), await club.balanceOf(bob), await club.books()];

  await club.admin.post(`${main.path}/cancel/preview`, {});
  const { action_id, text } = await main.do('cancel');
  expect(text).toContain('The €80 of credit that came from tickets is taken back');
  expect(await state()).toMatchObject([{ credit: 0, owed: 3000 }, 0, { cash: 45_000, tickets: 48_000 }]);
  const undo = await main.do('undo', { action_id });
  expect(await state()).toMatchObject([{ credit: 1000, owed: 0 }, 4000, { cash: 45_000, tickets: 0 }]);
  await main.do('undo', { action_id: undo.action_id });
  await club.payIn(ann, 3000);
  expect(await state()).toMatchObject([{ credit: 0, owed: 0 }, 0, { cash: 48_000, tickets: 48_000 }]);
});

test('each kind of sale says what its tickets leave as credit', async () => {
  await using club = await aTicketClub();
  const { ann, bob, cy } = club.ids;
  const main = await club.aMain(20_000, { add_on: aFee(1000) });
  const many = await main.do('buy-in-many', { player_ids: [ann, bob], method: 'ticket' });
  expect(many.text).toContain("What tickets leave over, €80 in all, is now their holders' credit.");
  await club.playSatellite({});
  await main.do('buy-in', { player_id: cy });
  await main.do('clock/start');
  const add_on = await main.do('add-on', { player_ids: [bob], method: 'ticket' });
  expect(add_on.text).toEndWith('The other €230 of the ticket is now their credit.');
});

test("a ticket that is cashed to a merged player's account stays its holder's when they are separated", async () => {
  await using club = await aTicketClub();
  const { ann } = club.ids;
  const { id: anna } = await club.admin.post('/players', { name: 'Anna' });
  await club.admin.post(`/players/${ann}/merge`, { into_id: anna });
  await club.admin.post(`${await club.pathOf(anna)}/cash`, { method: 'account' });
  expect(await club.balanceOf(anna)).toBe(24_000);
  await club.admin.post(`/players/${ann}/unmerge`);
  expect([await club.balanceOf(ann), await club.balanceOf(anna), (await club.books()).tickets]).toEqual([
    24_000, 0, 24_000,
  ]);
});

test("a cashed ticket has lines of its own in the satellite's cash-up", async () => {
  await using club = await aTicketClub();
  await club.admin.post(`${await club.pathOf(club.ids.ann)}/cash`, { method: 'cash' });
  expect(await club.satellite.cashUp()).toMatchObject({
    tickets_won: 48_000,
    tickets_cashed: 24_000,
    for_accounts: -24_000,
    for_tickets: -24_000,
    cash: { expected: 24_000 },
  });
});
