import { HAND_RANKS } from '../../src/rules/side-pots/high-hands.ts';
import { allStakes } from '../../src/rules/side-pots/side-pots.ts';

/** Every size of tie at one table divides this stake, so a model need not know who is given an odd unit. */
const LAST_LONGER = { name: 'Last longer', kind: 'last_longer', price: 2520 };
const HIGH_HAND = { name: 'High hand', kind: 'high_hand', price: 7 };

export const SIDE_POTS = [LAST_LONGER, HIGH_HAND];
export const ROLLING_SIDE_POTS = [{ ...HIGH_HAND, rolls_over: true }, LAST_LONGER];

export function someSidePots({ oneOf }) {
  return oneOf([[], SIDE_POTS, ROLLING_SIDE_POTS, [{ ...LAST_LONGER, price: 11 }, HIGH_HAND]]);
}

/** Ticks some of the pots at the door, or none. */
export function potsAtTheDoor({ random }, { side_pots }) {
  const ticked = side_pots.filter(() => random(3) === 0).map(({ name }) => ({ name }));
  return ticked.length > 0 ? { side_pots: ticked } : {};
}

/** Now and then, gives a correction of how a stake was paid. */
export function aStakeCorrection({ random, oneOf }, { state }) {
  const stakes = allStakes(state.side_pots);
  if (stakes.length === 0 || random(3) > 0) return undefined;
  return { payment_id: oneOf(stakes).payment_id, method: oneOf(['cash', 'card', 'later']) };
}

/** Gives the weights and inputs of the side pots' commands, as `random-commands.ts` does for the others. */
export function sidePotCommands({ random, oneOf, entrant, mostly, sale }, { side_pots }, { rollover_ids = [] }) {
  const none = { name: 'None', player_ids: [], leaders: [] };
  const anyPot = () => oneOf(side_pots) ?? none;
  const high_hand = side_pots.find(({ kind }) => kind === 'high_hand') ?? none;
  const memberOf = ({ name, player_ids }) => ({ name, player_id: oneOf(player_ids) ?? entrant() });
  const joining = () => {
    const { method, override } = sale();
    const player_ids = [...new Set(Array.from({ length: oneOf([1, 1, 2]) }, () => mostly('active')))];
    return { name: anyPot().name, player_ids, method, override };
  };
  const hand = () => ({
    ...memberOf(high_hand),
    ...oneOf([
      { ties: true },
      { text: 'Aces' },
      { rank: oneOf(HAND_RANKS) },
      { rank: 'full_house', cards: ['K', '9'] },
    ]),
  });
  const weight = side_pots.length > 0 ? 1 : 0.05;
  return {
    'side-pot/join': [12 * weight, joining],
    'side-pot/leave': [
      2 * weight,
      () => ({ ...memberOf(anyPot()), method: oneOf([undefined, 'card']), override: random(2) === 0 }),
    ],
    'side-pot/hand': [3 * weight, hand],
    'side-pot/release-rollover': [high_hand.outcome?.rolled_over ? 4 : 0.05, () => ({ name: high_hand.name })],
    'side-pot/award': [weight, () => ({ name: high_hand.name })],
    'side-pot/take-rollover': [weight, () => ({ name: high_hand.name, rollover_id: oneOf(rollover_ids) ?? 'none' })],
  };
}

/** Names a command that brings on one of the `missed`, since a high hand seldom gets far by chance in a short night. */
export function nextSidePotCommand({ view, rollover_ids }, missed) {
  const pot = view.side_pots.find(({ kind, outcome }) => kind === 'high_hand' && !outcome);
  if (!pot || view.status === 'cancelled' || !missed.some((name) => name.startsWith('side-pot/'))) return undefined;
  if (pot.player_ids.length === 0) return 'side-pot/join';
  if (missed.includes('side-pot/take-rollover') && rollover_ids.length > 0) return 'side-pot/take-rollover';
  if (missed.includes('side-pot/leave')) return 'side-pot/leave';
  // A pot that rolls over is left with no hand, so that another night can take it in.
  if (pot.rolls_over || !missed.includes('side-pot/award')) return undefined;
  return pot.hand ? 'side-pot/award' : 'side-pot/hand';
}
