import { pick, shuffled } from '../../src/rules/core/random.ts';
import { NewFinal } from '../../src/rules/finals/new-final.ts';
import { DEFAULT_STACK_FORMULA } from '../../src/rules/finals/stacks.ts';

const STACK_FORMULAS = [DEFAULT_STACK_FORMULA, 'startingStack + 1000 / rank', 'startingStack * 2', 'points - 100'];

export function someSeasonRules(random) {
  const on = [null, 'leader', 'last_winner'][random(3)];
  return {
    drop_worst: random(3),
    points_bounty: on && { on, points: pick([10, 2.5], random) },
    finalists: random(2) ? 2 + random(6) : null,
  };
}

export function aNewFinal(random) {
  const terms = { finalists: 2 + random(4), price: pick([0, 500], random), pays_reserve: random(2) === 0 };
  return NewFinal.parse({ name: 'The final', template_id: 'standard', ...terms });
}

/** Ranks twelve of p1 to p16, in pairs that are level, so that an odd number of places has a tie at the cut. */
export function someFinalTerms(random) {
  const ids = shuffled(
    Array.from({ length: 16 }, (_, index) => `p${index + 1}`),
    random,
  ).slice(0, 12);
  const qualifiers = ids.map((player_id, index) => {
    const rank = index - (index % 2) + 1;
    return { player_id, rank, points: 40 - 3 * rank };
  });
  return { places: 5 + random(5), qualifiers, stack_formula: DEFAULT_STACK_FORMULA };
}

/** Gives the weights and inputs of the commands for a points bounty and for a final. */
export function leagueCommands({ random, oneOf, anyone, entrant }, { final, config, status }, unless_kept) {
  const in_final = (final ? (status === 'registering' ? 8 : 3) : 0.05) * unless_kept;
  const invitee = () => (random(6) > 0 && oneOf(final?.invitations ?? [])?.player_id) || anyone();
  return {
    'points-bounty': [
      unless_kept,
      () => ({ player_ids: oneOf([[], [entrant()], [anyone()]]), points: oneOf([10, 2.5]) }),
    ],
    'final/answer': [in_final, () => ({ player_id: invitee(), answer: oneOf(['accepted', 'declined']) })],
    'final/invite': [in_final, () => ({ player_id: random(2) ? invitee() : anyone() })],
    'final/stack': [in_final, () => ({ player_id: invitee(), chips: oneOf([null, 0, config.buy_in.chips, 30_000]) })],
    'final/refresh': [in_final, () => ({})],
    'final/formula': [in_final / 2, () => ({ stack_formula: oneOf(STACK_FORMULAS) })],
  };
}
