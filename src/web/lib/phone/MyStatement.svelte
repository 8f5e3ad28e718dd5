<script lang="ts">
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import type { Format } from '#lib/format.ts';
  import { t, textOf } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import MyReceipt from './MyReceipt.svelte';

  let { key, venue, format }: { key: string; venue: PublicVenue; format: Format } = $props();

  /** Each page but the first starts below the last line of the page before. */
  let starts: number[] = $state.raw([]);
  const page = fetched(() =>
    send('GET /me/{key}/statement', { key, query: { currency: format.currency, before: starts.at(-1) } }),
  );
  let open_number: number | null = $state(null);
  const receipt = fetched(async () =>
    open_number === null ? null : send('GET /me/{key}/receipts/{number}', { key, number: open_number }),
  );
</script>

{#if !page.value}
  <Skeleton heights={[160]} />
{:else if page.value instanceof Refusal}
  <p class="muted">{textOf(page.value.message)}</p>
{:else}
  {const { items, has_more } = $derived(page.value)}
  <ul aria-label={t('phone.account.statement')}>
    {#each items as { position, at_ms, text, amount, balance, tournament_names, receipt_number } (position)}
      {const is_open = $derived(receipt_number !== null && receipt_number === open_number)}
      <li>
        <button
          type="button"
          class="row"
          disabled={receipt_number === null}
          aria-expanded={is_open}
          onclick={() => (open_number = is_open ? null : receipt_number)}
        >
          <span class="grow wrap">
            <span>{text}</span>
            <span class="small muted">{[format.date(at_ms), ...tournament_names].join(' · ')}</span>
          </span>
          <span class="sums figures">
            <strong>{amount > 0 ? '+' : ''}{format.money(amount)}</strong>
            <span class="small muted">{t('phone.account.balance', { balance: format.money(balance) })}</span>
          </span>
        </button>
        {#if is_open && receipt.value && !(receipt.value instanceof Refusal) && receipt.value.number === open_number}
          <div class="receipt"><MyReceipt {venue} receipt={receipt.value} /></div>
        {/if}
      </li>
    {/each}
  </ul>
  {#if has_more || starts.length > 0}
    <div class="row">
      <Button wide disabled={starts.length === 0} onclick={() => (starts = starts.slice(0, -1))}>
        {t('ui.newer')}
      </Button>
      <Button wide disabled={!has_more} onclick={() => (starts = [...starts, items.at(-1)?.position ?? 0])}>
        {t('ui.older')}
      </Button>
    </div>
  {/if}
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    width: 100%;
    min-height: 52px;
    padding-block: var(--space-2);
    color: inherit;
  }
  button > span {
    display: grid;
  }
  .sums {
    flex: none;
    margin-left: auto;
    text-align: end;
  }
  .receipt {
    margin-bottom: var(--space-3);
  }
  strong {
    font-weight: 600;
  }
</style>
