<script lang="ts">
  import { send } from '#lib/api/send.ts';
  import { Format } from '#lib/format.ts';
  import { polled } from '#lib/public/polled.svelte.ts';
  import { t, textOf } from '#lib/text/club.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { RESULTS_REFRESH_MS } from './refresh.ts';

  let { key, id, venue }: { key: string; id: string; venue: PublicVenue } = $props();

  const found = polled(() => send('GET /club/{key}/results/{id}', { key, id }), RESULTS_REFRESH_MS);
</script>

{#if found.value instanceof Refusal}
  <p class="muted">{textOf(found.value.message)}</p>
{:else if found.value}
  {const format = $derived(new Format(venue, found.value.currency))}
  <ol class="figures" aria-label={t('club.places')}>
    {#each found.value.items as { place, name, prize, points }, index (index)}
      <li class="row">
        <span class={['place', place === 1 ? 'toned' : 'muted']}>{place ?? '–'}</span>
        <span class="grow wrap">{name}</span>
        {#if prize}<strong class="toned">{format.money(prize)}</strong>{/if}
        {#if points}<span class="points small muted">{t('club.points', { points: format.number(points) })}</span>{/if}
      </li>
    {/each}
  </ol>
{:else}
  <Skeleton heights={[120]} />
{/if}

<style>
  ol {
    margin-bottom: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--chrome);
  }
  li {
    gap: var(--space-3);
    min-height: 2.25rem;
  }
  .place {
    min-width: 1.25em;
    font-weight: 700;
    text-align: right;
  }
  .points {
    min-width: 4em;
    text-align: right;
  }
</style>
