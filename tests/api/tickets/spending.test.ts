import { expect, test } from 'bun:test';
import { printedReceiptOf } from '../../../src/rules/receipts/printed-receipt.ts';
import { SETTINGS } from '../../kit/box.ts';
import { aFee, rakeOf } from '../../kit/config.ts';
import { english } from '../../kit/english.ts';
import { DAY, MINUTE } from '../../kit/fake-time.ts';
import { anEvent } from '../../kit/multi-day.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { checkDesk } from '../../simulation/books/random-tills.ts';
import { aTicketClub } from './ticket-club.ts';

const AFTER_SATELLITE = { cash: 48_000, card: 0, tickets: 48_000 };
const byTicket = (player_id, more) => ({ player_id, method: 'ticket', ...more });

async function printed({ admin }, { receipt_numbers: [number] }) {
  const receipt = await admin.get(`/receipts/${number}`);
  const { rows, total } = printedReceiptOf({ venue_name: '', when: '', receipt }, String, english);
  return [...rows, total].map((row) => row.join(' '));
}

test('a ticket pays for one entry, and is no money in', async () => {
  await using club = await aTicketClub();
  const { ann, cy } = club.ids;
  expect(await club.accountOf(ann)).toMatchObject({ balance: 0, tickets: [{ value: 24_000, state: 'held' }] });
  expect(await club.books()).toEqual(AFTER_SATELLITE);
  const [main, other] = [await club.aMain(), await club.aMain()];

  const sale = await main.do('buy-in', byTicket(ann));
  expect(await printed(club, sale)).toEqual(['Buy-in (ticket) 24000', 'Paid by ticket 24000']);
  expect((await main.view()).money.collected).toBe(24_000);
  expect(await club.books()).toEqual({ ...AFTER_SATELLITE, tickets: 24_000 });
  expect(await main.cashUp()).toMatchObject({ cash: { expected: 0 } });
  checkDesk(await main.cashUp());
  expect(await club.accountOf(ann)).not.toHaveProperty('tickets');

  const [{ id: ticket_id }] = await club.ticketsOf(ann);
  const refused = (body) => club.refusalOf(`${other.path}/buy-in`, body);
  expect(await refused(byTicket(ann))).toEqual(['no_ticket', 'Ann has no unspent ticket.']);
  expect(await refused(byTicket(ann, { ticket_id }))).toEqual([
    'ticket_used',
    "That ticket has been used. It paid for Ann's buy-in in Main Event.",
  ]);
  expect((await refused(byTicket(cy, { ticket_id })))[0]).toBe('ticket_not_theirs');
  expect((await refused({ player_id: cy, top_up: 'card' }))[0]).toBe('invalid_input');
  expect((await refused(byTicket(club.ids.bob, { ticket_value: 100 })))[0]).toBe('ticket_value_changed');
});

test('two desks that take one ticket at once sell one entry', async () => {
  await using club = await aTicketClub();
  const nights = [await club.aMain(), await club.aMain()];
  const sell = ({ path }) => club.admin.send('POST', `${path}/buy-in`, byTicket(club.ids.ann));
  expect((await Promise.all(nights.map(sell))).map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a higher price is topped up through the till, and a refund gives back the ticket and the top-up', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const shift = await openTill(club.admin, (await nameTills(club.admin, 'Desk'))[0], 10_000);
  const main = await club.aMain(30_000, { buy_in: aFee(30_000, { rake: rakeOf({ house: 3000 }) }) });
  const sale = await main.do('buy-in', byTicket(ann));
  await main.do('buy-in', byTicket(bob, { top_up: 'card' }));
  expect(await printed(club, sale)).toEqual([
    'Buy-in (ticket) 24000',
    'Buy-in (cash) 6000',
    'Paid by ticket -24000',
    'Total 6000',
  ]);
  expect((await main.view()).money).toMatchObject({ collected: 60_000, rake: 6000 });
  expect([await club.books(), (await shift.money()).expected]).toEqual([
    { cash: 54_000, card: 6000, tickets: 0 },
    16_000,
  ]);
  checkDesk(await main.cashUp());

  const undo = await main.do('undo', { action_id: sale.action_id, method: 'card' });
  expect(await club.receiptOf(undo)).toEqual(['refund ticket -24000', 'refund card -6000']);
  expect([await club.stateOf(ann), await club.books()]).toEqual(['held', { cash: 54_000, card: 0, tickets: 24_000 }]);
  await main.do('undo', { action_id: undo.action_id });
  expect([await club.stateOf(ann), await club.books()]).toEqual(['spent', { cash: 54_000, card: 6000, tickets: 0 }]);
});

test('a top-up can go on the slate or come from credit, with the stakes and debts of the same sale', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const side_pots = [{ name: 'Last longer', kind: 'last_longer', price: 1000 }];
  const main = await club.aMain(30_000, { side_pots });
  await main.do('buy-in', byTicket(ann, { top_up: 'later', side_pots: [{ name: 'Last longer' }] }));
  await club.payIn(bob, 2000);
  await main.do('buy-in', byTicket(bob, { from_credit: 2000, top_up: 'card' }));
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([-7000, 0]);
  expect(await club.books()).toEqual({ cash: 50_000, card: 4000, tickets: 0 });
  await club.payIn(ann, 7000);

  await main.do('cancel');
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([0, 2000]);
  expect(await club.books()).toEqual({ ...AFTER_SATELLITE, cash: 50_000 });
  checkDesk(await main.cashUp());
});

