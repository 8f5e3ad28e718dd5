import { z } from 'zod';
import { MAX_SIDE_POTS } from '../core/limits.ts';
import { because } from '../core/schema-messages.ts';
import { areDistinct, Money, Name } from '../core/units.ts';
import { SIDE_POT_KINDS } from '../money/purchases.ts';

const PotId = z.int().min(1).max(1_000_000);

const SidePotPlan = z
  .strictObject({
    name: Name,
    kind: z.enum(SIDE_POT_KINDS),
    price: Money.min(1),
    rolls_over: z
      .boolean()
      .optional()
      .describe('A high hand that nobody wins waits for another night. Otherwise its stakes are handed back'),
    id: PotId.optional().describe('By default, its position in the list, from 1. Felt sets it when a pot moves'),
  })
  .refine(({ kind, rolls_over }) => kind === 'high_hand' || !rolls_over, {
    path: ['rolls_over'],
    message: because('invalid.only_high_hand_rolls_over'),
  })
  .meta({ id: 'SidePot' });
export type SidePotPlan = z.infer<typeof SidePotPlan>;

/** Events know a pot by its id, since its name can be changed, by an erasure too. */
export type SidePot = SidePotPlan & { id: number };

export function withPotIds(plans: readonly SidePotPlan[]): SidePot[] {
  return plans.map((plan, index) => ({ ...plan, id: plan.id ?? index + 1 }));
}

export function isSamePotName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export const SidePotPlans = z
  .array(SidePotPlan)
  .max(MAX_SIDE_POTS)
  .refine((plans) => areDistinct(plans.map(({ name }) => name.toLowerCase())), because('invalid.side_pot_named_twice'));

/**
 * Gives each wanted pot the id of the present pot that it is: the one with its id, else its name, else its position and
 * kind, as after a renaming. Any other pot gets a new id. An id that only repeats the position is left out.
 */
export function keepPotIds(present: readonly SidePotPlan[], wanted: readonly SidePotPlan[]): SidePotPlan[] {
  const pots = withPotIds(present);
  const ids = wanted.map(({ id }) => id);
  const match = (isIt: (pot: SidePot, plan: SidePotPlan, index: number) => boolean): void =>
    wanted.forEach((plan, index) => {
      ids[index] ??= pots.find((pot) => !ids.includes(pot.id) && isIt(pot, plan, index))?.id;
    });
  match((pot, plan) => isSamePotName(pot.name, plan.name));
  match((pot, plan, index) => pot === pots[index] && pot.kind === plan.kind);
  const taken = new Set([...pots.map(({ id }) => id), ...ids]);
  let unused = 0;
  const newId = (): number => {
    do unused += 1;
    while (taken.has(unused));
    return unused;
  };
  return withoutPotIds(wanted).map((plan, index) => {
    const id = ids[index] ?? newId();
    return id === index + 1 ? plan : { ...plan, id };
  });
}

/** A copy for another night or a template has no stakes, so its pots are known by their positions again. */
export function withoutPotIds(plans: readonly SidePotPlan[]): SidePotPlan[] {
  return plans.map((plan) => {
    const copy = { ...plan };
    delete copy.id;
    return copy;
  });
}
