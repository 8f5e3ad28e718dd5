import { expect, test } from 'bun:test';
import { aFee, payoutsOf, round } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { finishHand, aSeatedTournament } from '../../../../tests/kit/seating.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

/** p1 to p3 are at Table 1, and p4 to p6 at Table 2. Five are paid: 240, 150, 90, 70 and 50. */
function onTheBubble(layout = [3, 3]) {
  const payouts = { rounding_unit: 1, amounts: [240, 150, 90, 70, 50] };
  const tournament = aSeatedTournament(layout, {
    seats: layout.map(() => 3),
    levels: [round(600)],
    buy_in: aFee(100),
    payouts,
  });
  tournament.do('hand-for-hand/start');
  return tournament;
}

const report = (tournament, table, more) => ({ table_id: tournament.table(`Table ${table}`), ...more });
const tap = (tournament, table, more) => tournament.do('hand-for-hand/table', report(tournament, table, more));
const late = (player_id) => ({ players: [{ player_id }], on_last_hand: true });
const finished = (tournament) => tournament.view.hand.tables.map((table) => table.finished);
const finishes = (tournament, ...ids) => ids.map((id) => [tournament.player(id).place, tournament.player(id).prize]);

test('hand for hand is for a tournament in play, and begins once', () => {
  expect(aTournament({ players: 4 }).refusal('hand-for-hand/start').code).toBe('not_started');
  expect(onTheBubble().refusal('hand-for-hand/start').code).toBe('already_hand_for_hand');
  const tournament = aSeatedTournament([3, 3]);
  expect(tournament.refusal('hand-for-hand/table', report(tournament, 1)).code).toBe('not_hand_for_hand');
  expect(tournament.refusal('hand-for-hand/stop').code).toBe('not_hand_for_hand');
});

test('when the last table has finished, the next hand begins by itself', () => {
  const tournament = onTheBubble();
  tap(tournament, 2);
  expect([tournament.view.hand.number, finished(tournament), tournament.clock.remaining_ms]).toEqual([
    1,
    [false, true],
    10 * MINUTE,
  ]);
  tap(tournament, 1);
  expect([tournament.view.hand.number, finished(tournament), tournament.clock.remaining_ms]).toEqual([
    2,
    [false, false],
    8 * MINUTE,
  ]);
  expect(tournament.feed.at(-1).text).toBe('Table 1 finished hand 1. Deal the next hand.');
});

test('a table reports once, and a report for a hand that is over does not count for the next', () => {
  const tournament = onTheBubble();
  tap(tournament, 1);
  expect(tournament.refusal('hand-for-hand/table', report(tournament, 1)).code).toBe('nothing_changed');
  tap(tournament, 2);
  expect(tournament.refusal('hand-for-hand/table', report(tournament, 2, { hand_number: 1 })).code).toBe('hand_over');
});

test('nobody waits for a table with no game going', () => {
  const tournament = onTheBubble([3, 3, 1]);
  expect(tournament.refusal('hand-for-hand/table', report(tournament, 3)).code).toBe('no_game');
  finishHand(tournament);
  expect(tournament.view.hand).toMatchObject({ number: 2, tables: { length: 2 } });
});

test('busts at different tables on one hand tie, and share the prizes, though each is recorded by itself', () => {
  const tournament = onTheBubble();
  tournament.bust('p3');
  tap(tournament, 1);
  tournament.bust('p6');
  expect(finishes(tournament, 'p3', 'p6')).toEqual([
    [5, 25],
    [5, 25],
  ]);
});

test('at one table the bigger stack finishes higher, and ties with the best of the other table', () => {
  const tournament = onTheBubble();
  for (const [player_id, stack] of [
    ['p2', 900],
    ['p6', 5],
    ['p3', 100],
  ])
    tournament.bustTogether({ player_id, stack });
  expect(finishes(tournament, 'p2', 'p6', 'p3')).toEqual([
    [4, 60],
    [4, 60],
    [6, 0],
  ]);
});

test('busts on different hands do not tie', () => {
  const tournament = onTheBubble([3, 3, 3]);
  tournament.bust('p3');
  finishHand(tournament);
  tournament.bust('p6');
  expect(finishes(tournament, 'p3', 'p6')).toEqual([
    [9, 0],
    [8, 0],
  ]);
});

test('a forfeit during a hand counts in it, and does not part its busts', () => {
  const tournament = onTheBubble([3, 3, 3]);
  tournament.bust('p3');
  tournament.do('forfeit', { player_id: 'p9' });
  tournament.bust('p6');
  expect(['p3', 'p6', 'p9'].map((id) => tournament.player(id).place)).toEqual([7, 7, 7]);
});

test('a missed bust from before the hand does not part them either', () => {
  const tournament = onTheBubble([3, 3, 3]);
  tournament.bust('p3');
  tournament.do('bust', { players: [{ player_id: 'p9' }], before_action_id: tournament.bust('p6').action_id });
  expect(['p3', 'p6', 'p9'].map((id) => tournament.player(id).place)).toEqual([7, 7, 9]);
});

