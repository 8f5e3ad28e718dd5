<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import NewerOlder from '#lib/ui/NewerOlder.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { series } from '#rules/core/message.ts';
  import { methodName } from '#rules/money/purchases.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { moneyIn } from './shift-steps.ts';

  let { shift }: { shift: ShiftView } = $props();

  const PAGE_SIZE = 50;

  const session = useSession();
  const sheets = useSheets();
  const id = $derived(shift.id);
  let offset = $state(0);
  const page = fetched(() => session.watch('GET /shifts/{id}/receipts', { id, query: { offset, limit: PAGE_SIZE } }));

  /** A receipt from after the count has a date, since it may be weeks later. */
  function describeTime(at_ms: number): string {
    const { format } = session;
    if (at_ms <= (shift.closed_at_ms ?? at_ms)) return format.time(at_ms);
    return t('tills.after_the_count', { date: format.date(at_ms), time: format.time(at_ms) });
  }
</script>

<section class="card stack" style:--gap="var(--space-1)" aria-label={t('receipts.title')}>
  <h2 class="eyebrow">{t('receipts.title')}</h2>
  <div class="lines">
    {#each page.value?.items ?? [] as receipt (receipt.number)}
      {const { number, at_ms, player_name, operator_name, currency, total, methods } = $derived(receipt)}
      <button type="button" onclick={() => sheets.open(ReceiptSheet, { number })}>
        <span class="muted figures">{number}</span>
        <span class="what grow">
          <strong class="clip">{player_name ?? t('tills.paid_out')}</strong>
          <span class="small muted">{[describeTime(at_ms), operator_name].filter(Boolean).join(' · ')}</span>
        </span>
        <span class="total">
          <strong class="figures">{moneyIn(session, currency)(total)}</strong>
          <span class="small muted">
            {receipt.is_correction
              ? t('receipts.is_correction')
              : t('bare_value', { value: series(methods.map(methodName), 'with_commas') })}
          </span>
        </span>
      </button>
    {:else}
      {#if page.value}<p class="muted">{t('tills.no_receipts')}</p>{:else}<Skeleton heights={[64]} />{/if}
    {/each}
  </div>
  <NewerOlder size={PAGE_SIZE} shown={page.value?.items.length ?? 0} bind:offset />
</section>

<style>
  .what,
  .total {
    display: grid;
    padding-block: var(--space-1);
  }
  .total {
    text-align: end;
  }
  strong {
    font-weight: 600;
  }
</style>
