import { z } from 'zod';
import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';

/** A figure is null where the spreadsheet does not give it, which is not the same as zero. */
export const PastFigures = z.object({
  place: z.int().nullable().describe('Places may tie, and may have gaps'),
  prize: z.int().nullable(),
  bounty_won: z.int().nullable(),
  knockouts: z.int().nullable(),
  points: z.number().nullable(),
  paid: z.int().nullable(),
});
export type PastFigures = z.infer<typeof PastFigures>;

export interface PastResult extends PastFigures {
  player_id: string;
}

/** This is all that a spreadsheet said of one night. */
export interface PastRecord {
  /** This is the id of the action that imported the spreadsheet. */
  import_id: string;
  /** A spreadsheet may list only the top places, so the number of results says nothing of the field's size. */
  field_size: number | null;
  /** The best place comes first, and those with no place come last. */
  results: PastResult[];
}

/**
 * A past night is a tournament of which only the results are known. It has no entries, busts or payments, so nothing
 * that follows money ever sees it.
 */
export interface PastNight extends PastRecord {
  /** A formula gave these points, in the order of the results. While this is null, the spreadsheet's own points count. */
  formula_points: (number | null)[] | null;
  /** The night's import was undone, so it is in no list. */
  is_withdrawn: boolean;
}

/** Recording a night again replaces its results, and makes it count again if it was withdrawn. */
type PastNightEvent =
  | { type: 'past_night.recorded'; record: PastRecord }
  | { type: 'past_night.scored'; points: (number | null)[] | null }
  | { type: 'past_night.withdrawn' };

interface HasPastNight {
  /** This is null for a tournament that did not come from a spreadsheet. */
  past_night: PastNight | null;
}

/** Puts the best place first. Of those with the same place or with none, the most points come first. */
export function inOrderOfFinish(a: PastFigures, b: PastFigures): number {
  return (a.place ?? Infinity) - (b.place ?? Infinity) || (b.points ?? 0) - (a.points ?? 0);
}

/** Gives a field's size only if these results fit in it. */
export function fieldSizeIfFits(field_size: number | null, results: readonly PastFigures[]): number | null {
  return field_size !== null && field_size >= smallestFieldFor(results) ? field_size : null;
}

/** Gives the size of the field if these results are all of it. Gaps in their places show that they are not. */
export function fieldSizeIfComplete(results: readonly PastFigures[]): number | null {
  return fieldSizeIfFits(results.length, results);
}

export function smallestFieldFor(results: readonly PastFigures[]): number {
  return results.reduce((most, { place }) => Math.max(most, place ?? 0), results.length);
}

/** Gives a past night's results with the points that count, or null for any other tournament. */
export function pastResultsOf({ past_night }: HasPastNight): PastResult[] | null {
  if (!past_night) return null;
  const { results, formula_points } = past_night;
  return results.map((result, index) => ({ ...result, points: formula_points?.[index] ?? result.points }));
}

function nightAfter(night: PastNight | null, event: PastNightEvent): PastNight {
  if (event.type === 'past_night.recorded') return { ...event.record, formula_points: null, is_withdrawn: false };
  const recorded = present(night, 'the past night');
  if (event.type === 'past_night.scored') return { ...recorded, formula_points: event.points };
  return { ...recorded, is_withdrawn: true };
}

export const PAST_NIGHT_SLICE: Slice<HasPastNight, PastNightEvent> = {
  initial: () => ({ past_night: null }),
  events: {
    'past_night.recorded': 'prizes',
    'past_night.scored': 'prizes',
    'past_night.withdrawn': 'undos',
  },
  evolve(tournament, event) {
    tournament.past_night = nightAfter(tournament.past_night, event);
  },
};
