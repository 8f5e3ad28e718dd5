import { z } from 'zod';
import { Day } from '../calendar/days.ts';
import { isSame } from '../core/equality.ts';
import { MAX_PAST_NIGHTS, MAX_PLAYERS, MAX_POINTS } from '../core/limits.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import { Id, Money } from '../core/units.ts';
import { fieldSizeIfFits, inOrderOfFinish, type PastRecord } from './past-night.ts';

export const ResultCorrection = z.strictObject({
  player_id: Id.describe('Whose result it is now. If they have none, it is added'),
  result: z
    .strictObject({
      player_id: Id.describe('Whose result it is to be'),
      place: z.int().min(1).max(MAX_PLAYERS).nullable(),
      prize: Money.nullable(),
      bounty_won: Money.nullable(),
      knockouts: z.int().min(0).max(MAX_PLAYERS).nullable(),
      points: z.number().min(-MAX_POINTS).max(MAX_POINTS).multipleOf(0.01).nullable(),
      paid: Money.nullable(),
    })
    .nullable()
    .describe('Null removes the result. A null figure is not known'),
});
export type ResultCorrection = z.infer<typeof ResultCorrection>;

export const NightCorrections = z.strictObject({
  nights: z
    .array(
      z.strictObject({
        id: Id,
        day: Day.optional(),
        field_size: z
          .int()
          .min(1)
          .max(MAX_PLAYERS)
          .nullable()
          .optional()
          .describe('How many played. Null if that is not known'),
      }),
    )
    .min(1)
    .max(MAX_PAST_NIGHTS),
});
export type NightCorrection = z.infer<typeof NightCorrections>['nights'][number];

/** Gives a night's record with one result corrected. `personOf` gives the id that a player has after any merges. */
export function withCorrection(
  { import_id, field_size, results }: PastRecord,
  { player_id, result }: ResultCorrection,
  personOf: (player_id: string) => string,
): PastRecord | Refusal {
  const at = results.findIndex((one) => personOf(one.player_id) === personOf(player_id));
  const others = results.filter((_one, index) => index !== at);
  if (isSame(results[at] ?? null, result)) return refuse('nothing_changed.past_result');
  if (!result) return others.length > 0 ? { import_id, field_size, results: others } : refuse('past_night.last_result');
  if (others.some((one) => personOf(one.player_id) === personOf(result.player_id)))
    return refuse('past_night.has_result');
  const corrected = others.toSpliced(at < 0 ? others.length : at, 0, result).sort(inOrderOfFinish);
  return { import_id, field_size: fieldSizeIfFits(field_size, corrected), results: corrected };
}
