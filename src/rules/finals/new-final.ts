import { z } from 'zod';
import { LocalTime, StartTime } from '../calendar/schedule.ts';
import { DistinctIds, Chips, Id, Money, Name, areDistinct } from '../core/units.ts';
import { because } from '../core/schema-messages.ts';
import { StackFormula } from '../formulas/schemas.ts';
import { MAX_FINALISTS } from '../leagues/scoring.ts';
import { Finalists } from '../leagues/season.ts';
import { NO_CHOICES, type Choices } from './final.ts';
import { DEFAULT_STACK_FORMULA } from './stacks.ts';

export const NewFinal = z.strictObject({
  name: Name,
  template_id: Id,
  finalists: Finalists.describe("It becomes the season's number of finalists"),
  starts_at_ms: StartTime.nullable().optional(),
  starts_at_local: LocalTime.optional().describe('In place of `starts_at_ms`'),
  price: Money.optional().describe("It may be 0. With none given, the template's"),
  currency: z.string().max(3).optional().describe("That of the price. It is refused if the venue's is another"),
  stack_formula: StackFormula.default(DEFAULT_STACK_FORMULA),
  stacks: z
    .array(z.strictObject({ player_id: Id, chips: Chips }))
    .max(2 * MAX_FINALISTS)
    .refine((stacks) => areDistinct(stacks.map(({ player_id }) => player_id)), because('invalid.player_named_twice'))
    .default([])
    .describe("These replace the formula's"),
  picked_ids: DistinctIds.max(MAX_FINALISTS).default([]).describe('Those who go first in a tie at the cut, in order'),
  pays_reserve: z.boolean().default(true).describe("All that is in the season's reserve goes into the prize pool"),
});
export type NewFinal = z.infer<typeof NewFinal>;

/** Gives the choices that the TD made while setting the final up. */
export function firstChoices({ stacks, picked_ids }: Pick<NewFinal, 'stacks' | 'picked_ids'>): Map<string, Choices> {
  const choices = new Map<string, Choices>();
  for (const { player_id, chips } of stacks) choices.set(player_id, { ...NO_CHOICES, chips });
  for (const [index, player_id] of picked_ids.entries())
    choices.set(player_id, { ...(choices.get(player_id) ?? NO_CHOICES), pick_order: index + 1 });
  return choices;
}
