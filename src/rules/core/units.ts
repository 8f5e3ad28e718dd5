import { z } from 'zod';
import { MAX_CHIPS, MAX_MONEY, MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from './limits.ts';
import { because } from './schema-messages.ts';
import { visibleText } from './typed-text.ts';

/** Money is a whole number of the currency's minor unit. */
export type Money = number;
export type Chips = number;

export const Money = z.int().min(0).max(MAX_MONEY);
export const Chips = z.int().min(0).max(MAX_CHIPS);
export const Id = z.string().min(1).max(200);

export const TypedText = z.string().overwrite(visibleText);

export const Name = TypedText.min(1, because('invalid.name_empty'))
  .max(MAX_NAME_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, because('invalid.name_not_one_line'));

export const Colour = z.string().regex(/^#[0-9a-f]{6}$/i, because('invalid.colour'));

export const Note = TypedText.max(MAX_NOTE_LENGTH);

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

const NAMED_TWICE = because('invalid.player_named_twice');

export const DistinctIds = z.array(Id).refine(areDistinct, NAMED_TWICE);

/** Makes the schema of a list that has one item, such as a stack, for each of some players. */
export function oneForEachPlayer<Item extends z.ZodType<{ player_id: string }>>(
  item: Item,
  most: number,
  least = 1,
): z.ZodArray<Item> {
  return z
    .array(item)
    .min(least)
    .max(most)
    .refine((items) => areDistinct(items.map(({ player_id }) => player_id)), NAMED_TWICE);
}
