import { refuse, type Refusal } from '../core/refusal.ts';
import type { Context } from '../tournament/context.ts';
import type { Action } from '../tournament/events.ts';

// A cashier may send some commands that can also do the floor's work. These guards refuse that part of them.

type Sender = Pick<Context, 'role' | 'operator_id'>;

export function requireNotCashier(
  { role }: Sender,
  work: 'choose_seat' | 'bust' | 'correct_price' | 'end' | 'reopen' | 'report' | 'undo',
): Refusal | null {
  return role === 'cashier' ? refuse(`floor_only.${work}`, {}, 'forbidden') : null;
}

/** Each cashier answers for their own money, so they can undo or correct only what they did themselves. */
export function requireOwnIfCashier(
  { role, operator_id }: Sender,
  action: Pick<Action, 'operator_id'> | undefined,
): Refusal | null {
  return role === 'cashier' && action?.operator_id !== operator_id
    ? refuse('floor_only.not_own', {}, 'forbidden')
    : null;
}
