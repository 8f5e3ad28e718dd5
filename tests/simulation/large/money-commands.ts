// Chooses the commands of a large tournament: those that move it on, and the mistakes and corrections in between.
import { pick } from '../../../src/rules/core/random.ts';
import { randomInputFor } from '../random-commands.ts';

const METHODS = ['cash', 'cash', 'card', 'transfer'];

export const aMethod = (random) => pick(METHODS, random);
export const aMethodOrLater = (random) => pick([...METHODS, 'later'], random);

/** Takes `count` items out of `items` at random. */
export function drawFrom(items, count, random) {
  return Array.from({ length: Math.min(count, items.length) }, () => items.splice(random(items.length), 1)[0]);
}

export const seatedIn = ({ state }) => [...state.seating.seats.keys()];

/** While the field is large, the floor reports several tables' busts together. */
export function aBust(tournament, random, is_selling) {
  const seated = seatedIn(tournament);
  const { bounty, rebuy } = tournament.state.config;
  const out = drawFrom(seated, 1 + random(Math.ceil(seated.length / 7)), random);
  const players = out.map((player_id) => ({
    player_id,
    hitman_ids: drawFrom([...seated], pick([bounty?.mode === 'progressive' ? 1 : 0, 1, 1, 1, 2, 3], random), random),
    ...(random(3) > 0 && { stack: 100 * (1 + random(20)) }),
    rebuy: is_selling && rebuy !== null && random(6) === 0,
  }));
  return ['bust', { players, method: aMethodOrLater(random) }];
}

/** Chooses a purchase of a kind that the tournament offers. Outside its window it needs an admin's override. */
export function aSale(tournament, random) {
  const { config, field } = tournament.state;
  const again = ['rebuy', 're_entry', 'add_on'].filter((one) => config[one]);
  const kind = pick(['buy_in', ...again, ...again], random);
  const sale = {
    method: aMethodOrLater(random),
    override: random(3) === 0,
    with_bounty: !config.bounty?.restricted || random(2) === 0,
  };
  const anyOf = (ids) => ({ ...sale, player_id: pick(ids.length > 0 ? ids : tournament.roster, random) });
  if (kind === 'buy_in') return ['buy-in', anyOf(tournament.roster.filter((id) => !field.player_ids.has(id)))];
  if (kind === 'add_on') {
    const without = seatedIn(tournament).filter((id) => !tournament.model.accountOf(id).bought['add-on']);
    return ['add-on', { ...sale, player_ids: drawFrom(without, 1 + random(25), random) }];
  }
  const busted = [...field.out.keys()];
  return kind === 'rebuy' ? ['rebuy', anyOf(random(2) ? busted : seatedIn(tournament))] : ['re-entry', anyOf(busted)];
}

/**
 * Chooses an undo, mostly of a recent action and often of an undo. A refund may go back by another method than it came.
 */
function anUndo(tournament, random) {
  const { journal } = tournament;
  const undos = journal.filter(({ undoes }) => undoes);
  const { action_id, events } = pick(
    pick([journal.slice(-1), journal.slice(-5), undos.length > 0 ? undos.slice(-3) : journal, journal], random),
    random,
  );
  const parts = events.flatMap(({ payment, bust, handover }) => [
    ...(payment ? [{ payment_id: payment.payment_id }] : []),
    ...(bust?.players ?? [payment ?? handover ?? []].flat()).map(({ player_id }) => ({ player_id })),
  ]);
  const part = parts.length > 0 && random(2) ? pick(parts, random) : {};
  return ['undo', { action_id, ...part, ...(random(2) && { method: aMethod(random) }) }];
}

function aRefund(tournament, random) {
  const { ledger, field } = tournament.state;
  const payments = [...ledger.values()].filter(({ player_id, opens_life }) => !opens_life || !field.out.has(player_id));
  if (payments.length === 0) return anUndo(tournament, random);
  const { action_id, payment_id } = pick(payments, random);
  return ['undo', { action_id, payment_id, ...(random(2) && { method: aMethod(random) }) }];
}

/** Undoes one player's part of a settlement, which may have been with many players. */
function aVoidedSettlement(tournament, random) {
  const { handovers } = tournament.state.cash;
  if (handovers.length === 0) return aSettlement(tournament, random);
  const { action_id, player_id } = pick(handovers, random);
  return ['undo', { action_id, player_id }];
}

/** Pays or collects from a few of those who had something due at the last check. */
function aSettlement(tournament, random) {
  const owing = tournament.view.players.filter(({ due }) => due !== 0);
  if (owing.length === 0) return aRefund(tournament, random);
  const [first, ...others] = drawFrom(owing, pick([1, 1, 3, 12], random), random);
  const part = others.length === 0 && random(3) === 0 && { amount: 1 + random(Math.abs(first.due)) };
  const players = [{ player_id: first.player_id, ...part }, ...others.map(({ player_id }) => ({ player_id }))];
  const purpose = others.length === 0 &&
    random(3) === 0 && { purpose: pick(['fees', 'prize', 'bounty', 'side_pot'], random) };
  return ['settle', { players, method: aMethod(random), ...purpose }];
}

function aChangeOfRules({ view: { config } }, random) {
  const { buy_in, bounty, payouts } = config;
  const changes = [
    { buy_in: { ...buy_in, price: buy_in.price + random(50) } },
    { guarantee: random(100_000), guarantee_covers: pick(['prizes', 'prizes_and_bounties'], random) },
    { added_money: random(5000) },
    { kept_by_house: random(500) },
    { deductions: [{ name: 'Dealers', basis_points: 1 + random(500), category: pick(['staff', 'charity'], random) }] },
    { payouts: { ...payouts, rounding_unit: pick([1, 5, 100], random) } },
    { payouts: { field_basis_points: 500 + random(2000) } },
    { bounty: bounty && { mode: pick(['fixed', 'progressive'], random), rounding_unit: pick([1, 5, 25], random) } },
  ];
  return [pick(['configure', 'configure', 'rework'], random), pick(changes, random)];
}

const anyInputFor = (name) => (tournament, random) => [name, randomInputFor(name, tournament, tournament.view, random)];

/** Each chooser is repeated by its weight, so that a uniform pick gives the wanted mix. */
const SIDE_COMMANDS = [
  [6, anUndo],
  [3, aRefund],
  [5, aSettlement],
  [2, aVoidedSettlement],
  [2, aSale],
  [2, aChangeOfRules],
  [4, anyInputFor('edit-payment')],
  ...[
    'bust',
    'forfeit',
    'take-ticket',
    'reorder',
    'hitmen',
    'hand-stacks',
    'rebuy',
    'bubble-prize',
    'confirm-overlay',
    'count-cash',
    'pay-deduction',
    'side-pot/join',
    'side-pot/leave',
    'side-pot/hand',
    'side-pot/take-rollover',
  ].map((name) => [1, anyInputFor(name)]),
].flatMap(([weight, choose]) => Array(weight).fill(choose));

/** Chooses a command that does not move the tournament on. It may well be refused. */
export function aSideCommand(tournament, random) {
  return pick(SIDE_COMMANDS, random)(tournament, random);
}
