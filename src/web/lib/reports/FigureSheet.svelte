<script lang="ts">
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import type { DayRange } from '#rules/calendar/days.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { FigureChoice } from '#rules/reports/figure-list.ts';
  import { writeRange } from './report-range.ts';

  type Item = ReplyTo<'GET /reports/takings/items'>['items'][number];

  let { title, query }: { title: string; query: DayRange & FigureChoice & { currency: string } } = $props();

  const PAGE_SIZE = 50;

  const session = useSession();
  const money = $derived(moneyFormatter(query.currency, session.venue.locale));
  let offset = $state(0);
  let receipt_number: number | null = $state(null);
  const list = fetched(async () => {
    const asked = { ...query, offset, limit: PAGE_SIZE };
    const page = await session.read('GET /reports/takings/items', { query: asked });
    return page && { ...page, offset: asked.offset };
  });

  function scrollSheetToTop(list: HTMLElement): void {
    list.parentElement?.scrollTo(0, 0);
  }

  function detailOf({ text, player, tournament, method }: Item): string {
    return [(player ?? tournament) && text, method && t(`line_method.${method}`), player && tournament?.name]
      .filter(Boolean)
      .join(' · ');
  }

  function stampOf({ receipt_number: number, at_ms, operator_name }: Item): string {
    const when = at_ms !== null && `${session.format.date(at_ms)}, ${session.format.time(at_ms)}`;
    return [number !== null && t('receipts.numbered', { number }), when, operator_name].filter(Boolean).join(' · ');
  }

  /** An item with no receipt opens its tournament's cash-up, or else its player's page. */
  function pageOf({ tournament, player }: Item): string | undefined {
    if (tournament) return resolve('/(staff)/t/[id]/financials/cash-up', { id: tournament.id });
    return player ? pageOfProfile(player) : undefined;
  }
</script>

{#snippet line(item: Item)}
  <span class="grow wrap words">
    <strong>
      {item.player?.name ?? item.tournament?.name ?? item.text}
      {#if item.is_correction}<span class="badge" data-tone="warning">{t('report.column.correction')}</span>{/if}
    </strong>
    <span class="small muted">{detailOf(item)}</span>
    <span class="small muted">{stampOf(item)}</span>
  </span>
  <strong class="figures">{money(item.amount)}</strong>
{/snippet}

{#if receipt_number !== null}
  <ReceiptSheet number={receipt_number} onback={() => (receipt_number = null)} />
{:else}
  <Sheet {title} tall>
    {#if list.value}
      <p class="row">
        <span class="grow muted">{writeRange(query, session.venue.locale)}</span>
        <strong class="figures total">{money(list.value.total)}</strong>
      </p>
      {#key list.value.offset}
        <div class="lines" {@attach scrollSheetToTop}>
          {#each list.value.items as item, index (index)}
            {#if item.receipt_number !== null}
              <button type="button" onclick={() => (receipt_number = item.receipt_number)}>{@render line(item)}</button>
            {:else}
              <svelte:element this={pageOf(item) ? 'a' : 'div'} href={pageOf(item)}>
                {@render line(item)}
              </svelte:element>
            {/if}
          {:else}
            <p class="muted">{t('reports.nothing_in_figure')}</p>
          {/each}
        </div>
      {/key}
    {:else}
      <Skeleton heights={[32, 72, 72, 72]} />
    {/if}
    {#snippet footer()}
      {#if list.value && list.value.count > PAGE_SIZE}
        {const { count, items, offset: shown } = $derived(list.value)}
        <Button repeats disabled={offset === 0} onclick={() => (offset -= PAGE_SIZE)}>{t('reports.previous')}</Button>
        <p class="grow small muted pages">
          {t('reports.page', { first: shown + 1, last: shown + items.length, count })}
        </p>
        <Button repeats disabled={offset + PAGE_SIZE >= count} onclick={() => (offset += PAGE_SIZE)}>
          {t('reports.next')}
        </Button>
      {/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .words {
    display: grid;
    padding-block: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
  .total {
    font-size: var(--text-title);
    font-weight: 700;
  }
  .pages {
    text-align: center;
  }
</style>
