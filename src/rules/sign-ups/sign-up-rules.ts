import { z } from 'zod';
import { MAX_SIGN_UP_CAP, TYPED_SIGN_UPS_PAST_CAP } from '../core/limits.ts';
import type { SignUps } from './sign-ups.ts';

export const SignUpRules = z.strictObject({
  cap: z.int().min(1).max(MAX_SIGN_UP_CAP).nullable().optional().describe('Those past this many wait'),
});
export type SignUpRules = z.infer<typeof SignUpRules>;

/** Anyone with the link can type names, so they are limited. One that was withdrawn still counts, so a loop soon stops. */
export function isAtTypedLimit({ all, states }: SignUps, rules: SignUpRules | null): boolean {
  const typed = [...states.keys()].filter((id) => all.get(id)?.source === 'typed');
  return rules !== null && typed.length >= (rules.cap ?? 0) + TYPED_SIGN_UPS_PAST_CAP;
}
