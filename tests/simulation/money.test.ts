// Replay one tournament with: SEED=7 npm test -- system ./tests/simulation/money.test.ts
// Search further with SEEDS=1000, and a longer --timeout.
import { expect, test } from 'bun:test';
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { sum } from '../../src/rules/core/sums.ts';
import { CashUp } from '../../src/rules/views/money/cash-up.ts';
import { tablesOf } from '../kit/config.ts';
import { SECOND } from '../kit/fake-time.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { aTournament } from '../kit/tournament-driver.ts';
import { MoneyModel } from './money-model.ts';
import { checkEnvelopes } from './mystery/check-envelopes.ts';
import { aCorrection } from './mystery/mystery-commands.ts';
import { randomCommand } from './random-commands.ts';
import { FORMATS } from './tournament-formats.ts';

const STEPS = 150;
const SEEDS = process.env.SEED
  ? [Number(process.env.SEED)]
  : Array.from({ length: Number(process.env.SEEDS ?? 15) }, (_, index) => index + 1);

const pickFields = (object, ...keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
const rowsOf = (players, ...keys) =>
  Object.fromEntries(players.map((row) => [row.player_id, pickFields(row, ...keys)]));

function checkModel(model, { money, payees, chips_in_play, players }, { seating, passed_cut_offs, mystery }) {
  model.sealed = mystery.sealed;
  model.markSeated([...seating.seats.keys()]);
  model.has_passed_cut_off = passed_cut_offs.has('buy_in');
  expect({
    money: pickFields(money, 'collected', 'rake', 'bounty_pool', 'deductions', 'overlay', 'prize_pool'),
    owed_in_deductions: sum(payees.map(({ due }) => due)),
    chips_in_play,
    players: rowsOf(players, 'place', 'ticket', 'bounty', 'bounty_won', 'side_pots_won'),
  }).toEqual(model.figures);
}

function checkSums(
  { view: { status, money, payouts, players, prizes_left, mystery, envelopes }, cash_up },
  tournament,
) {
  const { collected, overlay, added_money, rake, bounty_pool, deductions, prize_pool } = money;
  const over = (rows, key) => sum(rows.map((row) => row[key]));
  expect(collected + overlay + added_money).toBe(rake + bounty_pool + deductions + prize_pool);
  expect(over(money.rake_by_category, 'amount')).toBe(rake);
  expect(over(payouts, 'amount')).toBe(prize_pool);
  if (players.length > 0) expect(over(players, 'prize') + over(players, 'ticket') + sum(prizes_left)).toBe(prize_pool);
  // Envelopes that two players have still to draw from stay in the pool after the close.
  const is_drawing = mystery?.draws.length > 0;
  if (mystery?.has_begun && envelopes.some(({ opened }) => !opened))
    expect(over(envelopes, 'amount')).toBe(bounty_pool);
  if (status === 'completed') expect(over(players, 'bounty_won') + cash_up.still_to_win).toBe(bounty_pool);
  if (status === 'completed' && !is_drawing)
    expect([over(players, 'bounty_won'), cash_up.still_to_win]).toEqual([bounty_pool, 0]);

  const { methods, owed_to_players, owed_by_players, owed_in_deductions, still_to_win, house_keeps, bounty_chips } =
    cash_up;
  const held = over(methods, 'in') - over(methods, 'out');
  expect(held).toBe(
    owed_to_players -
      owed_by_players +
      owed_in_deductions +
      still_to_win +
      cash_up.tickets_won +
      cash_up.rolled_over +
      house_keeps,
  );
  const lines = [...tournament.state.receipts.values()].flatMap((receipt) => receipt.lines);
  const receipted = sum(lines.map(({ method, amount }) => (method === 'later' ? 0 : amount)));
  expect(receipted, 'the receipts add up to what is held').toBe(held);
  if (bounty_chips) {
    expect(bounty_chips.cashed).toBeGreaterThanOrEqual(0);
    expect(bounty_chips.cashed).toBeLessThanOrEqual(bounty_chips.issued);
  }
}

/** Returns what an undo must put back. Seats may differ, and a refund stays in the record as money in and out. */
function moneyAndPlaces({ view, cash_up }) {
  return {
    ...pickFields(view, 'status', 'money', 'payouts', 'prizes_left', 'envelopes'),
    side_pots: view.side_pots.map((pot) => pickFields(pot, 'total', 'player_ids', 'leaders', 'outcome')),
    players: rowsOf(
      view.players,
      'place',
      'prize',
      'ticket',
      'bounty',
      'bounty_won',
      'knockouts',
      'points',
      'paid',
      'due',
    ),
    cash_up: { ...cash_up, methods: cash_up.methods.map((flow) => flow.in - flow.out) },
  };
}

function play(config, seed) {
  const random = seededRandom(seed);
  // In the smaller room, players often wait for a seat.
  const tournament = aTournament({ ...config, tables: seed % 2 ? tablesOf(3, 2) : tablesOf(4, 4, 2), seed });
  const model = new MoneyModel(tournament.view.config);
  const readViews = () => ({ view: tournament.view, cash_up: tournament.cash_up });
  const history = [];
  let now = readViews();

  const run = (name, input) => {
    history.push(`${name} ${JSON.stringify(input)}`);
    const { players, payout_rounding_unit } = now.view;
    const outcome = tournament.attempt(name, input);
    if (outcome instanceof Refusal) {
      history.push(`${history.pop()} was refused: ${outcome.code}`);
      return outcome;
    }
    model.apply(name, input, {
      id: outcome.action_id,
      rollover: tournament.rollover,
      payout_unit: payout_rounding_unit,
      envelope: () => outcome.events[0].envelope,
      row: (id) => players.find(({ player_id }) => player_id === id),
      paymentId: (id) => outcome.events.find(({ payment }) => payment?.player_id === id).payment.payment_id,
    });
    now = readViews();
    checkModel(model, now.view, tournament.state);
    checkSums(now, tournament);
    checkEnvelopes(now.view, model);
    return outcome;
  };

  const checkRedo = (undo, before) => {
    if (undo instanceof Refusal || random(2) > 0) return;
    history.push('that undo was undone, and made again');
    const redo = tournament.undo(undo);
    expect([readViews().cash_up, moneyAndPlaces(readViews())]).toEqual([before.cash_up, moneyAndPlaces(before)]);
    tournament.undo(redo);
    expect([readViews().cash_up, moneyAndPlaces(readViews())]).toEqual([now.cash_up, moneyAndPlaces(now)]);
    now = readViews();
  };

  try {
    for (let step = 0; step < STEPS; step++) {
      tournament.wait(random(15 * SECOND));
      // A cut-off that passes can end a satellite.
      if (now.view.satellite) now = readViews();
      const before = now;
      const [name, input] =
        aCorrection(tournament, now.view, random) ??
        randomCommand(tournament, now.view, random, { keeps_format: true });
      // The model knows nothing of redoing an action, so `checkRedo` compares a redo with the earlier figures instead.
      if (name === 'undo' && tournament.lookups.findAction(input.action_id).undoes) continue;
      const outcome = run(name, input);
      if (name === 'undo') checkRedo(outcome, before);
      if (outcome instanceof Refusal || name === 'undo' || !COMMANDS[name].undo || random(5) > 0) continue;
      expect(run('undo', { action_id: outcome.action_id })).not.toBeInstanceOf(Refusal);
      expect(moneyAndPlaces(now)).toEqual(moneyAndPlaces(before));
    }
    expect(CashUp.parse(now.cash_up)).toEqual(now.cash_up);
    expect(tournament.feed.filter(({ text }) => !text.endsWith('.') || /undefined|NaN|null/.test(text))).toEqual([]);
  } catch (error) {
    error.message = `SEED=${seed}, after\n${history.slice(-4).join('\n')}\n${error.message}`;
    throw error;
  }
}

test.each(FORMATS)('%s: the money and the places agree with the model, and an undo restores them', (_name, config) => {
  for (const seed of SEEDS) play(config, seed);
});
