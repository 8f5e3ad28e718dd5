import { expect, test } from 'bun:test';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { signUpRows } from '../../views/sign-ups/sign-up-rows.ts';

/** Makes a tournament in which these names have been typed, in order. */
function withTyped(cap, names, config) {
  const tournament = aTournament({ sign_up: { cap }, ...config });
  const rows = () => signUpRows(tournament.state, tournament.lookups);
  const idOf = (name) => rows().find((row) => row.typed_name === name || row.name === name).id;
  for (const name of names) tournament.do('sign-up/by-name', { name });
  return Object.assign(tournament, {
    idOf,
    those: (wanted) => rows().flatMap(({ name, status }) => (status === wanted ? name : [])),
    checkedIn: () =>
      rows().flatMap(({ typed_name, name, is_checked_in }) => (is_checked_in ? (typed_name ?? name) : [])),
    answer: (name, answer) => tournament.do('sign-up/answer', { sign_up_id: idOf(name), answer }),
    paste: (people, drops_missing) =>
      tournament.do('sign-up/paste', { people: people.map((one) => (one.name ? one : { name: one })), drops_missing }),
  });
}

test('a sign-up is a promise and no more: sixteen sign up, two stay away, and the field is 14', () => {
  const tournament = withTyped(18, [], { points_formula: 'n' });
  const ids = Array.from({ length: 16 }, (_, index) => `p${index + 1}`);
  const before = tournament.view;
  for (const player_id of ids) tournament.do('sign-up/by-link', { player_id });
  expect({ ...tournament.view, seq: before.seq, sign_ups: before.sign_ups }).toEqual(before);
  for (const player_id of ids.slice(0, 14)) tournament.do('buy-in', { player_id });
  tournament.playedDownTo(1);
  const { field_size, money, config, sign_ups } = tournament.view;
  expect([field_size, money.collected, tournament.player('p1').points]).toEqual([14, 14 * config.buy_in.price, 14]);
  expect(sign_ups).toMatchObject({ in_count: 16, checked_in_count: 14 });
});

test('the waiting list moves up in order, and undoing the withdrawal says who goes back', () => {
  const tournament = withTyped(2, ['Ann', 'Bob', 'Cy', 'Di']);
  const withdrawal = tournament.answer('Ann', 'no');
  expect(tournament.last_feed_text).toBe('Ann is not coming. Cy comes off the waiting list and is in.');
  const undo = tournament.undo(withdrawal);
  expect(tournament.last_feed_text).toEndWith('withdrawal of Ann was undone. Cy goes back on the waiting list.');
  expect([tournament.those('in'), tournament.those('waiting')]).toEqual([
    ['Ann', 'Bob'],
    ['Cy', 'Di'],
  ]);
  tournament.undo(undo);
  tournament.answer('Ann', 'yes');
  expect([tournament.those('in'), tournament.those('waiting')]).toEqual([
    ['Bob', 'Cy'],
    ['Di', 'Ann'],
  ]);
});

test('a new cap moves the line, and says who is affected', () => {
  const tournament = withTyped(2, ['Ann', 'Bob', 'Cy', 'Di', 'Ed']);
  tournament.do('configure', { sign_up: { cap: 4 } });
  expect(tournament.last_feed_text).toEndWith('Cy and Di come off the waiting list and are in.');
  tournament.do('configure', { sign_up: { cap: 3 } });
  expect(tournament.last_feed_text).toEndWith('Di goes back on the waiting list.');
  expect(tournament.those('waiting')).toEqual(['Di', 'Ed']);
});

test('someone who is let in takes no place from anyone, and the next withdrawal brings the list back to its cap', () => {
  const tournament = withTyped(2, ['Ann', 'Bob', 'Cy', 'Di']);
  tournament.do('sign-up/let-in', { sign_up_id: tournament.idOf('Di') });
  expect(tournament.those('in')).toEqual(['Ann', 'Bob', 'Di']);
  tournament.answer('Ann', 'no');
  expect([tournament.those('in'), tournament.those('waiting')]).toEqual([['Bob', 'Di'], ['Cy']]);
  expect(tournament.refusal('sign-up/let-in', { sign_up_id: tournament.idOf('Bob') }).code).toBe('not_on_waiting_list');
});

