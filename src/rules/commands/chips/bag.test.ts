import { expect, test } from 'bun:test';
import { aBreak, aFee, round, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const HOUR = 60 * MINUTE;
const LEVELS = [round(1200), aBreak(900), round(1200), round(1200)];

const threeHanded = (config) =>
  aTournament({ players: 3, levels: LEVELS, buy_in: aFee(100), add_on: aFee(10), ...config }).started();
const countsOf = (...stacks) =>
  stacks.flatMap((chips, index) => (chips === null ? [] : { player_id: `p${index + 1}`, chips }));
const bag = (tournament, ...stacks) => tournament.do('bag', { counts: countsOf(...stacks) });
const count = (tournament, ...stacks) => tournament.do('count-chips', { counts: countsOf(...stacks) });
const stateOf = ({ view }) => [view.status, view.clock.state, view.chips_in_play];

test('bagging stops the clock, and records the gap to the chips in play as a correction', () => {
  const tournament = threeHanded().wait(5 * MINUTE);
  bag(tournament, 1500, 1000, 475);
  expect(tournament.last_feed_text).toBe(
    'The chips were bagged: 3 players with 2,975. The chips in play were corrected down by 25.',
  );
  tournament.wait(14 * HOUR);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 2975]);
  expect(tournament.view).toMatchObject({ timing: 'now', clock: { remaining_ms: 15 * MINUTE } });
  expect(tournament.column('chips')).toEqual([1500, 1000, 475]);
});

test.each([
  ['a missing player', [1500, null, 500], 'counts_missing', 'Player 2 has not been counted'],
  ['a negative stack', [1500, -5, 500], 'empty_bag', 'Player 2 needs at least one chip'],
  ['an empty stack', [1500, 1500, 0], 'empty_bag', 'Player 3 needs at least one chip'],
  ['someone who never entered', [1000, 1000, 500, 500], 'not_entered', 'Player 4'],
])('bagging is refused for %s, who is named', (_what, stacks, code, detail) => {
  const tournament = threeHanded();
  const refusal = tournament.refusal('bag', { counts: countsOf(...stacks) });
  expect(refusal).toMatchObject({ code, detail: expect.stringContaining(detail) });
  expect(stateOf(tournament)).toEqual(['running', 'running', 3000]);
});

test('nobody bags who is out, nor twice', () => {
  const tournament = threeHanded();
  tournament.bust('p3');
  expect(tournament.refusal('bag', { counts: countsOf(1, 1, 1) }).code).toBe('already_out');
  expect(() => tournament.attempt('bag', { counts: [...countsOf(1, 1), ...countsOf(1)] })).toThrow();
  bag(tournament, 1500, 1500);
  expect(tournament.refusal('bag', { counts: countsOf(1500, 1500) }).code).toBe('already_bagged');
});

test('bagging waits for the start, for the hand to end, and for alternates to be seated', () => {
  const counts = countsOf(1000, 1000, 1000);
  expect(aTournament({ players: 3 }).refusal('bag', { counts }).code).toBe('not_started');
  const in_a_hand = threeHanded();
  in_a_hand.do('hand-for-hand/start');
  expect(in_a_hand.refusal('bag', { counts }).code).toBe('hand_in_play');
  expect(threeHanded({ tables: tablesOf(2) }).refusal('bag', { counts }).detail).toStartWith(
    'Player 3 is still waiting',
  );
});

test('of many missing players, five are named', () => {
  expect(threeHanded({ players: 20 }).refusal('bag').detail).toMatch(/^(Player \d+,? ){5}and 15 more have not been/);
});

test('a count stands for a bag only if no hand can have been played since', () => {
  const tournament = threeHanded();
  count(tournament, 900, 900, 1200);
  tournament.wait(MINUTE).do('clock/pause');
  count(tournament, 1000, 800);
  tournament.wait(HOUR);
  expect(tournament.column('is_count_current')).toEqual([true, true, undefined]);
  expect(tournament.refusal('bag').detail).toStartWith('Player 3 has not been counted');
  bag(tournament, null, null, 1200);
  expect(tournament.column('chips')).toEqual([1000, 800, 1200]);
});

test('a count that is taken in a break holds until the break ends', () => {
  const inTheBreak = () => threeHanded().wait(21 * MINUTE);
  const [early, late] = [inTheBreak(), inTheBreak()];
  for (const tournament of [early, late]) count(tournament, 1000, 1000, 1000);
  early.wait(10 * MINUTE).do('bag');
  expect(late.wait(15 * MINUTE).refusal('bag').code).toBe('counts_missing');
});

test('a bag is corrected by counting it again, and the chips in play follow', () => {
  const tournament = threeHanded();
  const before = count(tournament, 1500, 1000, 50);
  tournament.do('bag');
  const correction = count(tournament, null, null, 500);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 3000]);
  expect(tournament.refusal('count-chips', { counts: countsOf(0) }).code).toBe('empty_bag');
  expect(tournament.refusalToUndo(before).detail).toContain('in a bag now');
  tournament.undo(correction);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 2550]);
});

test('undoing a bagging takes back its corrections, and leaves the clock paused and the earlier counts standing', () => {
  const tournament = threeHanded();
  tournament.do('correct-chips', { chips: 25 });
  count(tournament, 1500, 1000);
  const bagging = bag(tournament, null, null, 400);
  count(tournament, 1600);
  const undo = tournament.undo(bagging);
  expect(stateOf(tournament)).toEqual(['running', 'paused', 3025]);
  expect(tournament.column('chips')).toEqual([1600, 1000, null]);
  const redo = tournament.undo(undo);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 3000]);
  const again = tournament.undo(redo);
  tournament.do('clock/resume');
  expect(tournament.wait(MINUTE).refusalToUndo(again).detail).toStartWith('Play has gone on');
});

