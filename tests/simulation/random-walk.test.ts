// Replay one walk with: SEED=7 npm test -- system ./tests/simulation
import { expect, test } from 'bun:test';
import { announcementsAt, calledClocksAt } from '../../src/rules/screens/active-notices.ts';
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { sum } from '../../src/rules/core/sums.ts';
import { lineOf } from '../../src/rules/sign-ups/line.ts';
import { replay } from '../../src/rules/tournament/evolve.ts';
import { applyUpdate, updateBetween } from '../../src/rules/views/tournament/staff-updates.ts';
import { StaffView } from '../../src/rules/views/tournament/staff-view.ts';
import { aBreak, aFee, round, tablesOf } from '../kit/config.ts';
import { SECOND } from '../kit/fake-time.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { matchesInPlay, playTables } from '../kit/shootouts.ts';
import { aTournament } from '../kit/tournament-driver.ts';
import { someFinalTerms } from './league-commands.ts';
import { MYSTERY_FORMATS } from './mystery/mystery-commands.ts';
import { randomCommand } from './random-commands.ts';
import { ROLLING_SIDE_POTS } from './side-pot-commands.ts';
import { checkLine } from './sign-up-commands.ts';

const STEPS = 250;
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => index + 1);
const MYSTERY_SEED = 1;
const ROLLOVER_SEED = 24;
const SHOOTOUT_SEED = 23;
const LAST_SPARE_SEED = 50;
const CONFIG = {
  levels: [round(120), aBreak(60), round(120), round(120), aBreak(60)],
  tables: tablesOf(4, 3, 2),
  late_registration: {},
  season_id: 'season',
  points_formula: 'sqrt(n * bc * bc / tc) / (r + 1) + nh',
  re_entry: aFee(300),
  rebuy: aFee(200, { max_stack: 200 }),
  add_on: aFee(100, { limit: 1 }),
};
const MILESTONE_PAYOUTS = { ticket_value: 9000, milestone: {} };
const GROWING_TABLES = [{ name: 'Table 1', seats: 3, add_more: true }];

function checkFloor({ status, players, tables, money, payouts, config, hand, clock }) {
  const seats = players.filter(({ seat }) => seat !== null).map(({ table_id, seat }) => `${table_id} ${seat}`);
  expect(new Set(seats).size).toBe(seats.length);
  expect(sum(payouts.map(({ amount }) => amount))).toBe(
    money.collected + money.overlay + money.added_money - money.rake - money.bounty_pool - money.deductions,
  );
  if (status !== 'cancelled') expect(sum(players.map(({ paid }) => paid))).toBe(money.collected);
  else if (players.length > 0) expect(sum(players.map(({ refund }) => refund))).toBe(money.refunded);
  if (status === 'completed') expect(sum(players.map(({ prize, ticket }) => prize + ticket))).toBe(money.prize_pool);
  const usable_seats = Math.min(
    sum(tables.map((one) => one.seats - one.blocked_seats.length)),
    config.max_seated ?? Infinity,
  );
  if (!config.shootout && players.some((row) => row.status === 'waiting'))
    expect(seats.length).toBeGreaterThanOrEqual(usable_seats);
  if (hand && clock.state === 'running') expect(clock.level.level_type).toBe('break');
}

/**
 * Returns all that a redo straight after an undo must restore. Buttons move on by themselves, and a reopened clock
 * waits.
 */
function restorable({
  players,
  money,
  payouts,
  config,
  status,
  queue,
  tables,
  deals,
  side_pots,
  envelopes,
  sign_ups,
  notices,
  penalties,
  chips_in_play,
  hand,
  clock,
  final,
}) {
  const open_ids = tables.map(({ id, blocked_seats }) => [id, blocked_seats]);
  const time = [clock.current_level, clock.remaining_ms];
  const agreed = deals.filter(({ state }) => state === 'confirmed');
  return {
    // Whether a count is current follows from whether the clock runs.
    players: players.map((row) => ({ ...row, is_count_current: undefined })),
    money,
    payouts,
    config,
    status,
    queue,
    open_ids,
    agreed,
    side_pots,
    envelopes,
    sign_ups,
    // A notice that has run out is dropped with the next change.
    notices: [
      notices.planned_start_ms,
      announcementsAt(notices, clock.server_time_ms),
      calledClocksAt(notices, clock.server_time_ms),
    ],
    penalties,
    chips_in_play,
    hand,
    time,
    final,
  };
}

/** A night seldom ends by chance with its high hand rolled over, so one walk starts from there. */
function releaseARollover(tournament) {
  const [{ name }] = ROLLING_SIDE_POTS;
  const player_ids = ['p1', 'p2'];
  tournament.do('configure', { re_entry: null, rebuy: null, late_registration: null });
  tournament.do('buy-in-many', { player_ids });
  tournament.do('side-pot/join', { name, player_ids });
  tournament.do('clock/start');
  tournament.do('bust', { players: [{ player_id: 'p2' }] });
  return tournament.do('side-pot/release-rollover', { name }).command;
}

/** Undoes and redoes an action, and names the three as a walk does. */
function andBack(tournament, action) {
  tournament.undo(tournament.undo(action));
  return [action.command, `undo ${action.command}`, `redo ${action.command}`];
}

