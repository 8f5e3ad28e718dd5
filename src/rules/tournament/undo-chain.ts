import { present } from '../core/assert.ts';
import { findEvent, type Action } from './events.ts';
import type { Lookups } from './lookups.ts';
import type { Tournament } from './tournament.ts';

// An undo can be undone, and so can that. The chain starts at one original action, which it voids and puts back in turn.

/**
 * Finds the action at the start of the chain. `is_voided` says that `action` voids it. Otherwise `action` is the
 * original, or puts it back.
 */
export function originalOf(
  action: Action,
  { findAction }: Pick<Lookups, 'findAction'>,
): { original: Action; is_voided: boolean } {
  const event = findEvent(action, 'tournament.action_undone');
  if (!event) return { original: action, is_voided: false };
  const original = present(findAction(event.original?.action_id ?? event.action_id), 'the original action');
  return { original, is_voided: !event.original?.is_redo };
}

/** A redo also counts as undone once its original has been undone by any other way. */
export function isUndone({ undone_action_ids }: Tournament, action: Action): boolean {
  const original = findEvent(action, 'tournament.action_undone')?.original;
  return (
    undone_action_ids.has(action.action_id) || (original?.is_redo === true && undone_action_ids.has(original.action_id))
  );
}

/**
 * Says whether an action is in force. Among an action and its redos, only the latest is, and only until it is undone.
 */
export function isInForce(tournament: Tournament, action: Action): boolean {
  const original_id = findEvent(action, 'tournament.action_undone')?.original?.action_id ?? action.action_id;
  return (
    !isUndone(tournament, action) && (tournament.redone_by.get(original_id) ?? action.action_id) === action.action_id
  );
}
