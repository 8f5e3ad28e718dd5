import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';

const linesOf = async (reader, id, query = '') => (await reader.get(`/players/${id}/account/statement${query}`)).items;
const inBrief = (lines) => lines.toReversed().map(({ text, amount, balance }) => [text, amount, balance]);

test('an account lists its debts by night, and keeps unpaid winnings and other currencies apart', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const first = await club.aNight({ name: 'First', price: 3000, entries: [[ann, 'later'], [bob]] });
  await first.finish(bob);
  await club.nextWeek();
  await club.aNight({ name: 'Second', entries: [[ann, 'later']] });
  const account = await club.accountOf(ann);
  expect(account).toMatchObject({
    ...{ currency: 'EUR', balance: -8000, credit: 0, owed: 8000, unpaid_winnings: 6000, other_currencies: [] },
    debts: [
      { amount: 3000, purpose: 'fees', tournament: { id: first.id, name: 'First' } },
      { amount: 5000, tournament: { name: 'Second' } },
    ],
    winnings: [{ amount: 6000, purpose: 'prize', tournament: { name: 'First' } }],
  });
  expect(account.debts[0].since_ms).toBeLessThan(account.debts[1].since_ms);

  await club.admin.sendOrThrow('PUT', '/venue', { ...(await club.admin.get('/venue')), currency: 'GBP' });
  await club.payIn(ann, 500);
  const path = `/players/${ann}/account/payments`;
  await club.admin.post(path, { amount: 1000, currency: 'EUR' });
  await club.admin.post(path, { amount: 1000, tournament_id: first.id });
  expect(await club.accountOf(ann)).toMatchObject({
    balance: 500,
    other_currencies: [{ currency: 'EUR', balance: -6000 }],
  });
  expect((await club.admin.send('POST', path, { amount: 1000, currency: 'JPY' })).body.detail).toContain(
    'no money in JPY',
  );
});

test('a statement says what happened, with a running balance, a page at a time', async () => {
  await using club = await aClub();
  const { admin } = club;
  const { ann, bob } = club.ids;
  const first = await club.aNight({ name: 'First', entries: [[ann, 'later'], [bob]] });
  const last_bust = await first.finish(bob);
  await club.undo(await club.payIn(ann, 2000));
  const payment = await club.payIn(ann, 6000, 'card');
  await first.do('settle', { players: [{ player_id: ann }], method: 'account' });
  await club.aNight({ name: 'Second', entries: [[ann, 'account']] });
  await club.withdraw(ann, 2000);
  await first.do('undo', { action_id: last_bust.action_id });
  await first.do('bust', { players: [{ player_id: ann }] });
  await club.payIn(ann, 4000, 'account');
  await club.writeOff(ann, 6000, 'Our mistake');

  const lines = await linesOf(admin, ann);
  expect(inBrief(lines)).toEqual([
    ['Buy-in, to pay later', -5000, -5000],
    ['Debt paid (cash)', 2000, -3000],
    ['Undone: Debt paid (cash)', -2000, -5000],
    ['Debt paid (card) €50 · Deposit (card) €10', 6000, 1000],
    ['Prize, to account', 10_000, 11_000],
    ['Buy-in, from credit', -5000, 6000],
    ['Withdrawal (cash)', -2000, 4000],
    ['Results corrected: winnings to take back', -10_000, -6000],
    ['Prize returned, from credit €40', 0, -6000],
    ['Written off', 6000, 0],
  ]);
  expect(lines[0]).toMatchObject({ reason: 'Our mistake', operator: 'Ada', tournaments: [{ name: 'First' }] });
  expect(lines[6]).toMatchObject({
    receipt_number: payment.receipt_numbers[0],
    undo: { action_id: payment.action_id },
  });
  expect(lines.slice(7).map(({ undo }) => undo?.is_redo)).toEqual([true, undefined, undefined]);

  const page = await admin.get(`/players/${ann}/account/statement?limit=4&before=${lines[3].position}`);
  expect(page).toMatchObject({
    items: lines.slice(4, 8).map(({ text, balance }) => ({ text, balance })),
    has_more: true,
  });
});

