<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { t } from '#lib/text/staff.ts';
  import type { StaffFeed } from '#lib/tournament/staff-feed.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';

  /** Inside a tournament, its socket says at once when the printer fails. */
  let { feed }: { feed?: StaffFeed } = $props();

  const ASK_EVERY_MS = 2000;

  const session = useSession();
  const toasts = useToasts();

  const found = fetched(() => {
    if (!feed) session.track('GET /venue/receipts/waiting');
    return session.read('GET /venue/receipts/waiting');
  });
  const waiting = $derived(found.value);
  const has_any = $derived((waiting?.count ?? 0) > 0);

  $effect(() => {
    if (!feed || feed.printer_fault === null) return;
    feed.printer_fault = null;
    found.reload();
  });

  $effect(() => {
    if (!has_any) return;
    const timer = setInterval(found.reload, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });

  async function print(dropped?: { from: number; through: number }): Promise<void> {
    if (!(await session.write('POST /venue/receipts/waiting/print', { body: { dropped } }))) return;
    toasts.show('info', t('receipts.waiting.retrying'));
    found.reload();
  }

  async function drop(from: number, through: number): Promise<void> {
    if (!(await session.write('POST /venue/receipts/waiting/drop', { body: { from, through } }))) return;
    toasts.show('info', t('receipts.waiting.dropped'), [undoAction(() => print({ from, through }))]);
    found.reload();
  }
</script>

{#if waiting && (waiting.fault || waiting.unconfirmed > 0)}
  {const { count, from, through, fault, unconfirmed } = $derived(waiting)}
  {const advice = $derived(unconfirmed > 0 ? t('receipts.waiting.check_paper') : '')}
  <Notice
    tone="warning"
    icon={Printer}
    title={count === 1 ? t('receipts.waiting.one', { number: from }) : t('receipts.waiting.several', { count })}
    detail="{fault ?? t('receipts.waiting.no_answer')} {advice}"
  >
    {#if session.may('cashier')}
      <Button onclick={() => drop(from, through)}>{t('receipts.waiting.drop')}</Button>
      <Button onclick={() => print()}>{t('receipts.waiting.print')}</Button>
    {/if}
  </Notice>
{/if}
