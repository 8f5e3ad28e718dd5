<script lang="ts">
  import { useDevice } from '#lib/device.svelte.ts';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import { scoreFormatter } from '#lib/leagues/score-formatter.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { ordinal } from '#rules/core/message.ts';
  import { describeStakes, liveStakes } from './live-stakes.svelte.ts';

  let { feed }: { feed: PublicFeed } = $props();

  const { player_id } = useDevice();
  const live = liveStakes(
    () => feed,
    () => player_id.value || undefined,
  );
</script>

{#if live.value}
  {const stakes = $derived(live.value)}
  {const own = $derived(stakes.own_row)}
  {const { rows, phase, finalists } = $derived(stakes)}
  {const formatScore = $derived(scoreFormatter(rows, feed.view.venue.locale))}
  {const title = $derived(
    phase === 'over' ? t('standings.after_nights', { nights: stakes.night }) : t('stakes.as_it_stands'),
  )}
  {const first_out = $derived(finalists && rows.find(({ rank }) => !rank || rank > finalists))}
  {#if stakes.statements.length > 0}
    <ul class="card lines" aria-label={t('stakes.title')}>
      {#each describeStakes(stakes) as line, index (index)}
        <li class={['wrap', { toned: stakes.statements[index]?.player_id === own?.player_id }]}>{line}</li>
      {/each}
    </ul>
  {:else if phase === 'entry'}
    <p class="small muted">{t('stakes.entry_is_open')}</p>
  {/if}
  <h2 class="eyebrow">{title}</h2>
  {#if own?.rank}<strong>{t('stakes.own_rank', { rank: ordinal(own.rank) })}</strong>{/if}
  <ul class="card lines levels figures" aria-label={title}>
    {#each rows as row, index (index)}
      <li aria-current={row.player_id === own?.player_id || undefined} class={{ first_out: row === first_out }}>
        <span class="rank muted">{row.rank ?? '–'}</span>
        <span class="grow clip">{row.name}</span>
        {#if row.is_still_in}<span class="toned" role="img" aria-label={t('stakes.still_in')}>●</span>{/if}
        {#if row.movement}<RankMovement movement={row.movement} />{/if}
        <strong>{formatScore(row.score)}</strong>
      </li>
    {/each}
  </ul>
  {#if phase !== 'over'}<p class="small muted"><span class="toned">●</span> {t('stakes.counted_as_next_out')}</p>{/if}
{:else}
  <Skeleton heights={[200]} />
{/if}

<style>
  li {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  li.toned {
    font-weight: 650;
  }
  li.first_out {
    border-top: 2px solid var(--tone);
  }
  .rank,
  li strong {
    min-width: 1.3em;
    text-align: right;
  }
</style>
