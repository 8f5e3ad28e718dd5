// Chooses what a simulated event is like, and what its staff do next.
import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { aBreak, aFee, payoutsOf, rakeOf, round, tablesOf } from '../../kit/config.ts';
import { randomCommand, randomInputFor } from '../random-commands.ts';

const FORMULAS = ['n - rank + 1', 'n - rank + numberOfHits + totalCost', 'totalWinnings + numberOfRebuys'];
const CORRECTIONS = ['edit-payment', 'edit-payment', 'hitmen', 'reorder', 'undo', 'undo', 'settle', 'adjust-points'];

export function aNewEvent(number, season_id, random) {
  const oneOf = (...choices) => choices[random(choices.length)];
  const mystery = { mode: 'mystery', rounding_unit: 5, from_final_day: true };
  const bounty = oneOf(null, null, { mode: 'fixed' }, { mode: 'progressive' }, { mode: 'progressive' }, mystery);
  const fee = aFee(100 + random(100), { rake: rakeOf({ house: random(11) }), bounty: bounty ? 1 + random(40) : 0 });
  const config = {
    season_id,
    points_formula: oneOf(...FORMULAS),
    levels: [round(600), round(600, 400), aBreak(300), round(600, 800), round(600, 1600)],
    tables: tablesOf(5, 5, 5, 5),
    buy_in: fee,
    re_entry: oneOf(null, fee),
    rebuy: oneOf(null, null, null, fee),
    late_registration:
      bounty === mystery ? { through_round: 1 } : oneOf(null, { through_round: 1 }, { through_round: 4 }),
    bounty,
    guarantee: oneOf(0, random(4000)),
    guarantee_covers: 'prizes',
    payouts: payoutsOf(oneOf([10_000], [6000, 4000], [5000, 3000, 2000]), oneOf(1, 5)),
    flights: {
      stack: oneOf('best', 'best', 'first'),
      stack_payment: oneOf(0, 1 + random(40)),
      cashes: oneOf(null, { players: 1 + random(2), amount: 1 + random(40) }),
      ends_after_round: oneOf(null, 2),
    },
  };
  if (bounty === mystery) config.re_entry = config.rebuy = null;
  const flights = ['1A', '1B', '1C'].slice(0, oneOf(1, 2, 2, 3, 3));
  return { name: `Event ${number}`, template_id: 'standard', config, flights };
}

function activeIn({ players }) {
  return players.filter(({ status }) => status === 'active').map(({ player_id }) => player_id);
}

function aBust(view, random) {
  const [hitman_id, ...others] = shuffled(activeIn(view), random);
  const out = others.slice(0, pick([1, 1, 1, 2], random));
  return ['bust', { players: out.map((player_id) => ({ player_id, hitman_ids: [hitman_id], stack: 1 + random(2) })) }];
}

/** Chooses what takes a flight towards its bags, or a final day towards its winner. Random commands alone seldom would. */
export function nextStep(day, random) {
  const { view, roster, is_final } = day;
  const { status, players, players_needed, money, hand, deals, config } = view;
  const active = activeIn(view);
  const newcomers = shuffled(roster, random).filter((id) => !players.some(({ player_id }) => player_id === id));
  if (status === 'registering' && !is_final && players.length < 5)
    return ['buy-in-many', { player_ids: newcomers.slice(0, 4 + random(5)) }];
  if (status === 'registering' && players_needed > 0) return ['buy-in', { player_id: newcomers[0] }];
  if (is_final && view.registration_open && random(5) === 0) return ['buy-in', { player_id: newcomers[0] }];
  if (status === 'registering' || status === 'bagged') return ['clock/start', {}];
  if (hand) return ['hand-for-hand/stop', {}];
  if (deals.at(-1)?.state === 'proposed') return ['deal/confirm', {}];
  if (money.unconfirmed_overlay > 0 && random(2)) return ['confirm-overlay', {}];
  if (is_final && active.length > 1) return aBust(view, random);
  if (is_final) return ['configure', { [pick(['late_registration', 're_entry', 'rebuy'], random)]: null }];
  if (active.length > 2 + random(3)) return aBust(view, random);
  // A cut-off that is still open must not keep a flight from ending.
  if (config.late_registration && random(4) === 0) return ['clock/advance', {}];
  const still_in = players.filter(({ status }) => status === 'active' || status === 'waiting');
  return ['bag', { counts: still_in.map(({ player_id }) => ({ player_id, chips: 500 * (1 + random(8)) })) }];
}

/** Chooses a correction to a day that has been bagged or has closed. */
export function aCorrection(day, random) {
  const { view } = day;
  const player_id = view.players[random(view.players.length)]?.player_id;
  if (random(5) === 0 && player_id) return ['count-chips', { counts: [{ player_id, chips: 500 * (1 + random(8)) }] }];
  const name = pick(CORRECTIONS, random);
  return [name, randomInputFor(name, day, view, random)];
}

/** Chooses any command at all, or the undo of the day's last action. */
export function anyCommand(day, random) {
  if (random(6) === 0) return ['undo', { action_id: day.journal.at(-1).action_id }];
  return randomCommand(day, day.view, random, { keeps_format: random(4) > 0 });
}
