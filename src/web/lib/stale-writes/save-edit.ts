import type { Format } from '#lib/format.ts';
import { textOf } from '#lib/text/staff.ts';
import { isSame } from '#rules/core/equality.ts';
import { StaleWrite } from '#rules/core/refusal.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import { rebase } from './rebase.ts';
import type { ValueWording } from './describe-clash.ts';
import type { Conflicts } from './conflicts.svelte.ts';

/** This is the part of the session that a save needs. */
export interface SavingSession {
  readonly format: Format;
  readonly conflicts: Conflicts;
}

export interface Edit<Value> {
  /** The form was filled from this value, which is exactly as the server gave it. */
  seen: Value;
  edited: Value;
  wording?: Partial<ValueWording>;
}

export interface Saved<Value, Reply> {
  /**
   * The reply is null if nothing was left to write, because the other device had made the same change or the TD kept
   * theirs.
   */
  reply: Reply | null;
  /** The write replaced `before` with `after`. Saving `before` again undoes it. */
  before: Value;
  after: Value;
}

interface WriteRoute<Reply> {
  /** The route takes only the fields that changed, and not the whole record. */
  takes_changes: boolean;
  /** Gives null after any refusal but a stale write, which has been shown already. */
  write(body: object): Promise<Reply | StaleWrite | null>;
}

function pick(value: object, names: string[]): SeenValues {
  return Object.fromEntries(Object.entries(value).filter(([name]) => names.includes(name)));
}

/** Makes the body of a write, which has the fields to save and, as `seen`, the values that they replace. */
export function bodyOf<Value extends object>(
  seen: Value,
  edited: Value,
  takes_changes: boolean,
): Partial<Value> & { seen: SeenValues } {
  const names = (Object.keys(edited) as (keyof Value & string)[]).filter(
    (name) => !takes_changes || !isSame(edited[name], seen[name]),
  );
  return { ...(pick(edited, names) as Partial<Value>), seen: pick(seen, names) };
}

/**
 * Makes the edit again on top of another device's changes, and asks the TD where they clash. Returns null if the TD
 * backs out.
 */
export async function reconcile<Value extends object>(
  session: SavingSession,
  { seen, edited, wording }: Edit<Value>,
  theirs: Value,
  detail: string,
): Promise<Value | null> {
  const { value, clashes } = rebase(seen, edited, theirs, 'mine');
  if (clashes.length === 0) return value;
  const side = await session.conflicts.ask({ detail, clashes, wording: { format: session.format, ...wording } });
  return side && rebase(seen, edited, theirs, side).value;
}

/**
 * Saves an edit, for every editor in the app. If another device has changed other values, both changes stand. If it has
 * changed the same ones, the TD is shown both and chooses. Returns null if nothing was saved, and the form should then
 * stay open.
 */
export async function saveEdit<Value extends object, Reply>(
  session: SavingSession,
  edit: Edit<Value>,
  route: WriteRoute<Reply>,
): Promise<Saved<Value, Reply> | null> {
  // The form can be typed in while the write is on its way, so the write has a copy.
  const [seen, edited] = JSON.parse(JSON.stringify([edit.seen, edit.edited])) as [Value, Value];
  const outcome = await route.write(bodyOf(seen, edited, route.takes_changes));
  if (outcome === null) return null;
  if (!(outcome instanceof StaleWrite)) return { reply: outcome, before: seen, after: edited };

  const theirs: Value = { ...seen, ...outcome.current };
  const value = await reconcile(session, { ...edit, seen, edited }, theirs, textOf(outcome.message));
  if (!value) return null;
  if (isSame({ ...theirs, ...value }, theirs)) return { reply: null, before: theirs, after: theirs };
  return saveEdit(session, { ...edit, seen: theirs, edited: value }, route);
}