/** A walk seldom gets as far as the envelopes by chance, so one starts by editing them and opening one. */
function openAnEnvelope(tournament) {
  tournament.do('buy-in-many', { player_ids: ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'] });
  const [first, second, ...rest] = tournament.playedDownTo(4).view.envelopes.map(({ amount }) => amount);
  const edits = andBack(tournament, tournament.do('edit-envelopes', { amounts: [first + 1, second - 1, ...rest] }));
  tournament.bust('p4', 'p1');
  return [...edits, tournament.do('open-envelope', { player_id: 'p1' }).command];
}

/** A heads-up bracket seldom gets far by chance, so one walk starts with its first round played. */
function correctAWinner(tournament) {
  tournament.do('buy-in-many', { player_ids: ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'] });
  const [[instead_of_id, player_id]] = matchesInPlay(tournament.started());
  playTables(tournament);
  return [
    ...andBack(tournament, tournament.do('shootout/draw')),
    ...andBack(tournament, tournament.do('shootout/correct', { player_id, instead_of_id })),
  ];
}

/** Returns what was carried out: the names of commands, and "undo NAME" and "redo NAME" for those undone and redone. */
function walk(seed) {
  const random = seededRandom(seed);
  const side_pots = seed % 4 === 0 ? ROLLING_SIDE_POTS : [];
  const final = seed % 5 === 2 ? someFinalTerms(random) : undefined;
  const tournament = aTournament({
    ...CONFIG,
    side_pots,
    final,
    ...(seed % 8 === 3 && { payouts: MILESTONE_PAYOUTS }),
    ...(seed % 8 === 1 && Object.values(MYSTERY_FORMATS)[(seed >> 3) % 2]),
    ...(seed % 3 === 0 && { tables: GROWING_TABLES }),
    ...(seed === SHOOTOUT_SEED && { shootout: { seats: 2 }, rebuy: null, add_on: null }),
    seed,
  });
  tournament.next_bounty = seed % 2 ? { on: 'leader', points: 10, player_ids: ['p1', 'p2'] } : null;
  tournament.has_phones = true;
  if (seed % 5 === 0) tournament.do('configure', { sign_up: { cap: 2 } });
  tournament.kept_apart = [
    ['p1', 'p2'],
    ['p1', 'p3'],
  ];
  const done = new Set(seed === ROLLOVER_SEED ? [releaseARollover(tournament)] : []);
  if (seed === MYSTERY_SEED) for (const name of openAnEnvelope(tournament)) done.add(name);
  if (seed === SHOOTOUT_SEED) for (const name of correctAWinner(tournament)) done.add(name);
  const commandOf = ({ undoes }) => tournament.lookups.findAction(undoes).command;
  let screen = tournament.view;
  let last_tried;
  for (let step = 1; step <= STEPS; step++) {
    let command;
    try {
      tournament.wait(random(20 * SECOND));
      if (tournament.clock.state === 'running' && random(25) === 0) tournament.restart();
      if (final && step % 20 === 1) tournament.qualifying = someFinalTerms(random);
      const before = tournament.view;
      // A rare command would seldom be picked for an undo, so the first of each is undone on the spot.
      const last = tournament.journal.at(-1);
      const is_undo_due = COMMANDS[last.command]?.undo && !done.has(`undo ${last.command}`) && last !== last_tried;
      last_tried = last;
      command = is_undo_due ? ['undo', { action_id: last.action_id }] : randomCommand(tournament, before, random);
      const outcome = tournament.attempt(...command);
      if (outcome.undoes && (!done.has(`redo ${commandOf(outcome)}`) || random(4) === 0)) {
        done.add(`undo ${commandOf(outcome)}`).add(`redo ${commandOf(outcome)}`);
        command.push(tournament.last_feed_text, 'which was then undone');
        tournament.undo(outcome);
        expect(restorable(tournament.view)).toEqual(restorable(before));
      }
      const { view, state, journal } = tournament;
      if (outcome instanceof Refusal) expect(view).toEqual(before);
      else done.add(outcome.undoes ? `undo ${commandOf(outcome)}` : command[0]);

      expect(replay(structuredClone(journal), state.clock.instant_ms)).toEqual(state);
      screen = applyUpdate(screen, JSON.parse(JSON.stringify(updateBetween(screen, view))));
      expect(screen).toEqual(StaffView.parse(view));
      checkFloor(view);
      checkLine(lineOf(state, tournament.lookups), state.config.sign_up);
    } catch (error) {
      error.message = `SEED=${seed}, step ${step}, ${JSON.stringify(command)}: ${error.message}`;
      throw error;
    }
  }
  expect(
    tournament.feed.filter(({ text }) => !text.endsWith('.')),
    `SEED=${seed}`,
  ).toEqual([]);
  return [...done];
}

const WALKED_SEEDS = [...new Set([...SEEDS, SHOOTOUT_SEED, ROLLOVER_SEED, Number(process.env.SEED ?? 1)])];
const walks = new Map();

function walkOnce(seed) {
  if (!walks.has(seed)) walks.set(seed, walk(seed));
  return walks.get(seed);
}

test.each(WALKED_SEEDS)(
  'SEED=%d: whatever the floor does, the journal replays to the live state and screens keep up',
  (seed) => {
    expect(walkOnce(seed)).not.toEqual([]);
  },
);

test('the walks carry out, undo and redo every command', () => {
  const everything = Object.entries(COMMANDS).flatMap(([name, { undo }]) =>
    undo ? [name, `undo ${name}`, `redo ${name}`] : [name],
  );
  const done = new Set(['undo', ...WALKED_SEEDS.flatMap(walkOnce)]);
  const missed = () => everything.filter((name) => !done.has(name));
  // Any new command changes what a seed brings about, so the walks go on until everything has happened.
  for (let seed = ROLLOVER_SEED + 1; seed <= LAST_SPARE_SEED && missed().length > 0; seed++)
    for (const name of walk(seed)) done.add(name);
  expect(missed()).toEqual([]);
});
