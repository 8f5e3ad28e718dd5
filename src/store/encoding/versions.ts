import {
  blockFromFirstVersion,
  fromFirstVersion,
  seasonRulesFromFirstVersion,
  type FirstVersionEvent,
} from '../../rules/journal/first-version.ts';
import { takeTextsOut, type StoredEvents } from './texts.ts';

/**
 * This lists each kind of stored JSON, with the steps from each of its versions to the next. A value is written at the
 * version after its last step. When a change makes an old value read wrongly, add a step; never edit a released one.
 */
const UPGRADES = {
  action: [
    ({ events }: StoredEvents): StoredEvents =>
      takeTextsOut(fromFirstVersion(JSON.parse(events) as FirstVersionEvent[])),
  ],
  blueprints: [],
  box: [],
  checkpoints: [],
  library: [blockFromFirstVersion],
  screens: [],
  seasons: [seasonRulesFromFirstVersion],
  series: [],
  settings: [],
} satisfies Record<string, ((value: never) => unknown)[]>;

/** A kind is a journal row, or the name of a table that has a `json_version` column. */
export type StoredKind = keyof typeof UPGRADES;
export const STORED_KINDS = Object.keys(UPGRADES) as StoredKind[];

/**
 * This error says that a newer release wrote the data. Its message says what this release can't read, and what to do.
 */
export class NewerDataError extends Error {
  constructor(readonly what: string) {
    super(`A newer Felt wrote ${what}. Upgrade Felt to read it.`);
  }
}

export function presentVersionOf(kind: StoredKind): number {
  return UPGRADES[kind].length + 1;
}

export function throwIfNewer(kind: StoredKind, version: number): void {
  if (version <= presentVersionOf(kind)) return;
  throw new NewerDataError(`version ${version} of ${kind === 'action' ? 'a journal row' : `a row of ${kind}`}`);
}

/** Brings a stored value from the version that it names to the present one. */
export function upgraded<Value>(kind: StoredKind, version: number, value: Value): Value {
  throwIfNewer(kind, version);
  const steps = UPGRADES[kind].slice(version - 1) as unknown as ((value: Value) => Value)[];
  return steps.reduce((older, step) => step(older), value);
}
