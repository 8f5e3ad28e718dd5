import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { connection } from '#lib/api/connection.svelte.ts';
import type { Outbox } from '#lib/outbox/outbox.svelte.ts';
import { t, textOf } from '#lib/text/staff.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import type { Refusal } from '#rules/core/refusal.ts';
import type { KeptData } from './kept-data.ts';
import { finishSigningOut, startSigningOut } from './sign-out.ts';

/** Takes the device to the sign-in page when its session ends, whether by the operator's wish or by the box's word. */
export class SessionEnd {
  constructor(
    private readonly toasts: Toasts,
    private readonly kept: KeptData,
    private readonly outbox: () => Outbox | null,
  ) {}

  /** Nobody else can see or send an operator's waiting actions, so they are told of any before they go. */
  async signOut(): Promise<void> {
    const run = (): Promise<void> => this.#leave(startSigningOut());
    const { waiting = [], refused = [] } = this.outbox() ?? {};
    const count = waiting.length + refused.length;
    if (count === 0) return run();
    this.toasts.show('warning', t('outbox.kept_until_sign_in', { count }), [{ label: t('account.sign_out'), run }]);
  }

  /** Completes a sign-out that another tab began, or that the box has yet to hear of. */
  finishSignOut(): Promise<void> {
    return this.#leave(finishSigningOut());
  }

  leaveIfSignedOut({ code, message }: Refusal): void {
    if (code !== 'signed_out' || location.pathname === resolve('/sign-in')) return;
    this.kept.close();
    const count = this.outbox()?.waiting.length ?? 0;
    const reason = count > 0 ? t('outbox.signed_out_with_waiting', { reason: message, count }) : textOf(message);
    const state = { return_to: location.pathname + location.search, reason };
    void goto(resolve('/sign-in'), { replace: true, state });
  }

  async #leave(signing_out: Promise<unknown>): Promise<void> {
    this.outbox()?.close();
    this.kept.close();
    this.toasts.dismiss();
    if (!connection.is_down) await signing_out;
    await goto(resolve('/sign-in'));
  }
}
