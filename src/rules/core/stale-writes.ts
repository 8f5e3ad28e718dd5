import { isSame } from './equality.ts';
import { message, series, type Message } from './message.ts';
import { invalid, StaleWrite, type Refusal } from './refusal.ts';

/** These are the values that the sender of a write had on their screen, by name. */
export type SeenValues = Record<string, unknown>;

/** A write's basis is the values that it depends on, as they stand now. */
export interface Basis {
  values: object;
  /** Says what has happened, given the names of the values that have changed. */
  describe(changed: string[]): Message;
}

/** Gives the basis of an edit to a whole record. `name` is the record's own name, or a noun phrase such as "The venue". */
export function recordBasis(name: string | Message, values: object): Basis {
  return { values, describe: () => message('stale_write.record_changed', { name }) };
}

/**
 * Refuses a write if a value that its sender saw has changed. Values are compared, and not a version number, so that
 * nothing unrelated makes a write stale, and the refusal can say exactly what the other device did.
 */
export function requireFresh(seen: SeenValues, basis: Basis): Refusal | null {
  const values = new Map<string, unknown>(Object.entries(basis.values));
  const names = Object.keys(seen);
  if (names.some((name) => !values.has(name)))
    return invalid('seen', message('invalid.seen_unknown_name', { names: series([...values.keys()], 'with_commas') }));
  const current = Object.fromEntries(names.map((name) => [name, values.get(name) ?? null]));
  const changed = names.filter((name) => !isSame(seen[name], current[name]));
  return changed.length === 0 ? null : new StaleWrite(basis.describe(changed), current);
}
