import { t } from '#lib/text/public.ts';
import { ordinal } from '#rules/core/message.ts';
import type { OwnSignUp } from '#rules/views/sign-ups/summary.ts';

export function describePlace({ status, waiting_place }: OwnSignUp): string {
  return t('phone.sign_up.status', { status, place: ordinal(waiting_place ?? 1) });
}