test('while the chips are bagged nobody comes, goes or buys chips, and the clock stands', () => {
  const tournament = threeHanded({ players: 4, late_registration: {} });
  const [bust, pause] = [tournament.bust('p4'), tournament.do('clock/pause')];
  bag(tournament, 2000, 1000, 1000);
  const refusals = [
    tournament.refusal('buy-in', { player_id: 'p5' }),
    tournament.refusal('add-on', { player_id: 'p1' }),
    tournament.refusal('bust', { players: [{ player_id: 'p1' }] }),
    tournament.refusal('forfeit', { player_id: 'p1' }),
    tournament.refusal('correct-chips', { chips: 5 }),
    tournament.refusal('hand-for-hand/start'),
    tournament.refusalToUndo(bust),
    tournament.refusalToUndo(tournament.buyInOf('p1')),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(refusals.map(() => 'bagged'));
  expect(tournament.refusalToUndo(pause).code).toBe('changed_since');
});

test('money is corrected overnight, and every bag stays as it was counted', () => {
  const tournament = threeHanded();
  const add_on = tournament.do('add-on', { player_id: 'p1' });
  bag(tournament, 2000, 1000, 1000);
  const refund = tournament.undo(add_on);
  expect(tournament.view).toMatchObject({ chips_in_play: 4000, money: { collected: 300 } });
  tournament.undo(refund);
  expect(tournament.view).toMatchObject({ chips_in_play: 4000, money: { collected: 310 } });
  expect(tournament.column('chips')).toEqual([2000, 1000, 1000]);
});

test('a deal overnight ends the tournament, and its undo leaves the chips in their bags', () => {
  const tournament = threeHanded();
  bag(tournament, 1000, 1000, 1000);
  const players = ['p1', 'p2', 'p3'].map((player_id) => ({ player_id }));
  tournament.do('deal/propose', { kind: 'even', ending: 'tie', players });
  const deal = tournament.do('deal/confirm');
  expect(tournament.view.status).toBe('completed');
  tournament.undo(deal);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 3000]);
});

test('a tournament that a correction has ended in its bags takes no change of players until that is undone', () => {
  const payouts = { ticket_value: 200 };
  const tournament = threeHanded({ players: 4, late_registration: {}, payouts });
  const [add_on, bust] = [tournament.do('add-on', { player_id: 'p1' }), tournament.bust('p4')];
  bag(tournament, 2000, 2000, 1000);
  const ending = tournament.do('rework', { payouts: { ...payouts, guaranteed_tickets: 3 } });
  expect(tournament.view.status).toBe('completed');
  for (const refusal of [tournament.refusalToUndo(bust), tournament.refusal('buy-in', { player_id: 'p5' })])
    expect(refusal).toMatchObject({ code: 'bagged', detail: expect.stringContaining('Undo what ended it') });
  tournament.undo(add_on);
  expect(tournament.view.chips_in_play).toBe(5000);
  tournament.undo(ending);
  expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 5000]);
  tournament.do('bag/open');
  tournament.undo(bust);
  expect(tournament.view.players_left).toBe(4);
});

test.each(['bag/open', 'clock/start', 'clock/resume'])(
  '%s resumes play after a new draw, and can be undone',
  (name) => {
    const tournament = threeHanded().wait(5 * MINUTE);
    const bagging = bag(tournament, 1500, 1000, 500);
    tournament.wait(14 * HOUR).do('redraw');
    const resumption = tournament.do(name);
    expect(stateOf(tournament)).toEqual(['running', name === 'bag/open' ? 'paused' : 'running', 3000]);
    expect(tournament.column('chips')).toEqual([1500, 1000, 500]);
    expect(tournament.clock.remaining_ms).toBe(15 * MINUTE);
    expect(tournament.refusalToUndo(bagging).detail).toContain('Undo that first');
    const undo = tournament.undo(resumption);
    expect(stateOf(tournament)).toEqual(['bagged', 'stopped', 3000]);
    const redo = tournament.undo(undo);
    tournament.bust('p3');
    expect(tournament.refusalToUndo(redo).detail).toStartWith('Play has gone on');
  },
);

test('the time at which play resumes must be to come, and can be changed', () => {
  const tournament = threeHanded();
  const now_ms = tournament.time.now().at_ms;
  const counts = countsOf(1000, 1000, 1000);
  expect(tournament.refusal('bag', { counts, resumes_at_ms: now_ms - HOUR }).code).toBe('time_gone_by');
  tournament.do('bag', { counts, resumes_at_ms: now_ms + HOUR });
  const change = tournament.do('bag/resume-time', { at_ms: now_ms + 2 * HOUR });
  expect(tournament.view.resumes_at_ms).toBe(now_ms + 2 * HOUR);
  tournament.undo(change);
  expect(tournament.view.resumes_at_ms).toBe(now_ms + HOUR);
});

test('3,000 players bag in one action, with a short line in the feed', () => {
  const tournament = aTournament({ buy_in: aFee(100), tables: tablesOf(...Array(300).fill(10)) });
  const counts = countsOf(...Array(3000).fill(1000));
  for (let from = 0; from < counts.length; from += 1000)
    tournament.do('buy-in-many', { player_ids: counts.slice(from, from + 1000).map(({ player_id }) => player_id) });
  tournament.started().do('bag', { counts });
  expect(tournament.last_feed_text).toBe('The chips were bagged: 3,000 players with 3,000,000.');
});

test('the chips in play stay equal to the bags, however much a corrected purchase takes away', () => {
  const tournament = threeHanded();
  const slip = tournament.editFirstPayment('p1', { chips: 100_000 });
  bag(tournament, 1500, 1000, 500);
  tournament.undo(slip);
  expect(tournament.view.chips_in_play).toBe(3000);
});
