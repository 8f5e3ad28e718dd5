import { pick } from '../../../src/rules/core/random.ts';
import { splitEvenly, sum } from '../../../src/rules/core/sums.ts';
import { aFee, payoutsOf, rakeOf } from '../../kit/config.ts';

const rake = rakeOf({ house: 7 });

export const MYSTERY_FORMATS = {
  'mystery bounty': {
    buy_in: aFee(150, { rake, bounty: 62 }),
    re_entry: aFee(150, { bounty: 62 }),
    rebuy: aFee(90, { bounty: 31 }),
    bounty: { mode: 'mystery', rounding_unit: 5, from_players_left: 4 },
    guarantee: 900,
  },
  'mystery bounty on paper, at the money': {
    buy_in: aFee(140, { rake, bounty: 45 }),
    add_on: aFee(40, { bounty: 15 }),
    bounty: { mode: 'mystery', rounding_unit: 10, uses_paper: true },
    payouts: payoutsOf([3500, 2500, 2000, 1000, 1000]),
  },
};

export function someMysteryRules({ random, oneOf }) {
  return {
    mode: 'mystery',
    from_players_left: oneOf([undefined, 2 + random(9)]),
    waits_for_entry: random(3) === 0,
    uses_paper: random(2) === 0,
  };
}

function sealedIn({ envelopes }) {
  return envelopes.filter(({ opened }) => !opened).map(({ amount }) => amount);
}

/** Splits a total unevenly, into parts that add up to it. */
function someParts(total, count, random) {
  const first = count > 1 ? random(total + 1) : total;
  return [first, ...(count > 1 ? splitEvenly(total - first, count - 1) : [])];
}

/** Sometimes has a deal's players agree their own parts of the envelopes. */
export function withEnvelopeParts(proposal, { random }, { mystery }) {
  if (!mystery || random(2)) return proposal;
  const parts = someParts(mystery.to_divide, proposal.players.length, random);
  return { ...proposal, players: proposal.players.map((one, index) => ({ ...one, envelopes: parts[index] })) };
}

/** Gives the command that makes a waiting draw. */
export function anOpening({ owner_id, player_ids: [player_id], is_on_paper }, view, random) {
  if (!view.config.bounty.uses_paper && !is_on_paper) return ['open-envelope', { player_id, owner_id }];
  return ['record-envelope', { player_id, owner_id, amount: pick(sealedIn(view), random) }];
}

/** Once an envelope is open, often corrects the order of the busts, or takes back a bust or an entry. */
export function aCorrection({ state: { field, ledger } }, { mystery, envelopes }, random) {
  if (!mystery || field.busts.length === 0 || !envelopes.some(({ opened }) => opened) || random(3) > 0) return null;
  const someBust = () => pick(field.busts.slice(-4), random).action_id;
  const refundable = [...ledger.values()].filter(({ player_id }) => !field.out.has(player_id));
  const { action_id, payment_id } = pick(refundable, random);
  return pick(
    [
      ['reorder', { action_id: someBust() }],
      ['reorder', { action_id: someBust(), before_action_id: someBust() }],
      ['undo', { action_id: someBust() }],
      ['undo', { action_id, payment_id }],
    ],
    random,
  );
}

export function mysteryCommands({ random, oneOf, entrant }, view) {
  const { draws = [], has_begun = false } = view.mystery ?? {};
  const uses_paper = view.config.bounty?.uses_paper ?? false;
  const sealed = sealedIn(view);
  const draw = () => {
    const { owner_id, player_ids } = (random(8) > 0 && oneOf(draws)) || { player_ids: [entrant()] };
    return { player_id: oneOf(player_ids), owner_id: oneOf([undefined, owner_id]) };
  };
  const weight = (is_usual) => (is_usual && draws.length > 0 ? 14 : 0.1);
  return {
    'open-envelope': [weight(!uses_paper), draw],
    'record-envelope': [weight(uses_paper), () => ({ ...draw(), amount: (random(8) > 0 && oneOf(sealed)) || 1 })],
    'edit-envelopes': [
      has_begun ? 3 : 0.1,
      () => ({
        amounts: someParts(Math.max(0, sum(sealed) - sealed.length), sealed.length, random).map((part) => part + 1),
      }),
    ],
  };
}
