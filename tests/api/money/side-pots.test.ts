import { expect, test } from 'bun:test';
import { winningsToPay } from '../../../src/rules/money/winnings-to-pay.ts';
import { aClub } from '../../kit/club.ts';
import { amountsIn, takingsOf } from '../../kit/reports.ts';

const name = 'High hand';
const HIGH_HAND = { name, kind: 'high_hand', price: 1000, rolls_over: true };
const LAST_LONGER = { name: 'Last longer', kind: 'last_longer', price: 500 };
const QUADS = { rank: 'four_of_a_kind', cards: ['K'] };

/** Creates a night in which Ann and Bob are both in the high hand. */
async function aNight(club, pot = HIGH_HAND) {
  const player_ids = [club.ids.ann, club.ids.bob];
  const night = await club.aNight({ config: { side_pots: [pot] }, entries: player_ids.map((id) => [id]) });
  await night.do('side-pot/join', { name: pot.name, player_ids });
  return night;
}

const waitingFor = async (night) => (await night.client.get(`${night.path}/rollovers`)).items;
const refusalOf = async (night, command, body) =>
  (await night.client.send('POST', `${night.path}/${command}`, body)).body.code;

/** Plays a night with no hand, and takes its 20 into the next. */
async function twoNights(club, next_pot) {
  const first = await aNight(club);
  const last_bust = await first.finish(club.ids.bob);
  const second = await aNight(club, next_pot);
  const [{ rollover_id }] = await waitingFor(second);
  const taken = await second.do('side-pot/take-rollover', { name, rollover_id });
  return { first, last_bust, second, rollover_id, taken };
}

test('a high hand that nobody wins rolls over once, and can be taken back until it is won', async () => {
  await using club = await aClub();
  const { first, second, rollover_id, taken } = await twoNights(club);
  expect(await first.cashUp()).toMatchObject({ still_to_win: 0, rolled_over: 2000 });
  expect((await second.view()).side_pots).toMatchObject([{ total: 4000, rolled_in: 2000 }]);
  const third = await aNight(club);
  expect(await waitingFor(third)).toEqual([]);
  expect(await refusalOf(third, 'side-pot/take-rollover', { name, rollover_id })).toBe('no_rollover');

  const undo = await second.do('undo', { action_id: taken.action_id });
  expect(await waitingFor(third)).toMatchObject([{ amount: 2000, name, tournament_id: first.id }]);
  await second.do('undo', { action_id: undo.action_id });
  await second.do('side-pot/hand', { name, player_id: club.ids.bob, ...QUADS });
  await second.finish(club.ids.bob);
  expect((await second.view()).players.map((row) => row.side_pots_won)).toEqual([0, 4000]);
  expect(await refusalOf(second, 'undo', { action_id: taken.action_id })).toBe('rollover_won');
});

test('a night whose rollover has moved on can have its finish corrected, but not its high hand', async () => {
  await using club = await aClub();
  const { first, last_bust } = await twoNights(club);
  await first.do('undo', { action_id: last_bust.action_id });
  await first.do('bust', { players: [{ player_id: club.ids.ann }] });
  expect(await refusalOf(first, 'side-pot/hand', { name, player_id: club.ids.ann, ...QUADS })).toBe('rollover_taken');
  expect((await first.view()).side_pots).toMatchObject([{ hand: null, outcome: { rolled_over: 2000 } }]);
});

test('what a night took in waits again if it is cancelled, or hands its own stakes back', async () => {
  await using club = await aClub();
  const { second } = await twoNights(club, { ...HIGH_HAND, rolls_over: false });
  const third = await aNight(club);
  const cancellation = await second.do('cancel');
  expect(await waitingFor(third)).toMatchObject([{ amount: 2000 }]);
  await second.do('undo', { action_id: cancellation.action_id });
  await second.finish(club.ids.bob);
  expect(await waitingFor(third)).toMatchObject([{ amount: 2000, tournament_id: second.id }]);
  expect((await second.view()).players[1]).toMatchObject({ side_pots_won: 0, due: 1000 });
});