test('a viewer reads nothing of an account, and each role is offered only the undos that it may make', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const signIn = (name, role) => club.box.signInNewOperator(name, role);
  const [viewer, cashier, floor] = [
    await signIn('Vic', 'viewer'),
    await signIn('Cas', 'cashier'),
    await signIn('Flo', 'floor'),
  ];
  const night = await club.aNight({ entries: [[ann, 'later']] });
  const admins = await club.payIn(ann, 1000);
  const cashiers = await cashier.post(`/players/${ann}/account/payments`, { amount: 1000 });
  const write_off = await club.writeOff(ann, 1000, 'Lost her job');
  const offered = async (reader) => (await linesOf(reader, ann)).slice(0, 3).map(({ undo }) => undo !== null);
  expect(await Promise.all([cashier, floor, club.admin].map(offered))).toEqual([
    [false, true, false],
    [false, true, true],
    [true, true, true],
  ]);
  const undo = async (sender, { action_id }) => (await sender.send('POST', '/venue/undo', { action_id })).status;
  expect([await undo(floor, write_off), await undo(cashier, admins), await undo(cashier, cashiers)]).toEqual([
    403, 403, 200,
  ]);

  const receipt_path = `/receipts/${write_off.receipt_numbers[0]}`;
  expect(JSON.stringify(await cashier.get(receipt_path))).not.toContain('job');
  const statusOf = async (path) => (await viewer.send('GET', path)).status;
  expect([await statusOf(`/players/${ann}/account`), await statusOf(receipt_path)]).toEqual([403, 404]);
  expect((await viewer.get(`${night.path}/receipts`)).items.map(({ number }) => number)).toEqual([1]);
});

test('the list has who owes and who is owed, with unpaid winnings apart, which alone do not bring accounts into use', async () => {
  await using club = await aClub();
  const { admin } = club;
  const { ann, bob, cy, di } = club.ids;
  await (await club.aNight({ entries: [[ann], [bob]] })).finish(bob);
  expect(await admin.get('/books')).toMatchObject({ has_accounts: false });

  await club.aNight({ entries: [[bob, 'later']] });
  await club.payIn(cy, 2000);
  await club.payIn(di, 1000);
  await admin.post(`/players/${di}/merge`, { into_id: cy });
  expect(await admin.get('/books')).toMatchObject({ has_accounts: true });
  const { items, totals } = await admin.get('/accounts');
  expect(items.map(({ name, balance }) => `${name} ${balance}`)).toEqual(['Bob -5000', 'Cy 3000']);
  expect(totals).toEqual([{ currency: 'EUR', owed: 5000, credit: 3000, unpaid_winnings: 10_000 }]);
  expect(await admin.get('/accounts?limit=1')).toMatchObject({ items: [{ name: 'Bob' }], has_more: true, totals });
  for (const query of ['limit=1&offset=1', 'q=c'])
    expect(await admin.get(`/accounts?${query}`)).toMatchObject({ items: [{ name: 'Cy' }], has_more: false, totals });
  expect((await admin.get('/accounts?list=winnings')).items).toMatchObject([
    { name: 'Ann', balance: 0, unpaid_winnings: 10_000 },
  ]);
});

test('a debt is as old as its purchase, whenever its night was created, and undoing a payment keeps that date', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const final = await club.aNight({ name: 'Final' });
  await club.nextWeek();
  await club.aNight({ name: 'Week 2', price: 3000, entries: [[ann, 'later']] });
  const in_week_two = club.box.time.now().at_ms;
  await club.nextWeek();
  await final.do('buy-in', { player_id: ann, method: 'later' });
  const in_final = { amount: 5000, since_ms: club.box.time.now().at_ms, tournament: { name: 'Final' } };
  await club.nextWeek();
  const payment = await club.payIn(ann, 3000);
  expect((await club.accountOf(ann)).debts).toMatchObject([in_final]);
  await club.undo(payment);
  expect((await club.accountOf(ann)).debts).toMatchObject([{ amount: 3000, since_ms: in_week_two }, in_final]);
});

test.each([
  ['ends', (club, night) => night.finish(club.ids.bob)],
  ['is left unfinished', (club) => club.nextWeek()],
])('a debt brings accounts into use only once its game %s', async (_, leave) => {
  await using club = await aClub();
  const night = await club.aNight({ entries: [[club.ids.ann], [club.ids.bob, 'later']] });
  expect(await club.admin.get('/books')).toMatchObject({ has_accounts: false });
  await leave(club, night);
  expect(await club.admin.get('/books')).toMatchObject({ has_accounts: true });
});

test('erased players are told apart on the list by their oldest debt, or by when their account began', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const began_ms = club.box.time.now().at_ms;
  await club.payIn(cy, 2000);
  await (
    await club.aNight({
      name: 'Week 1',
      entries: [
        [ann, 'later'],
        [bob, 'later'],
      ],
    })
  ).finish(ann);
  await club.nextWeek();
  for (const id of [ann, cy]) await club.admin.post(`/players/${id}/erase`);
  const { items } = await club.admin.get('/accounts');
  const oldestOf = (id) => items.find(({ player_id }) => player_id === id).oldest;
  expect(oldestOf(ann).tournament.name).toBe('Week 1');
  expect([oldestOf(bob), oldestOf(cy)]).toEqual([undefined, { since_ms: began_ms, tournament: null }]);
});
