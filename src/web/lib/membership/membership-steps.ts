import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';

/** Each of these is switched on by a PUT, and off by a DELETE. */
const SWITCHES = {
  guest: '/players/{id}/guest',
  barred: '/players/{id}/barred',
  ended: '/players/{id}/membership/end',
} as const;

/** Marks a player or ends their membership, or takes that back, and offers the opposite as its Undo. */
export function switchWithUndo(
  session: StaffSession,
  toasts: Toasts,
  { id, name }: { id: string; name: string },
  which: keyof typeof SWITCHES,
  is_on: boolean,
): Promise<boolean> {
  const step = (on: boolean): UndoableStep => ({
    text: t(`membership.${on ? 'now' : 'no_longer'}.${which}`, { player: name }),
    run: () => session.write(`${on ? 'PUT' : 'DELETE'} ${SWITCHES[which]}`, { id }),
  });
  return runWithUndo(toasts, step(is_on), step(!is_on));
}