test("a stake can be paid from an account or later, and a pot's winnings put to account", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  await club.payIn(ann, 700);
  const night = await club.aNight({ config: { side_pots: [LAST_LONGER] }, entries: [[ann], [bob]] });
  const join = { name: LAST_LONGER.name, method: 'account' };
  expect(await refusalOf(night, 'side-pot/join', { ...join, player_id: bob })).toBe('credit_short');
  await night.do('side-pot/join', { ...join, player_id: ann });
  await night.do('side-pot/join', { ...join, player_id: bob, method: 'later' });
  await night.finish(bob);
  await night.do('settle', { players: [{ player_id: ann }], purpose: 'side_pot', method: 'account' });
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([1200, -500]);
  await club.payIn(bob, 500);
  expect((await night.view()).players[1].due).toBe(0);
});

test('of two devices that record a hand at once, the second is told that the lead has changed', async () => {
  await using club = await aClub();
  const night = await aNight(club);
  const seen = { hand_ids: [] };
  await night.do('side-pot/hand', { name, player_id: club.ids.ann, ...QUADS, seen });
  expect(await refusalOf(night, 'side-pot/hand', { name, player_id: club.ids.bob, ...QUADS, seen })).toBe(
    'stale_write',
  );
});

test('the room sees the leader, and an erasure that renames the pot leaves its money where it is', async () => {
  await using club = await aClub(['Ann Archer', 'Bob']);
  const ann = (club.ids.ann = club.ids['ann archer']);
  const pot = { ...HIGH_HAND, name: 'Ann Archer Memorial' };
  const night = await aNight(club, pot);
  await night.do('side-pot/hand', { name: pot.name, player_id: club.ids.bob, text: 'Beat Ann Archer' });
  await night.finish(ann);
  await club.admin.post(`/players/${ann}/erase`);
  const { public_key, players } = await night.view();
  const { side_pots } = await club.box.client().get(`/public/${public_key}`);
  expect(side_pots).toMatchObject([{ total: 2000, state: 'won', leaders: ['Bob'] }]);
  expect(JSON.stringify(side_pots)).not.toContain('Archer');
  expect(players[1].side_pots_won).toBe(2000);
});

test('a template keeps its side pots, with the same figures after a change of currency', async () => {
  await using club = await aClub();
  const night = await aNight(club);
  await night.do('configure', { side_pots: [LAST_LONGER, HIGH_HAND] });
  const { id: template_id } = await night.do('save-as-template', { name: 'Fridays' });
  const { name: venue_name, locale, time_zone } = await club.admin.get('/venue');
  const venue = { name: venue_name, locale, time_zone, currency: 'JPY', rounding_unit: 1 };
  await club.admin.sendOrThrow('PUT', '/venue', venue);
  const { id } = await club.admin.post('/tournaments', { name: 'Next', template_id });
  expect((await club.admin.get(`/tournaments/${id}`)).config.side_pots).toEqual([
    { ...LAST_LONGER, price: 5 },
    { ...HIGH_HAND, price: 10 },
  ]);
});

test('an admin releases a rollover to the house on a day of its own, and can undo that', async () => {
  await using club = await aClub();
  const first = await aNight(club);
  await first.finish(club.ids.bob);
  const friday = await takingsOf(club.admin, '2026-03-06');
  await club.nextWeek();
  const second = await aNight(club);
  const [{ rollover_id }] = await waitingFor(second);
  const released = await first.do('side-pot/release-rollover', { name });
  expect(released.text).toBe('€20 that had rolled over from High hand was released to the house.');
  expect(await takingsOf(club.admin, '2026-03-06')).toEqual(friday);
  expect(amountsIn(await takingsOf(club.admin, '2026-03-13'))).toMatchObject({
    released_rollovers: 2000,
    house_result: 2000,
    rollovers_change: -2000,
  });
  expect([
    await refusalOf(first, 'side-pot/release-rollover', { name }),
    await refusalOf(second, 'side-pot/take-rollover', { name, rollover_id }),
    await refusalOf(first, 'side-pot/hand', { name, player_id: club.ids.ann, ...QUADS }),
  ]).toEqual(['nothing_to_release', 'no_rollover', 'rollover_taken']);

  const { action_id } = await first.do('undo', { action_id: released.action_id });
  expect((await takingsOf(club.admin, '2026-03-13')).figures.house_result.amount).toBe(0);
  await second.do('side-pot/take-rollover', { name, rollover_id });
  expect(await refusalOf(first, 'undo', { action_id })).toBe('nothing_to_release');
});

