import { expect, test } from 'bun:test';
import { auditFolder } from '../../kit/audit.ts';
import { aClub } from '../../kit/club.ts';

const attempt = async ({ admin }, id, route, body) =>
  (await admin.send('POST', `/players/${id}/account/${route}`, body)).body;

test('two cashiers who take the same debt at once succeed once', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  await club.aNight({ entries: [[ann, 'later']] });
  const take = () => attempt(club, ann, 'payments', { amount: 5000, seen: { balance: -5000 } });
  const answers = await Promise.all([take(), take()]);
  expect(answers.map(({ text, detail }) => text ?? detail).sort()).toEqual([
    'Ann paid €50.',
    "Ann's account has just changed. Ann's balance is zero.",
  ]);
  expect(await club.balanceOf(ann)).toBe(0);
});

test('a refused overdraft names the player and the cause', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const { action_id } = await club.payIn(ann, 3000);
  expect((await club.withdraw(ann, 1000, { method: 'transfer' })).text).toBe('Ann withdrew €10 by transfer.');
  const { path } = await club.aNight();
  const refusals = [
    await attempt(club, ann, 'withdrawals', { amount: 2001 }),
    (await club.admin.send('POST', `${path}/buy-in`, { player_id: ann, method: 'account' })).body,
    (await club.admin.send('POST', '/venue/undo', { action_id })).body,
  ];
  expect(refusals.map(({ code, detail }) => `${code}: ${detail}`)).toEqual([
    'credit_short: Ann has only €20 in credit to withdraw.',
    'credit_short: Ann has €20 in credit, which is €30 too little to pay for that.',
    'credit_short: Ann has spent or withdrawn €10 of that credit since. Undo that first.',
  ]);
  expect(await club.balanceOf(ann)).toBe(2000);
});

test("unpaid winnings are paid out, put to account or set against debts, and their night's cash-up follows", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const nights = [await club.aNight({ entries: [[ann], [bob]] }), await club.aNight({ entries: [[ann], [bob]] })];
  for (const night of nights) await night.finish(bob);
  await club.nextWeek();
  const tonight = await club.aNight({ price: 3000, entries: [[ann, 'later'], [bob]] });
  expect((await attempt(club, ann, 'withdrawals', { amount: 100 })).code).toBe('credit_short');
  expect((await attempt(club, ann, 'withdrawals', { amount: 20_001, source: 'winnings' })).code).toBe('more_than_won');
  expect((await attempt(club, ann, 'withdrawals', { amount: 100, method: 'account' })).status).toBe(400);

  const from = { source: 'winnings', won_in: nights[1].id };
  const set_off = await club.withdraw(ann, 1000, { ...from, against_debts: true });
  const paid = await club.withdraw(ann, 3000, { ...from, against_debts: true });
  const credited = await club.withdraw(ann, 6000, { ...from, method: 'account' });
  expect([set_off.text, paid.text, credited.text]).toEqual([
    'What Ann was owed was set against what they owed.',
    'Ann was paid €10.',
    "€60 of Ann's winnings went to their account.",
  ]);
  expect(await club.accountOf(ann)).toMatchObject({
    balance: 6000,
    owed: 0,
    winnings: [{ tournament: { id: nights[0].id } }],
  });
  expect([(await nights[1].cashUp()).owed_to_players, (await tonight.cashUp()).cash.expected]).toEqual([0, 2000]);

  const { action_id } = await club.withdraw(ann, 10_000, { source: 'winnings' });
  const [line] = (await club.admin.get(`/players/${ann}/account/statement`)).items;
  expect(line).toMatchObject({ text: 'Prize (cash) €100', amount: 0, undo: { action_id } });
  await club.undo(line.undo);
  expect((await nights[0].cashUp()).owed_to_players).toBe(10_000);
  auditFolder(club.box.folder);
});

test('a merge joins two accounts, and undoing it parts them, with what one spent of the other as a debt', async () => {
  await using club = await aClub();
  const { admin } = club;
  const { ann, bob } = club.ids;
  await club.payIn(ann, 6000);
  await club.aNight({ price: 1000, entries: [[bob, 'later']] });
  expect((await admin.post(`/players/${ann}/merge/preview`, { into_id: bob })).accounts).toEqual([
    'The two accounts are joined. Now: Ann is €60 in credit. Afterwards: Bob is €50 in credit.',
  ]);
  await admin.post(`/players/${ann}/merge`, { into_id: bob });
  await club.withdraw(bob, 2000);
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([3000, 3000]);
  expect((await admin.get(`/players/${bob}/account/statement`)).items).toHaveLength(3);

  await admin.post(`/players/${ann}/unmerge`);
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([6000, -3000]);
  await club.payIn(bob, 2000);
  await club.writeOff(bob, 1000);
  expect(await club.accountOf(bob)).toMatchObject({ balance: 0, debts: [] });
});

test("an erased player's balance stays with no name, can be settled, and takes no new credit", async () => {
  await using club = await aClub();
  const { admin } = club;
  const { ann, bob } = club.ids;
  await club.payIn(ann, 1000);
  const night = await club.aNight({ entries: [[ann, 'later'], [bob]] });
  await night.finish(bob);
  expect((await admin.get(`/players/${ann}/erase/preview`)).warnings).toEqual([
    'They are owed €50 from Friday.',
    'They have €10 in credit, which will stay in the books with no name.',
  ]);
  await admin.post(`/players/${ann}/erase`, {});
  expect((await admin.get('/accounts')).items).toMatchObject([{ name: 'Erased player', balance: -4000 }]);

  const to_account = { players: [{ player_id: ann }], method: 'account' };
  const refusals = [
    await attempt(club, ann, 'payments', { amount: 5001 }),
    await attempt(club, ann, 'withdrawals', { amount: 100, source: 'winnings', method: 'account' }),
    (await admin.send('POST', `${night.path}/settle`, to_account)).body,
  ];
  expect(refusals.map(({ code }) => code)).toEqual(['player_erased', 'player_erased', 'player_erased']);
  await club.payIn(ann, 3000);
  await club.writeOff(ann, 2000);
  await club.withdraw(ann, 1000);
  expect((await admin.get('/accounts')).items).toEqual([]);
});
