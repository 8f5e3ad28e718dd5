<script lang="ts">
  import { t } from '#lib/text/public.ts';
  import type { LeagueNight } from '#rules/views/leagues/league-night.ts';
  import { describeBounties } from './league-night.ts';

  let { league }: { league: LeagueNight } = $props();

  const lines = $derived([
    ...(league.counts_double ? [t('league_night.counts_double')] : []),
    ...describeBounties(league),
  ]);
</script>

{#if lines.length > 0}
  <ul class="card lines" aria-label={t('league_night.title')}>
    {#each lines as line, index (index)}<li><strong class="toned wrap">{line}</strong></li>{/each}
  </ul>
{/if}
