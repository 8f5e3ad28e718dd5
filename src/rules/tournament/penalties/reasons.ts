import { eventOf, type Action } from '../events.ts';

/** Reads a penalty's reason from the action that holds it. */
export function reasonIn(
  reason_action_id: string | null,
  findAction: (action_id: string) => Action | undefined,
): string | null {
  const action = reason_action_id === null ? undefined : findAction(reason_action_id);
  return (action && eventOf(action, 'penalties.set').reason) ?? null;
}
