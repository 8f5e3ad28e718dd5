import { levelsNamed } from '../../../src/rules/finish-time/shortening.ts';
import { isRound } from '../../../src/rules/structure/structure.ts';
import { round } from '../../kit/config.ts';

export function someFinishTime({ random, oneOf }) {
  return oneOf([null, `${String(random(24)).padStart(2, '0')}:${oneOf(['00', '30'])}`, '23:30']);
}

/** Gives the step that leaves a long round to shorten, or null if there is one. */
export function beforeShortening({ config: { levels }, clock }) {
  const has_long_round = levels.slice(clock.current_level + 1).some((one) => isRound(one) && one.duration_seconds > 60);
  return has_long_round ? null : ['structure', { levels: [...levels, round(1200, 2000)] }];
}

/** The fix that Felt offers is taken if there is one. Any other shortening may name a round that has begun. */
export function finishTimeCommands({ random, oneOf }, { config: { levels }, clock, finish }, weight) {
  const shortening = () => {
    const last_round = levels.filter(isRound).length;
    const first_round = Math.min(last_round, Math.max(1, clock.round_number + oneOf([0, 1, 1, 1, 2])));
    const offer = finish?.outlook?.fix ?? { first_round, last_round, minutes: 1 };
    const fix = { first_round: offer.first_round, last_round: offer.last_round, minutes: offer.minutes };
    return { ...fix, was_levels: oneOf([undefined, levelsNamed(levels, fix), levels.slice(random(2))]) };
  };
  return { 'finish-time/shorten': [(finish?.outlook?.fix ? 6 : 1) * weight, shortening] };
}
