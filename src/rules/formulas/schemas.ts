import { z } from 'zod';
import { MAX_FORMULA_LENGTH } from '../core/limits.ts';
import { asIssue } from '../core/schema-messages.ts';
import { compileStrictly } from './common-mistakes.ts';
import { FormulaError } from './parse.ts';
import { TOURNAMENT_VARIABLES, SEASON_VARIABLE_NAMES, STACK_VARIABLE_NAMES } from './variables.ts';

function formulaSchema(names: readonly string[]): z.ZodString {
  return z
    .string()
    .max(MAX_FORMULA_LENGTH, { abort: true })
    .superRefine((text, context) => {
      const outcome = compileStrictly(text, names);
      if (outcome instanceof FormulaError) context.addIssue(asIssue(outcome.reason));
    });
}

export const TournamentFormula = formulaSchema(Object.keys(TOURNAMENT_VARIABLES));
export const StackFormula = formulaSchema(STACK_VARIABLE_NAMES);
export const SeasonFormula = formulaSchema(SEASON_VARIABLE_NAMES);
