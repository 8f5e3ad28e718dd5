import { z } from 'zod';
import { nameFilter } from '../../core/name-matching.ts';
import { isNameErased } from '../../sign-ups/line.ts';
import type { SignUps } from '../../sign-ups/sign-ups.ts';

export const RemovedName = z.object({ id: z.string(), name: z.string(), at_ms: z.int() });
export type RemovedName = z.infer<typeof RemovedName>;

/** Finds the typed names that are off the list and still in its history, the latest first. */
export function removedNames(sign_ups: SignUps, query: string): RemovedName[] {
  const matches = nameFilter(query);
  return [...sign_ups.all.values()]
    .filter(({ id }) => !sign_ups.states.has(id) && !isNameErased(sign_ups, id))
    .flatMap(({ id, name, at_ms }) => (name !== undefined && matches(name) ? [{ id, name, at_ms }] : []))
    .reverse();
}
