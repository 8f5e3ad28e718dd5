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

{#if lines.length > 0}<span class="small muted wrap" style:display="block">{lines.join(' · ')}</span>{/if}
