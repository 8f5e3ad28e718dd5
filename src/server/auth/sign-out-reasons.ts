import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import { RESTORE_VERSION_STEP } from '../../venue/backups/carry-over.ts';
import type { Operator } from '../../venue/staff/staff.ts';

/** This is all that a request is told if it has no token, or one that this venue did not sign. */
export const SIGNED_OUT = refuse('signed_out', {}, 'signed_out');

type SignOutReason =
  | 'ended'
  | 'expired'
  | 'pin_changed'
  | 'role_changed'
  | 'disabled'
  | 'restored'
  | 'upgraded'
  | 'changed';

/** This is an operator as a token remembers them. A token from format 1 has neither the role nor the PIN's version. */
export type SignedInAs = Pick<Operator, 'token_version'> & Partial<Pick<Operator, 'role' | 'pin_version'>>;

export function signedOutFor(reason: SignOutReason): Refusal {
  return refuse(`signed_out.${reason}`, {}, 'signed_out');
}

/** Names the change that has outdated a token, by comparing its operator then and now. */
export function changeSince(then: SignedInAs, now: Operator): SignOutReason {
  if (now.disabled) return 'disabled';
  const steps = now.token_version - then.token_version;
  if (steps < 0 || steps >= RESTORE_VERSION_STEP) return 'restored';
  if (now.pin_version !== (then.pin_version ?? now.pin_version)) return 'pin_changed';
  return now.role === (then.role ?? now.role) ? 'changed' : 'role_changed';
}
