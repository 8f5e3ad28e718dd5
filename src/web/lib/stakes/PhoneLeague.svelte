<script lang="ts">
  import { useDevice } from '#lib/device.svelte.ts';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import { scoreFormatter } from '#lib/leagues/score-formatter.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { describeStatement, liveStakes } from './live-stakes.svelte.ts';

  let { feed }: { feed: PublicFeed } = $props();

  /** The owner's row is repeated at the top if it is further down than this. */
  const ROWS_IN_SIGHT = 3;

  const { player_id } = useDevice();
  const live = liveStakes(
    () => feed,
    () => player_id.value || undefined,
  );
</script>

{#if live.value}
  {const stakes = $derived(live.value)}
  {const own = $derived(stakes.own_row)}
  {const rows = $derived(own && (own.rank ?? Infinity) > ROWS_IN_SIGHT ? [own, ...stakes.rows] : stakes.rows)}
  {const formatScore = $derived(scoreFormatter(rows, feed.view.venue.locale))}
  {#if stakes.statements.length > 0}
    <ul class="card lines" aria-label={t('stakes.title')}>
      {#each stakes.statements as statement, index (index)}
        <li class={['wrap', { toned: statement.player_id === own?.player_id }]}>
          {describeStatement(statement, stakes)}
        </li>
      {/each}
    </ul>
  {/if}
  <h2 class="eyebrow">{t('stakes.as_it_stands')}</h2>
  <ul class="card lines levels figures" aria-label={t('stakes.as_it_stands')}>
    {#each rows as row, index (index)}
      <li aria-current={row.player_id === own?.player_id || undefined}>
        <span class="rank muted">{row.rank ?? '–'}</span>
        <span class="grow wrap">{row.name}</span>
        {#if row.is_still_in}<span class="toned" role="img" aria-label={t('stakes.still_in')}>●</span>{/if}
        <RankMovement movement={row.movement} />
        <strong>{formatScore(row.score)}</strong>
      </li>
    {/each}
  </ul>
  <p class="small muted">{t('stakes.counted_as_next_out')}</p>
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
  .rank,
  strong {
    min-width: 1.3em;
    text-align: right;
  }
  strong {
    min-width: 2.6em;
  }
</style>
