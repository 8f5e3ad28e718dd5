import { latestAnswer, type Fetched } from '#lib/api/latest-answer.svelte.ts';
import { isSame } from '#rules/core/equality.ts';

export type { Fetched };

/**
 * Holds what `load` last returned, as `latestAnswer` does, for values of any kind. A player's live page calls that one
 * itself, since comparing any two values takes 3 kB of script.
 */
export function fetched<Value>(load: () => Promise<Value | null>): Fetched<Value> {
  return latestAnswer(load, isSame);
}