test('what a lower price leaves is credit, which must still be there for a refund', async () => {
  await using club = await aTicketClub();
  const { ann } = club.ids;
  const main = await club.aMain(20_000);
  const sale = await main.do('buy-in', byTicket(ann));
  expect(await club.receiptOf(sale)).toEqual(['sale ticket 20000', 'ticket_change ticket 4000']);
  expect((await club.admin.get(`/players/${ann}/account/statement`)).items).toMatchObject([
    { text: 'Rest of ticket, to credit', amount: 4000, balance: 4000 },
  ]);
  checkDesk(await main.cashUp());

  const withdrawal = await club.withdraw(ann, 1000);
  expect(await club.refusalOf(`${main.path}/undo`, { action_id: sale.action_id })).toEqual([
    'credit_short',
    expect.stringContaining('A ticket goes back whole'),
  ]);
  await club.undo(withdrawal);
  await main.do('undo', { action_id: sale.action_id });
  expect([await club.balanceOf(ann), await club.books()]).toEqual([0, AFTER_SATELLITE]);
  expect((await club.refusalOf(`${(await club.aMain(0)).path}/buy-in`, byTicket(ann)))[0]).toBe('ticket_not_needed');
});

test('a cancellation gives back tickets and never cash for them, and is not undone once one is spent again', async () => {
  await using club = await aTicketClub();
  const { ann, bob } = club.ids;
  const [main, other] = [await club.aMain(), await club.aMain()];
  await main.do('buy-in-many', { player_ids: [ann, bob], method: 'ticket' });
  const { action_id } = await main.do('cancel', { method: 'cash' });
  expect([(await main.view()).money.refunded, await club.books()]).toEqual([0, AFTER_SATELLITE]);

  const sale = await other.do('buy-in', byTicket(bob));
  expect(await club.refusalOf(`${main.path}/undo`, { action_id })).toEqual([
    'ticket_used',
    "Something has been done with that ticket since. It paid for Bob's buy-in in Main Event. Undo that first.",
  ]);
  await other.do('undo', { action_id: sale.action_id });
  await main.do('undo', { action_id });
  expect(await club.books()).toEqual({ ...AFTER_SATELLITE, tickets: 0 });
});

test("a payment's method can be corrected to a ticket and from one, and its price within one", async () => {
  await using club = await aTicketClub();
  const { ann } = club.ids;
  const main = await club.aMain(30_000);
  await main.do('buy-in', { player_id: ann });
  const [{ payment_id }] = (await club.admin.get(`${main.path}/players/${ann}`)).payments;
  const steps = [
    [{ method: 'ticket' }, { cash: 54_000, card: 0, tickets: 24_000 }, 0],
    [{ top_up: 'card' }, { cash: 48_000, card: 6000, tickets: 24_000 }, 0],
    [{ price: 20_000 }, { cash: 48_000, card: 0, tickets: 24_000 }, 4000],
    [{ method: 'later' }, AFTER_SATELLITE, -20_000],
  ];
  let last;
  for (const [changes, books, balance] of steps) {
    last = await main.do('edit-payment', { payment_id, ...changes });
    expect([await club.books(), await club.balanceOf(ann)]).toEqual([books, balance]);
  }
  await main.do('undo', { action_id: last.action_id });
  expect([await club.stateOf(ann), await club.balanceOf(ann)]).toEqual(['spent', 4000]);
});

test('a ticket pays for a re-entry, and the one that names the event goes first', async () => {
  await using club = await aTicketClub();
  const { ann, cy, di } = club.ids;
  const main = await club.aMain(24_000, { re_entry: aFee(24_000), late_registration: {} });
  await club.playSatellite({ ticket_event_id: main.id }, { price: 10_000 });
  for (const player_id of [cy, di]) await main.do('buy-in', { player_id });
  expect(await club.receiptOf(await main.do('buy-in', byTicket(ann)))).toEqual(['sale ticket 20000', 'sale cash 4000']);
  await main.finish(ann);
  expect(await club.receiptOf(await main.do('re-entry', byTicket(ann)))).toEqual(['sale ticket 24000']);
});

