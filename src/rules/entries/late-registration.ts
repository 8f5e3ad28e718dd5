import { z } from 'zod';
import { roundNumber } from '../blinds/structure.ts';
import type { Reading, Schedule } from '../clock/reading.ts';
import { MAX_LEVELS } from '../limits.ts';

/** Null closes registration at the start. With no round named there is no cut-off. */
export const LateRegistration = z.strictObject({ through_round: z.int().min(1).max(MAX_LEVELS).optional() }).nullable();
export type LateRegistration = z.infer<typeof LateRegistration>;

/** "Through round 6" includes the break that follows round 6. Overtime is past every round of the structure. */
export function isBeforeCutOff(window: LateRegistration, reading: Reading, { levels }: Schedule): boolean {
  if (window === null) return false;
  const round = roundNumber(levels, reading.level) + (reading.overtime_from_ms === null ? 0 : 1);
  return round <= (window.through_round ?? Infinity);
}