test('a maybe holds no place, and does not count towards enough to play', () => {
  const tournament = withTyped(null, ['Ann', 'Bob', 'Cy'], { min_players: 4, players: 1 });
  expect(tournament.view.sign_ups.players_short).toBe(0);
  tournament.answer('Cy', 'maybe');
  expect(tournament.view.sign_ups).toMatchObject({ in_count: 2, maybe_count: 1, players_short: 1 });
});

test('players can sign up for as long as they could buy in, unless the staff close the list', () => {
  const refusalIn = (tournament) => tournament.refusal('sign-up/by-name', { name: 'Zed' }).code;
  expect(refusalIn(aTournament())).toBe('sign_ups_not_taken');
  expect(refusalIn(withTyped(9, [], { players: 2, late_registration: null }).started())).toBe('sign_ups_closed');

  const tournament = withTyped(9, [], { players: 2, late_registration: { minutes: 5 } }).started();
  const closing = tournament.do('sign-up/close');
  expect(refusalIn(tournament)).toBe('sign_ups_closed');
  tournament.do('sign-up/add', { name: 'Ann' });
  tournament.do('sign-up/withdraw-own', { sign_up_ids: [tournament.idOf('Ann')] });
  tournament.undo(closing);
  tournament.do('sign-up/by-name', { name: 'Bob' });
  expect(refusalIn(tournament.wait(6 * MINUTE))).toBe('sign_ups_closed');
});

test('a cancelled night takes no sign-ups, and has its list again if it is reinstated', () => {
  const tournament = withTyped(9, ['Ann']);
  const cancellation = tournament.do('cancel');
  expect(tournament.refusal('sign-up/by-name', { name: 'Zed' }).detail).toBe('This tournament has been cancelled.');
  tournament.undo(cancellation);
  expect([tournament.those('in'), tournament.view.sign_ups.is_open]).toEqual([['Ann'], true]);
});

test('a row checks in once, whoever it is sold to, and undoing the buy-in puts it back', () => {
  const tournament = withTyped(9, ['Zed']);
  const sign_up_id = tournament.idOf('Zed');
  const sale = tournament.do('buy-in', { player_id: 'p1', sign_up_id });
  expect(tournament.refusal('buy-in', { player_id: 'p2', sign_up_id }).detail).toBe('Zed has been checked in already.');
  const undo = tournament.undo(sale);
  expect([tournament.checkedIn(), tournament.those('in')]).toEqual([[], ['Zed']]);
  tournament.undo(undo);
  expect(tournament.checkedIn()).toEqual(['Zed']);
});

test('a buy-in from a row that was cleared meanwhile still counts, since the money was taken', () => {
  const tournament = withTyped(9, ['Zed']);
  const sign_up_id = tournament.idOf('Zed');
  tournament.do('sign-up/clear');
  tournament.do('buy-in', { player_id: 'p1', sign_up_id });
  expect(tournament.view.field_size).toBe(1);
});

test('an ordinary buy-in ticks one name that can mean only that player', () => {
  const tournament = withTyped(9, ['Player', 'player 2', 'Player 2']);
  tournament.do('buy-in', { player_id: 'p1' });
  expect(tournament.checkedIn()).toEqual([]);
  tournament.do('buy-in-many', { player_ids: ['p2'] });
  expect([tournament.checkedIn(), tournament.those('in').length]).toEqual([['player 2'], 3]);
});

test('a buy-in from a row ticks no namesake', () => {
  const tournament = withTyped(9, ['player 2', 'Player 2']);
  tournament.do('buy-in', { player_id: 'p2', sign_up_id: tournament.idOf('Player 2') });
  expect([tournament.checkedIn(), tournament.those('in').length]).toEqual([['Player 2'], 2]);
});

test("a row that was sold to the wrong player and undone is not ticked by that player's own buy-in", () => {
  const tournament = withTyped(9, ['Zed']);
  tournament.undo(tournament.do('buy-in', { player_id: 'p1', sign_up_id: tournament.idOf('Zed') }));
  tournament.do('buy-in', { player_id: 'p1' });
  expect(tournament.checkedIn()).toEqual([]);
});

test.each(['maybe', 'no'])(
  "someone who answered %p and turns up takes nobody's place, and counts from then on",
  (answer) => {
    const tournament = withTyped(2, ['Eva', 'Zed', 'Yan']);
    tournament.answer('Eva', answer);
    tournament.do('buy-in', { player_id: 'p1', sign_up_id: tournament.idOf('Eva') });
    expect(tournament.those('in')).toEqual(['Zed', 'Yan', 'Player 1']);
    tournament.answer('Zed', 'no');
    tournament.do('sign-up/by-name', { name: 'Late' });
    expect(tournament.those('waiting')).toEqual(['Late']);
  },
);

