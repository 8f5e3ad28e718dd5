<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import NewerOlder from '#lib/ui/NewerOlder.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { series } from '#rules/core/message.ts';
  import { methodName } from '#rules/money/purchases.ts';
  import { linesInTotal, totalKindOf } from '#rules/receipts/printed-receipt.ts';
  import type { ReceiptView } from '#rules/views/receipts/receipt-views.ts';
  import ReceiptSheet from './ReceiptSheet.svelte';

  let { player_id }: { player_id?: string } = $props();

  const PAGE_SIZE = 100;
  const ASK_EVERY_MS = 2000;

  const tournament = useTournament();
  const sheets = useSheets();

  let offset = $state(0);
  const page = fetched(() =>
    tournament.read('GET /tournaments/{id}/receipts', { query: { player_id, offset, limit: PAGE_SIZE } }),
  );
  const has_waiting = $derived(page.value?.items.some(({ is_waiting }) => is_waiting) ?? false);

  /** Says how a receipt was paid. Without this, a debt or a correction would look like money that changed hands. */
  function describeMethods(receipt: ReceiptView): string {
    if (receipt.is_correction) return t('receipts.is_correction');
    const kind = totalKindOf(receipt);
    if (kind === 'later') return receipt.total < 0 ? t('receipts.off_the_debt') : t('money.pays_later');
    if (kind === 'account') return receipt.total < 0 ? t('receipts.to_account') : t('receipts.from_account');
    if (kind === 'written_off') return t('receipts.written_off');
    const methods = new Set(linesInTotal(receipt).map(({ method }) => method));
    return t('bare_value', { value: series([...methods].map(methodName), 'with_commas') });
  }

  // The printer's progress is not an action, so the socket says nothing of it, and the list must ask.
  $effect(() => {
    if (!has_waiting) return;
    const timer = setInterval(page.reload, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="lines">
  {#each page.value?.items ?? [] as receipt (receipt.number)}
    {const { number, player_name, lines, total, at_ms, is_waiting } = $derived(receipt)}
    <button type="button" onclick={() => sheets.open(ReceiptSheet, { number })}>
      <span class="number muted figures">{number}</span>
      <span class="what grow">
        {#if !player_id}<strong class="clip">{player_name}</strong>{/if}
        <span class={{ 'small muted': !player_id }}>
          {t('receipts.items', {
            items: series(
              lines.map(({ item }) => item),
              'with_commas',
            ),
          })} · {tournament.format.time(at_ms)}
        </span>
        {#if is_waiting}<span class="small waiting">{t('receipts.waiting_to_print')}</span>{/if}
      </span>
      <span class="total">
        <strong class="figures">{tournament.format.money(total)}</strong>
        <span class="small muted">{describeMethods(receipt)}</span>
      </span>
    </button>
  {:else}
    {#if page.value}<p class="muted">{t('receipts.none_yet')}</p>{:else}<Skeleton heights={[64]} />{/if}
  {/each}
</div>
<NewerOlder size={PAGE_SIZE} shown={page.value?.items.length ?? 0} bind:offset />

<style>
  .number {
    min-width: 2ch;
  }
  .what {
    display: grid;
    padding-block: var(--space-1);
  }
  .total {
    display: grid;
    flex: none;
    margin-left: auto;
    text-align: end;
  }
  .waiting {
    color: var(--warning);
  }
  strong {
    font-weight: 600;
  }
</style>