test("undoing one of a hand's busts leaves the other alone in its place", () => {
  const tournament = onTheBubble();
  const wrong = tournament.bust('p3');
  tournament.bust('p6');
  tournament.undo(wrong);
  expect(finishes(tournament, 'p3', 'p6')).toEqual([
    [null, 0],
    [6, 0],
  ]);
});

test('the bubble bursts only when the hand is over everywhere, and then the clock resumes', () => {
  const tournament = onTheBubble();
  tournament.bust('p3');
  tap(tournament, 1);
  expect(tournament.clock).toMatchObject({ hand_for_hand: true, state: 'paused' });
  tap(tournament, 2);
  expect(tournament.clock).toMatchObject({ hand_for_hand: false, state: 'running', remaining_ms: 8 * MINUTE });
  expect(tournament.feed.at(-1).text).toEndWith('The bubble has burst, and the clock is running.');
});

test('begun in the money, the mode lasts until the TD leaves it or the tournament ends', () => {
  const tournament = aSeatedTournament([3], { payouts: payoutsOf([5000, 3000, 2000]) });
  tournament.do('hand-for-hand/start');
  tournament.bust('p3');
  finishHand(tournament);
  expect(tournament.view.hand.number).toBe(2);
  tournament.bust('p2');
  expect(tournament.view).toMatchObject({ status: 'completed', hand: null, clock: { state: 'stopped' } });
});

test('the TD can leave in the middle of a hand, which costs no time, and later busts are apart from it', () => {
  const tournament = onTheBubble([3, 3, 3]);
  tournament.bust('p3');
  tap(tournament, 1);
  tournament.do('hand-for-hand/stop');
  expect(tournament.clock).toMatchObject({ hand_for_hand: false, state: 'running', remaining_ms: 10 * MINUTE });
  tournament.bust('p6');
  expect(finishes(tournament, 'p3', 'p6')).toEqual([
    [9, 0],
    [8, 0],
  ]);
});

test('a bust reported late joins the hand that just ended, below those of the hand being played', () => {
  const tournament = onTheBubble([3, 3, 3]);
  tournament.bust('p3');
  finishHand(tournament);
  tournament.bust('p9');
  tournament.do('bust', late('p6'));
  expect(['p3', 'p6', 'p9'].map((id) => tournament.player(id).place)).toEqual([8, 8, 7]);
});

test('it does so even if nobody else went out on that hand', () => {
  const tournament = onTheBubble([3, 3, 3]);
  finishHand(tournament);
  tournament.bust('p9');
  tournament.do('bust', late('p6'));
  expect(finishes(tournament, 'p6', 'p9')).toEqual([
    [9, 0],
    [8, 0],
  ]);
});

test('after the burst a late report still shares the prize, until somebody busts in normal play', () => {
  const tournament = onTheBubble();
  tournament.bust('p3');
  finishHand(tournament);
  tournament.do('bust', late('p6'));
  expect(finishes(tournament, 'p3', 'p6')).toEqual([
    [5, 25],
    [5, 25],
  ]);
  tournament.bust('p2');
  expect([tournament.view.has_last_hand, tournament.refusal('bust', late('p5')).code]).toEqual([false, 'no_last_hand']);
});

test('during the first hand there is no last hand', () => {
  expect(onTheBubble().refusal('bust', late('p6')).code).toBe('no_last_hand');
});

test('a report is taken back by another tap, or by undo', () => {
  const tournament = onTheBubble([3, 3, 3]);
  const first = tap(tournament, 1);
  tap(tournament, 2);
  tournament.undo(first);
  expect(finished(tournament)).toEqual([false, true, false]);
  tap(tournament, 2, { finished: false });
  expect(finished(tournament)).toEqual([false, false, false]);
});

test.each([
  ['ended the hand', []],
  ['burst the bubble', ['p3']],
])('undoing the report that %s gives back the hand and its time', (_what, out) => {
  const tournament = onTheBubble();
  for (const id of out) tournament.bust(id);
  const last = finishHand(tournament);
  tournament.wait(MINUTE).undo(last);
  expect([tournament.view.hand.number, finished(tournament)]).toEqual([1, [true, false]]);
  expect(tournament.clock).toMatchObject({ state: 'paused', remaining_ms: 10 * MINUTE });
});

test.each([
  ['a report', (tournament) => tap(tournament, 1)],
  ['a bust', (tournament) => tournament.bust('p3')],
  ['a change to the clock', (tournament) => tournament.do('clock/adjust', { seconds: 30 })],
])('a hand is not reopened after %s in the next', (_what, goOn) => {
  const tournament = onTheBubble();
  const reports = [tap(tournament, 1), tap(tournament, 2)];
  goOn(tournament);
  expect(reports.map((one) => tournament.refusalToUndo(one).code)).toEqual(['hand_over', 'hand_over']);
});

test('a burst is not undone once the clock has run on for minutes', () => {
  const tournament = onTheBubble();
  tournament.bust('p3');
  const last = finishHand(tournament);
  expect(tournament.wait(3 * MINUTE).refusalToUndo(last).code).toBe('hand_over');
});

test('undoing a cancellation brings back the hand that was in play', () => {
  const tournament = onTheBubble();
  tap(tournament, 1);
  tournament.undo(tournament.do('cancel'));
  expect(finished(tournament)).toEqual([true, false]);
});