test.each([
  ['sign-up/answer', (sign_up_id) => ({ sign_up_id, answer: 'no' })],
  ['sign-up/answer', (sign_up_id) => ({ sign_up_id, answer: 'maybe' })],
  ['sign-up/remove', (sign_up_id) => ({ sign_up_id })],
  ['sign-up/withdraw-own', (id) => ({ sign_up_ids: [id] })],
])('a guest goes with their host by %p, and one undo brings both back', (name, inputFor) => {
  const tournament = withTyped(2, []);
  tournament.paste([{ name: 'Carl', guests: 1 }, 'Zed', 'Yan']);
  const leaving = tournament.do(name, inputFor(tournament.idOf('Carl')));
  expect(tournament.those('in')).toEqual(['Zed', 'Yan']);
  expect(tournament.last_feed_text).toContain('That goes for their guest too.');
  tournament.undo(leaving);
  expect(tournament.those('in')).toEqual(['Carl', 'Carl +1']);
});

test('a name that is matched to a player who also used their link takes one place, the earlier', () => {
  const tournament = withTyped(2, ['Shark', 'Bob']);
  tournament.do('sign-up/by-link', { player_id: 'p1' });
  const match = tournament.do('sign-up/match', { sign_up_id: tournament.idOf('Shark'), player_id: 'p1' });
  expect([tournament.those('in'), tournament.those('waiting')]).toEqual([['Player 1', 'Bob'], []]);
  tournament.undo(match);
  expect(tournament.those('waiting')).toEqual(['Player 1']);
});

test('clearing keeps earlier names and those that the staff vouch for, and one undo brings the rest back', () => {
  const tournament = withTyped(3, ['Early']).wait(MINUTE);
  const since_ms = tournament.time.now().at_ms;
  for (const name of ['Junk', 'Known', 'Junk', 'Pasted', 'Let in']) tournament.do('sign-up/by-name', { name });
  tournament.do('sign-up/by-link', { player_id: 'p2' });
  tournament.do('sign-up/match', { sign_up_id: tournament.idOf('Known'), player_id: 'p1' });
  tournament.do('sign-up/let-in', { sign_up_id: tournament.idOf('Let in') });
  tournament.paste(['Pasted']);
  const all = () => [...tournament.those('in'), ...tournament.those('waiting')];
  const before = all();
  const clearing = tournament.do('sign-up/clear', { since_ms });
  expect(all()).toEqual(['Early', 'Player 1', 'Let in', 'Pasted', 'Player 2']);
  tournament.undo(clearing);
  expect(all()).toEqual(before);
});

test('a later version of a pasted list changes only what differs, and has one undo', () => {
  const tournament = withTyped(9, []);
  tournament.paste(['Ann', 'Bob', { name: 'Carl', guests: 1 }, { name: 'Eva', answer: 'maybe' }]);
  expect(tournament.those('in')).toEqual(['Ann', 'Bob', 'Carl', 'Carl +1']);
  tournament.answer('Ann', 'no');
  const list = ['ann', 'Carl', 'Eva', 'Finn'];
  const second = tournament.paste(list, true);
  expect(tournament.last_feed_text).toBe('A list of sign-ups was pasted: 1 new sign-up, 3 changed answers.');
  expect([tournament.those('in'), tournament.those('out')]).toEqual([
    ['Carl', 'Eva', 'Finn'],
    ['Ann', 'Bob', 'Carl +1'],
  ]);
  expect(() => tournament.paste(list, true)).toThrow('agree with that list already');
  tournament.undo(second);
  expect([tournament.those('in'), tournament.those('maybe')]).toEqual([['Bob', 'Carl', 'Carl +1'], ['Eva']]);
});

test("someone who takes a free slot in the chat goes ahead of the chat's reserves, and of nobody else", () => {
  const tournament = withTyped(3, []);
  const reserve = { name: 'Finn', is_reserve: true };
  tournament.paste(['Ann', 'Bob', 'Cy', reserve]);
  tournament.do('sign-up/by-name', { name: 'Typed' });
  tournament.paste(['Ann', 'Zed', 'Cy', reserve], true);
  expect([tournament.those('in'), tournament.those('waiting')]).toEqual([
    ['Ann', 'Cy', 'Zed'],
    ['Typed', 'Finn'],
  ]);
});
