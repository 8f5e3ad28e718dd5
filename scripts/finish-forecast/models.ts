import { MINUTE_MS } from '../../src/rules/core/durations.ts';
import {
  earliestEnd,
  finalRoundIndex,
  msUntilEndOf,
  type ForecastField,
} from '../../src/rules/structure/expected-finish.ts';
import { lengthMs, levelAt } from '../../src/rules/structure/structure.ts';
import type { Known } from './nights.ts';

/** A forecaster gives the time that is left. */
export type Forecaster = (known: Known) => number;

/** A family is a forecaster with two constants to fit: a share of the chips, and one of these numbers of minutes. */
export interface Family {
  minutes: number[];
  withConstants: (club_share: number, minutes: number) => Forecaster;
}

const FELTS_SHARE = 0.03;

/** A structure that runs out first is scored as a forecast of its end. */
function untilEndOf({ levels, clock }: Known, level = levels.length - 1): number {
  return msUntilEndOf(levels, level, clock);
}

function blindToBusts({ total_chips, players }: ForecastField): ForecastField {
  return { total_chips, players };
}

/** Waiting for another share of the chips is the same as waiting for Felt's share of more chips, or of fewer. */
function roundReaching(share: number, { levels, clock }: Known, field: ForecastField): number | undefined {
  return finalRoundIndex(levels, { ...field, total_chips: (field.total_chips * share) / FELTS_SHARE }, clock.level);
}

/** The 3% rule ends play with the round in which the big blind reaches 3%. That share was taken from all of the nights. */
export const THREE_PERCENT_RULE: Forecaster = (known) =>
  untilEndOf(known, finalRoundIndex(known.levels, blindToBusts(known.field), known.clock.level));

export const FELT: Forecaster = ({ levels, field, clock }) => earliestEnd(levels, field, clock).left_ms;

/** Play ends some minutes after the round that reaches the share, or one round after it if rounds are shorter. */
export const WITHOUT_BUSTS: Family = {
  minutes: [0, 5, 10, 15, 20, 25, 30],
  withConstants: (club_share, minutes) => (known) => {
    const last = roundReaching(club_share, known, blindToBusts(known.field));
    const extra_ms = last === undefined ? 0 : Math.min(minutes * MINUTE_MS, lengthMs(levelAt(known.levels, last)));
    return untilEndOf(known, last) + extra_ms;
  },
};

/** In place of a fixed number of minutes, this adds some for each halving of the players left. */
export const WITH_BUSTS: Family = {
  minutes: [0, 2, 4, 6, 8, 10, 12],
  withConstants: (club_share, minutes) => (known) =>
    untilEndOf(known, roundReaching(club_share, known, known.field)) +
    minutes * MINUTE_MS * Math.log2(known.field.players_left),
};
