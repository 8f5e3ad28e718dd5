import { MAX_CHIPS } from '../core/limits.ts';
import { message, type Message } from '../core/message.ts';
import type { Chips } from '../core/units.ts';
import { compileFormula } from '../formulas/compile.ts';
import { rounded } from '../formulas/functions.ts';
import { FormulaError } from '../formulas/parse.ts';
import { STACK_VARIABLE_NAMES } from '../formulas/variables.ts';
import type { ChipSet } from '../structure/chip-set.ts';
import type { Level } from '../structure/level.ts';
import { isRound } from '../structure/structure.ts';
import type { FinalTerms, Qualifier } from './final.ts';

/** Everyone has the template's stack, the leader has as much again, and the rest have more in step with their points. */
export const DEFAULT_STACK_FORMULA = 'startingStack * (1 + max(points, 0) / max(topPoints, 1))';

/** A stack of more than this many starting stacks is taken for a slip. */
const MAX_STARTING_STACKS = 100;

/** A stack is measured against these parts of a tournament's config. */
export interface StackScale {
  readonly buy_in: { chips: Chips };
  readonly chip_set: ChipSet;
  readonly levels: readonly Level[];
}

export function smallestChipOf({ chip_set }: StackScale): Chips {
  return chip_set.length > 0 ? Math.min(...chip_set.map(({ value }) => value)) : 1;
}

/** Says why nobody could start with this stack, or gives null if they could. */
export function stackFault(chips: number, scale: StackScale): Message | null {
  const chip = smallestChipOf(scale);
  const least = scale.levels.find(isRound)?.big_blind ?? 0;
  const most = Math.min(MAX_CHIPS, MAX_STARTING_STACKS * scale.buy_in.chips);
  if (!Number.isFinite(chips)) return message('stack_fault.no_number');
  if (chips <= 0) return message('stack_fault.no_chips', { chips });
  if (chips < least) return message('stack_fault.too_small', { chips, least });
  if (chips > most) return message('stack_fault.too_large', { chips, most });
  return chips % chip === 0 ? null : message('stack_fault.not_in_chips', { chips, chip });
}

/** Makes a function that gives a qualifier's stack by the formula, to the nearest smallest chip. It may give NaN. */
export function stackCalculator(terms: FinalTerms, scale: StackScale): (qualifier: Qualifier) => number {
  const formula = compileFormula(terms.stack_formula, STACK_VARIABLE_NAMES);
  const chip = smallestChipOf(scale);
  const shared = {
    startingStack: scale.buy_in.chips,
    finalists: terms.places,
    topPoints: terms.qualifiers[0]?.points ?? 0,
  };
  return ({ points, rank }) =>
    formula instanceof FormulaError ? NaN : rounded(formula({ ...shared, points, rank }) / chip, 0) * chip + 0;
}
