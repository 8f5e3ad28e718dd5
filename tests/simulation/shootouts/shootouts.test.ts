// For a longer search, run: SEEDS=500 npm test -- system ./tests/simulation/shootouts
import { expect, test } from 'bun:test';
import { Refusal } from '../../../src/rules/core/refusal.ts';
import { sum } from '../../../src/rules/core/sums.ts';
import { replay } from '../../../src/rules/tournament/evolve.ts';
import { Bracket } from '../../../src/rules/views/shootouts/bracket.ts';
import { aFee, payoutsOf, round } from '../../kit/config.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { aShootout, bracketIn, tablesIn } from '../../kit/shootouts.ts';
import { randomCommand } from '../random-commands.ts';
import { nextShootoutCommand, someShootout } from './shootout-commands.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => index + 1);
const STEPS = 120;
const CONFIG = {
  levels: [round(120), round(120), round(120)],
  buy_in: aFee(103, { bounty: 25 }),
  re_entry: aFee(97, { bounty: 25 }),
  bounty: { mode: 'progressive', rounding_unit: 5 },
  payouts: payoutsOf([3500, 2500, 1500, 1000, 1000, 500], 5),
  side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 10 }],
};

function restorable(tournament) {
  const { players, money, payouts, status, queue, chips_in_play, shootout } = tournament.view;
  return { players, money, payouts, status, queue, chips_in_play, shootout, bracket: bracketIn(tournament) };
}

/** Nobody is at two tables in a round after the first, and those who play in it came through the one before. */
function checkBracket(tournament) {
  const { rounds } = Bracket.parse(bracketIn(tournament));
  rounds.slice(1).forEach(({ matches }, index) => {
    const before = rounds[index].matches.flatMap(({ players }) => players);
    const through = before.filter(({ outcome }) => outcome === 'through').map(({ player_id }) => player_id);
    const ids = matches.flatMap(({ players }) => players.map(({ player_id }) => player_id));
    expect(ids.filter((id, at) => !through.includes(id) || ids.indexOf(id) !== at)).toEqual([]);
  });
}

/**
 * Plays a shootout to its end with no mistakes. It notes how each player finishes, without asking the rules: first by
 * the last round that they sat in, and at the last table by when they went out. It returns each one's place by that.
 */
function placesByPlayingOut(tournament, random) {
  const { rounds } = bracketIn(tournament);
  const reached = new Map();
  for (const { round, matches } of rounds)
    for (const { players, table } of matches)
      for (const { player_id } of table ? players : []) reached.set(player_id, round);
  const out_order = [];
  let last_table_round = rounds.length;
  while (tournament.view.status === 'running') {
    const [name, input] = nextShootoutCommand(tournament.view, random);
    const before = tournament.view.shootout;
    tournament.do(name, input);
    if (name === 'bust') out_order.push(input.players[0].player_id);
    if (name !== 'shootout/draw') continue;
    last_table_round = before.round_count;
    for (const id of tablesIn(tournament).flat())
      reached.set(id, Math.max(reached.get(id) ?? 0, before.next_draw.round));
  }
  const ids = tournament.column('player_id');
  const [winner] = ids.filter((id) => tournament.player(id).status === 'winner');
  reached.set(winner, Infinity);
  const roundOf = (id) => reached.get(id) ?? 1;
  const beats = (a, b) =>
    roundOf(a) > roundOf(b) ||
    (roundOf(a) === last_table_round && roundOf(b) === last_table_round && out_order.indexOf(a) > out_order.indexOf(b));
  const is_known = (id) => roundOf(id) !== last_table_round || out_order.includes(id);
  return ids.filter(is_known).map((id) => [id, 1 + ids.filter((other) => beats(other, id)).length]);
}

function finish(tournament, random) {
  if (tournament.view.status === 'registering') tournament.attempt('clock/start');
  const { status, deals, queue } = tournament.view;
  if (status !== 'running' || deals.length > 0 || queue.length > 0) return false;
  const told = tournament.view.players.filter(({ place }) => place !== null);
  const places = placesByPlayingOut(tournament, random);
  expect(places.map(([id]) => [id, tournament.player(id).place])).toEqual(places);
  const outcomeOf = ({ player_id, place, prize }) => ({ player_id, place, prize });
  expect(told.map(({ player_id }) => outcomeOf(tournament.player(player_id)))).toEqual(told.map(outcomeOf));
  expect(sum(tournament.column('prize'))).toBe(tournament.view.money.prize_pool);
  return true;
}

function walk(seed) {
  const random = seededRandom(seed);
  const tournament = aShootout(2 + random(13), someShootout(random), { ...CONFIG, seed });
  tournament.has_phones = true;
  const steps = random(STEPS);
  let command;
  try {
    for (let step = 0; step < steps; step++) {
      tournament.wait(random(20 * SECOND));
      const [before, view] = [restorable(tournament), tournament.view];
      const plays_on = view.status === 'running' && random(5) === 0;
      command = plays_on ? nextShootoutCommand(view, random) : randomCommand(tournament, view, random);
      const outcome = tournament.attempt(...command);
      if (outcome.undoes && random(2) === 0) {
        command.push(tournament.last_feed_text, 'which was then undone');
        tournament.undo(outcome);
        expect(restorable(tournament)).toEqual(before);
      }
      if (outcome instanceof Refusal) expect(tournament.view).toEqual(view);
      else checkBracket(tournament);
    }
    command = 'playing to the end';
    const { state, journal } = tournament;
    expect(replay(structuredClone(journal), state.clock.instant_ms)).toEqual(state);
    expect(tournament.feed.filter(({ text }) => !text.endsWith('.'))).toEqual([]);
    for (const { id } of [...state.table_reports.waiting.values()])
      tournament.attempt('report/dismiss', { report_id: id });
    return tournament.view.shootout !== null && finish(tournament, random);
  } catch (error) {
    error.message = `Seed ${seed}, ${JSON.stringify(command)}: ${error.message}`;
    throw error;
  }
}

test(
  'whatever the floor does in a shootout, a place goes by the round reached, and stays as it was told',
  () => {
    expect(SEEDS.filter(walk).length).toBeGreaterThan(SEEDS.length / 5);
  },
  SEEDS.length * 2000,
);