test('on a night that is reopened, undoing a release opens the high hand again at once', async () => {
  await using club = await aClub();
  const night = await aNight(club);
  await night.finish(club.ids.bob);
  const [last_bust] = (await club.admin.get(`${night.path}/activity?kind=busts&limit=1`)).items;
  const released = await night.do('side-pot/release-rollover', { name });
  await night.do('undo', { action_id: last_bust.action_id });
  await night.do('undo', { action_id: released.action_id });
  expect(await waitingFor(await aNight(club))).toEqual([]);
});

test("a stake's method is corrected with the sale that it was paid with, or by itself", async () => {
  await using club = await aClub();
  const player_id = club.ids.ann;
  const night = await club.aNight({ config: { side_pots: [HIGH_HAND, LAST_LONGER] } });
  await night.do('buy-in', { player_id, side_pots: [{ name }] });
  const joined = await night.do('side-pot/join', { name: LAST_LONGER.name, player_id });
  const { payments, stakes } = await club.admin.get(`${night.path}/players/${player_id}`);
  const cashAndCard = async () => (await night.cashUp()).methods.slice(0, 2).map((flow) => flow.in - flow.out);

  const with_sale = await night.do('edit-payment', { payment_id: payments[0].payment_id, method: 'card' });
  expect(with_sale.text).toBe("Ann's buy-in was corrected from cash to card. So was their stake in High hand.");
  expect(await cashAndCard()).toEqual([500, 6000]);
  const { lines } = await club.admin.get(`/receipts/${with_sale.receipt_numbers[0]}`);
  expect(lines.map(({ item }) => item)).toEqual([
    'void: buy-in',
    'corrected buy-in',
    'void: high hand',
    'corrected high hand',
  ]);
  await night.do('undo', { action_id: with_sale.action_id });
  expect(await cashAndCard()).toEqual([6500, 0]);

  const { payment_id } = stakes[1];
  expect(await refusalOf(night, 'edit-payment', { payment_id, price: 1 })).toBe('only_method_of_stake');
  const alone = await night.do('edit-payment', { payment_id, method: 'card' });
  expect(alone.text).toBe("Ann's stake in Last longer was corrected from cash to card.");
  expect(await cashAndCard()).toEqual([6000, 500]);
  await night.do('undo', { action_id: joined.action_id });
  expect(await cashAndCard()).toEqual([6000, 0]);
});

test("a cashier refunds only a stake that they took, and never the leader's", async () => {
  await using club = await aClub();
  const { ann, cy, di } = club.ids;
  const night = await aNight(club);
  const cas = await club.box.signInNewOperator('Cas', 'cashier');
  const send = async (command, body) => (await cas.send('POST', `${night.path}/${command}`, body)).status;
  const sale = await cas.post(`${night.path}/buy-in`, { player_id: cy });
  const stake = await cas.post(`${night.path}/side-pot/join`, { name, player_id: cy });
  await cas.post(`${night.path}/buy-in`, { player_id: di, side_pots: [{ name }] });
  await night.do('side-pot/hand', { name, player_id: cy, ...QUADS });
  expect([
    await send('side-pot/leave', { name, player_id: ann, method: 'cash' }),
    await send('side-pot/leave', { name, player_id: cy }),
    await send('undo', { action_id: stake.action_id }),
    await send('undo', { action_id: sale.action_id }),
    await send('side-pot/leave', { name, player_id: di }),
  ]).toEqual([403, 403, 403, 403, 200]);
});

test('one payment covers the bounty and the last-longer that a bust has won, and leaves what else is due', async () => {
  await using club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  const config = {
    buy_in: { price: 5000, chips: 1000, bounty: 1000 },
    bounty: { mode: 'fixed' },
    side_pots: [LAST_LONGER],
  };
  const night = await club.aNight({ config, entries: [[ann, 'later'], [bob], [cy], [di]] });
  await night.do('side-pot/join', { name: LAST_LONGER.name, player_ids: [ann, bob] });
  await night.do('clock/start');
  await night.do('bust', { players: [{ player_id: cy, hitman_ids: [ann] }] });
  const bust = await night.do('bust', { players: [{ player_id: bob, hitman_ids: [ann] }] });
  const players = winningsToPay(bust).map((payment) => ({ ...payment, direction: 'to_player' }));
  expect(players).toMatchObject([{ player_id: ann, amount: 2000 }]);
  await night.do('settle', { players });
  expect((await night.cashUp()).accounts[0].due).toEqual({ fees: -5000, prize: 0, bounty: 1000, side_pot: 0 });
  expect(await refusalOf(night, 'settle', { players })).toBe('not_what_is_due');
});