test('a ticket is only for its own event and currency, and never for its own satellite', async () => {
  await using club = await aTicketClub(async (own) => ({
    ticket_event_id: (own.sunday = await own.aNight({ name: 'Sunday' })).id,
  }));
  const { ann } = club.ids;
  const refusalIn = async ({ path }, command = 'buy-in') =>
    (await club.refusalOf(`${path}/${command}`, byTicket(ann)))[1];
  const main = await club.aMain();
  expect(await refusalIn(main)).toStartWith('Their ticket of €240 is only for Sunday.');
  expect((await club.admin.get(`${main.path}/tickets`)).items).toEqual([]);
  expect((await club.admin.get(`${club.sunday.path}/tickets`)).items).toHaveLength(2);
  await club.sunday.do('cancel');
  expect(await refusalIn(main)).toContain('Sunday, which was cancelled');

  await club.admin.post(`${await club.pathOf(ann)}/terms`, { event_id: null });
  expect((await club.admin.get(`${main.path}/tickets`)).items).toHaveLength(1);
  expect((await club.admin.get(`${club.satellite.path}/tickets`)).items).toEqual([]);
  await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'GBP' });
  expect(await refusalIn(await club.aMain())).toContain('another currency');
});

test('a ticket for an event of several days is good in any flight, and comes back if the event is cancelled', async () => {
  await using club = await aTicketClub(async (own) => {
    own.event = await anEvent(own.admin, { buy_in: aFee(24_000) });
    return { ticket_event_id: own.event.id };
  });
  const { event, ids } = club;
  await club.admin.post(`${await club.pathOf(ids.bob)}/terms`, { event_id: event.final.id });
  await event.a.do('buy-in', byTicket(ids.ann));
  await event.b.do('buy-in', byTicket(ids.bob));
  expect((await event.final.view()).money.collected).toBe(48_000);

  await event.final.do('cancel');
  expect(await club.ticketsOf(ids.ann)).toMatchObject([{ state: 'held', event: { is_cancelled: true } }]);
  expect(await club.books()).toEqual(AFTER_SATELLITE);
});

test('a ticket expires with its last business day, but a sale that waited counts from its tap', async () => {
  await using club = await aTicketClub(() => ({ ticket_valid_days: 6 }));
  const { ann, bob } = club.ids;
  await club.nextWeek();
  const main = await club.aMain();
  expect(await club.ticketsOf(ann)).toMatchObject([{ state: 'expired', last_day: '2026-03-12' }]);
  expect((await club.refusalOf(`${main.path}/buy-in`, byTicket(ann)))[0]).toBe('ticket_expired');
  expect((await club.books('2026-03-13')).tickets).toBe(48_000);

  const late = { at_ms: club.box.time.now().at_ms - DAY + MINUTE, seq: 1, sender: 'an offline phone' };
  await main.do('buy-in', byTicket(bob, { late }));
  const path = `${await club.pathOf(ann)}/terms`;
  expect((await club.refusalOf(path, { last_day: '2026-03-11' }))[0]).toBe('invalid_input');
  await club.admin.post(path, { last_day: '2026-03-13' });
  await main.do('buy-in', byTicket(ann));
});

test('a redo does not spend a ticket that has since been made over to another event', async () => {
  await using club = await aTicketClub();
  const [main, other] = [await club.aMain(), await club.aMain()];
  const sale = await main.do('buy-in', byTicket(club.ids.ann));
  const { action_id } = await main.do('undo', { action_id: sale.action_id });
  await club.admin.post(`${await club.pathOf(club.ids.ann)}/terms`, { event_id: other.id });
  expect((await club.refusalOf(`${main.path}/undo`, { action_id }))[0]).toBe('ticket_does_not_fit');
});

test("a satellite can't be made, or changed, to give tickets for an event that doesn't exist", async () => {
  await using club = await aTicketClub();
  const payouts = { ticket_value: 24_000, ticket_event_id: 'nope' };
  const refusals = [
    await club.refusalOf('/tournaments', { name: 'Satellite', template_id: 'standard', config: { payouts } }),
    await club.refusalOf(`${(await club.aMain()).path}/configure`, { payouts }),
    await club.refusalOf(`${club.satellite.path}/rework`, { payouts }),
  ];
  expect(refusals).toEqual(Array(3).fill(['invalid_input', expect.stringContaining('no such tournament or event')]));
});

test("unspent tickets are listed by their holders' names", async () => {
  await using club = await aTicketClub();
  await club.playSatellite({});
  expect((await club.admin.get('/tickets')).items.map(({ name }) => name)).toEqual(['Ann', 'Ann', 'Bob', 'Bob']);
});
