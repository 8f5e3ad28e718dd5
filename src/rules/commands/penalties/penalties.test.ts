import { describe, expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { isUnservedAt, msLeftAt } from '../../penalties/progress.ts';
import { replay } from '../../tournament/evolve.ts';
import { playedMsAt } from '../../tournament/penalties/serving.ts';
import { newsOf } from '../../views/push/news.ts';

const ROUND = { level_type: 'round', small_blind: 100, big_blind: 200, duration_seconds: 1200 };
const LEVELS = [ROUND, { level_type: 'break', duration_seconds: 600 }, ROUND, ROUND];

function aNight(config) {
  return aTournament({
    players: 8,
    tables: tablesOf(6, 6),
    levels: LEVELS,
    late_registration: {},
    ...config,
  }).started();
}

const give = (night, unit, length, player_id = 'p1') => night.do('penalty/give', { player_id, unit, length });
const countHand = (night) => night.do('penalty/count-hand', { player_id: 'p1' });
const playHand = (night) => night.view.tables.map(({ id }) => night.do('hand-for-hand/table', { table_id: id })).at(-1);

/** Lists what is left of each penalty that is still to be served, in hands or in minutes. */
function left(night) {
  const played_ms = playedMsAt(night.state, night.time.now());
  return night.view.penalties
    .filter((penalty) => isUnservedAt(penalty, played_ms))
    .map((penalty) => (penalty.hands ? `${penalty.hands_left} hands` : `${msLeftAt(penalty, played_ms) / MINUTE} min`));
}

describe('hands and rounds', () => {
  test('a round is a hand for each player at the table when it is given, wherever the player then goes', () => {
    const night = aNight();
    give(night, 'rounds', 2);
    expect(night.last_feed_text).toBe('Player 1 was given a penalty of 2 rounds (8 hands).');
    const { table_id } = night.seatOf('p1');
    const other = night.view.players.find((row) => row.table_id !== table_id);
    night.do('swap', { player_ids: ['p1', other.player_id] });
    night.bust(other.player_id);
    expect(left(night)).toEqual(['8 hands']);
    expect(night.player('p1').status).toBe('active');
  });

  test('each tap counts a hand, the last one says so, and each can be undone', () => {
    const night = aNight();
    give(night, 'hands', 2);
    const first = countHand(night);
    expect(night.last_feed_text).toBe('Player 1 missed a hand, with 1 to go.');
    countHand(night);
    expect(night.last_feed_text).toBe('Player 1 missed a hand. Player 1 has served the penalty.');
    expect(night.refusal('penalty/count-hand', { player_id: 'p1' }).code).toBe('no_hands_to_miss');
    const undo = night.undo(first);
    expect(left(night)).toEqual(['1 hands']);
    night.undo(undo);
    expect(left(night)).toEqual([]);
  });

  test('in hand for hand each hand counts by itself, and not once its end is undone', () => {
    const night = aNight();
    give(night, 'hands', 2);
    night.do('hand-for-hand/start');
    expect(night.refusal('penalty/count-hand', { player_id: 'p1' }).code).toBe('hands_count_themselves');
    const undo = night.undo(playHand(night));
    expect(left(night)).toEqual(['2 hands']);
    night.undo(undo);
    expect(left(night)).toEqual(['1 hands']);
    playHand(night);
    expect(night.last_feed_text).toEndWith('Player 1 has served the penalty.');
  });

  test('a hand that was under way when the penalty was given does not count, nor one that the table never finished', () => {
    const night = aNight();
    const own_id = night.seatOf('p1').table_id;
    const other_id = night.view.tables.find(({ id }) => id !== own_id).id;
    night.do('hand-for-hand/start');
    give(night, 'hands', 1);
    night.do('hand-for-hand/table', { table_id: own_id });
    night.do('hand-for-hand/table', { table_id: other_id });
    night.do('hand-for-hand/table', { table_id: other_id });
    night.do('hand-for-hand/stop');
    expect(left(night)).toEqual(['1 hands']);
  });
});

describe('minutes are minutes of play', () => {
  test('a pause and a break stop them, even when several levels end before anything is journalled', () => {
    const night = aNight().wait(15 * MINUTE);
    give(night, 'minutes', 30);
    night.wait(2 * MINUTE).do('clock/pause');
    night.wait(60 * MINUTE).do('clock/resume');
    expect(left(night.wait(8 * MINUTE))).toEqual(['25 min']);
    expect(left(night.wait(27 * MINUTE))).toEqual(['3 min']);
    expect(replay(night.journal, 0).play_time).toEqual(night.state.play_time);
    expect(left(night.wait(3 * MINUTE))).toEqual([]);
  });

  test('one that is given before the start, or in a break, begins with play', () => {
    const night = aTournament({ players: 3, levels: LEVELS });
    give(night, 'minutes', 25);
    night.wait(9 * MINUTE).do('clock/start');
    give(night.wait(22 * MINUTE), 'minutes', 5, 'p2');
    expect(left(night.wait(9 * MINUTE))).toEqual(['4 min', '4 min']);
  });

  test('a jump, a change to the time left and a new structure neither shorten nor lengthen them', () => {
    const night = aNight();
    give(night, 'minutes', 10);
    night.wait(MINUTE).do('clock/jump', { level: 2 });
    night.wait(MINUTE).do('clock/set-time', { seconds: 300 });
    night.wait(MINUTE).do('structure', { levels: [...LEVELS, ROUND] });
    night.undo(night.do('clock/advance'));
    expect(left(night.wait(MINUTE))).toEqual(['6 min']);
  });

  test('a clock that ran by mistake gives the time back when that is undone', () => {
    const night = aNight();
    give(night, 'minutes', 10);
    night.do('clock/pause');
    const resumed = night.do('clock/resume');
    night.wait(MINUTE).undo(resumed);
    expect(left(night)).toEqual(['10 min']);
  });

  test.each(['clock/start', 'clock/resume'])(
    'one that is given since an undone %s counts down from its length',
    (name) => {
      const night = aTournament({ players: 3, levels: LEVELS, late_registration: {} });
      if (name === 'clock/resume') night.started().do('clock/pause');
      const run = night.do(name);
      give(night.wait(10 * MINUTE), 'minutes', 5);
      const undo = night.wait(2 * MINUTE).undo(run);
      expect(left(night)).toEqual(['5 min']);
      const redo = night.undo(undo);
      expect(left(night)).toEqual(['3 min']);
      night.undo(redo);
      night.do(name);
      expect(left(night.wait(MINUTE))).toEqual(['4 min']);
      night.do('clock/pause');
      expect(left(night)).toEqual(['4 min']);
    },
  );

  test('an outage counts only if the TD says that play went on', () => {
    const night = aNight();
    give(night, 'minutes', 10);
    night.restart();
    expect(left(night.wait(4 * MINUTE))).toEqual(['10 min']);
    night.do('clock/catch-up');
    expect(left(night)).toEqual(['6 min']);
  });

  test('a night in the bag takes nothing off', () => {
    const night = aNight();
    give(night, 'minutes', 10);
    night
      .wait(3 * MINUTE)
      .do('bag', { counts: night.view.players.map(({ player_id }) => ({ player_id, chips: 100 })) });
    night.wait(900 * MINUTE).do('clock/resume');
    expect(left(night.wait(MINUTE))).toEqual(['6 min']);
  });

  test("in hand for hand each hand takes the clock's two minutes off, and counts towards one penalty only", () => {
    const night = aNight();
    night.do('hand-for-hand/start');
    give(night, 'minutes', 3);
    give(night, 'hands', 1);
    playHand(night.wait(10 * MINUTE));
    expect(left(night)).toEqual(['1 min', '1 hands']);
    const undo = night.undo(playHand(night));
    expect(left(night)).toEqual(['1 min', '1 hands']);
    night.undo(undo);
    expect(left(night)).toEqual(['1 hands']);
    playHand(night);
    expect(left(night)).toEqual([]);
  });
});

test('two penalties are served one after the other, and a warning holds neither up', () => {
  const night = aNight();
  const hands = give(night, 'hands', 1);
  give(night, 'warning');
  const { action_id: penalty_id } = give(night, 'minutes', 5);
  give(night, 'minutes', 4);
  expect(left(night.wait(3 * MINUTE))).toEqual(['1 hands', '5 min', '4 min']);
  countHand(night);
  expect(left(night.wait(MINUTE))).toEqual(['4 min', '4 min']);
  const ending = night.do('penalty/end', { penalty_id });
  expect(night.refusal('penalty/end', { penalty_id }).code).toBe('penalty_over');
  expect(left(night.wait(MINUTE))).toEqual(['3 min']);
  night.undo(ending);
  expect(left(night)).toEqual(['3 min', '4 min']);
  night.undo(hands);
  expect(left(night)).toEqual(['4 min']);
});

test('a change keeps what has been served, and so does undoing a penalty and putting it back', () => {
  const night = aNight();
  const given = give(night, 'rounds', 1);
  countHand(night);
  const change = night.do('penalty/change', { penalty_id: given.action_id, length: 2 });
  expect(night.last_feed_text).toBe(
    'The penalty for Player 1 was changed from 1 round (4 hands) to 2 rounds (8 hands).',
  );
  expect(night.refusal('penalty/change', { penalty_id: given.action_id, length: 2 }).code).toBe('nothing_changed');
  const undo = night.undo(given);
  expect([night.view.penalties, night.refusalToUndo(change).code]).toEqual([[], 'changed_since']);
  night.undo(undo);
  expect(left(night)).toEqual(['7 hands']);
  night.undo(change);
  expect(left(night)).toEqual(['3 hands']);
});

test.each([
  ['hands', countHand, '1 hands'],
  ['minutes', (night) => night.wait(MINUTE), '1 min'],
])('the %s that were served of an undone penalty count towards one that was waiting', (unit, serve, rest) => {
  const night = aNight();
  const first = give(night, unit, 4);
  serve(night);
  give(night, unit, 3);
  serve(night);
  serve(night);
  night.undo(first);
  expect(left(night)).toEqual([rest]);
});

test('a hand that is missed after an early end counts towards the next penalty, also while the clock stands', () => {
  const night = aNight();
  night.do('clock/pause');
  const { action_id: penalty_id } = give(night, 'hands', 5);
  give(night, 'hands', 2);
  countHand(night);
  night.do('penalty/end', { penalty_id });
  countHand(night);
  expect(left(night)).toEqual(['1 hands']);
});

test('a change between hands and minutes begins then, and a new unit with no length is one of it', () => {
  const night = aNight();
  const { action_id: penalty_id } = give(night, 'rounds', 1);
  countHand(night);
  night.wait(11 * MINUTE).do('penalty/change', { penalty_id, unit: 'minutes', length: 10 });
  expect(left(night)).toEqual(['10 min']);
  night.do('penalty/change', { penalty_id, unit: 'rounds' });
  expect(left(night)).toEqual(['4 hands']);
});

test('a penalty that was ended early takes a new reason, but no new length', () => {
  const night = aNight();
  const { action_id: penalty_id } = give(night, 'minutes', 5);
  night.do('penalty/end', { penalty_id });
  for (const terms of [{ length: 20 }, { unit: 'warning' }])
    expect(night.refusal('penalty/change', { penalty_id, ...terms }).code).toBe('penalty_ended_early');
  night.do('penalty/change', { penalty_id, reason: 'Abuse' });
  expect(night.last_feed_text).toBe('The reason for Player 1’s penalty was changed.');
});

test('nobody is left with a warning from a night whose buy-in was undone', () => {
  const night = aNight();
  const warning = give(night, 'warning');
  expect(night.refusalToUndo(night.buyInOf('p1')).code).toBe('penalised_since');
  const undo = night.undo(warning);
  night.undo(night.buyInOf('p1'));
  expect(night.refusalToUndo(undo).code).toBe('not_entered');
});

test('a warning that is changed into a penalty begins then', () => {
  const night = aNight();
  const { action_id: penalty_id } = give(night, 'warning');
  night.wait(10 * MINUTE).do('penalty/change', { penalty_id, unit: 'minutes', length: 5 });
  expect(left(night)).toEqual(['5 min']);
});

test.each(['rebuy', 're-entry'])('busting and taking a %s is no way out of a penalty', (purchase) => {
  const night = aNight({ rebuy: aFee(100), re_entry: aFee(100) });
  give(night, 'hands', 2);
  night.bust('p1');
  expect(night.refusal('penalty/count-hand', { player_id: 'p1' }).code).toBe('already_out');
  night.do('hand-for-hand/start');
  playHand(night);
  night.do('hand-for-hand/stop');
  night.do(purchase, { player_id: 'p1' });
  expect(left(night)).toEqual(['2 hands']);
});

test('a player who is out, or whose night has closed, can be warned but not made to sit out', () => {
  const night = aTournament({ players: 3 }).started();
  const { action_id: penalty_id } = give(night, 'rounds', 1, 'p3');
  const refusalFor = (player_id) => night.refusal('penalty/give', { player_id, unit: 'hands' }).code;
  night.bust('p1');
  expect(refusalFor('p1')).toBe('already_out');
  night.bust('p2');
  expect(refusalFor('p3')).toBe('tournament_completed');
  give(night, 'warning');
  night.do('penalty/change', { penalty_id, reason: 'Abuse' });
  expect(night.view.status).toBe('completed');
});

test('nothing about a penalty is sent to a phone as a notification', () => {
  const night = aNight();
  const actions = [give(night, 'hands', 1), countHand(night), give(night, 'warning')];
  expect(actions.flatMap((action) => newsOf(night.state, action, night.lookups, 'full'))).toEqual([]);
});

test('a penalty that is too long is refused with its limit', () => {
  const { detail } = aNight().refusal('penalty/give', { player_id: 'p1', unit: 'rounds', length: 11 });
  expect(detail).toBe('A penalty can be at most 10 rounds.');
});
