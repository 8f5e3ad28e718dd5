<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { send } from '#lib/api/send.ts';
  import { polled } from '#lib/public/polled.svelte.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { dateAt } from './game-text.ts';
  import NightPlaces from './NightPlaces.svelte';
  import { RESULTS_REFRESH_MS } from './refresh.ts';

  let { key, venue }: { key: string; venue: PublicVenue } = $props();

  /** These are the offsets of the pages that led to this one, and of this one. */
  let offsets = $state.raw([0]);
  let open_id: string | null = $state(null);
  const found = polled(
    () => send('GET /club/{key}/results', { key, query: { offset: offsets.at(-1) } }),
    RESULTS_REFRESH_MS,
  );
  const results = $derived(found.value instanceof Refusal ? undefined : found.value);

  function showOlder(offset: number | null): void {
    if (offset !== null && !offsets.includes(offset)) offsets = [...offsets, offset];
  }
</script>

{#if results && (results.items.length > 0 || offsets.length > 1)}
  {const { items, next_offset } = $derived(results)}
  <section class="stack" aria-label={t('club.results')}>
    <h2 class="eyebrow">{t('club.results')}</h2>
    <ul class="card">
      {#each items as { id, name, date_ms, field_size, winners } (id)}
        {const is_open = $derived(id === open_id)}
        {const Chevron = $derived(is_open ? ChevronUp : ChevronDown)}
        <li>
          <button type="button" class="row" aria-expanded={is_open} onclick={() => (open_id = is_open ? null : id)}>
            <span class="words grow">
              <strong class="wrap">{name}</strong>
              <span class="small muted">
                {dateAt(date_ms, venue, { dateStyle: 'medium' })}
                {field_size > 0 ? `· ${t('club.players', { count: field_size })}` : ''}
              </span>
              {#if winners.length > 0}
                <span class="winner row">
                  <Trophy size={16} color="var(--paused)" aria-label={t('club.won_by')} role="img" />
                  <span class="wrap">{t('bare_value', { value: winners })}</span>
                </span>
              {/if}
            </span>
            <Chevron size={18} color="var(--muted)" aria-hidden="true" />
          </button>
          {#if is_open}<NightPlaces {key} {id} {venue} />{/if}
        </li>
      {/each}
    </ul>
    {#if offsets.length > 1 || next_offset !== null}
      <div class="row">
        <Button wide disabled={offsets.length === 1} onclick={() => (offsets = offsets.slice(0, -1))}>
          {t('club.newer')}
        </Button>
        <Button wide disabled={next_offset === null} onclick={() => showOlder(next_offset)}>{t('club.older')}</Button>
      </div>
    {/if}
  </section>
{/if}

<style>
  ul {
    padding-block: var(--space-1);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    width: 100%;
    min-height: 60px;
    padding-block: var(--space-2);
  }
  .words {
    display: grid;
  }
  strong {
    font-weight: 600;
  }
  .winner {
    gap: 6px;
    margin-top: var(--space-1);
    font-size: 0.9375rem;
  }
  /* Where there is room, the winner moves from under the date to beside it. */
  @media (min-width: 30em) {
    .words {
      grid-template-columns: minmax(0, 1fr) fit-content(42%);
      column-gap: var(--space-2);
    }
    .words > * {
      grid-column: 1;
    }
    .words > .winner {
      grid-area: 1 / 2 / 3;
      margin-top: 0;
    }
  }
</style>
