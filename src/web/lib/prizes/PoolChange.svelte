<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { Config } from '#rules/settings/config.ts';
  import { prizePoolUnder } from './pool-preview.ts';

  /** The config is as it has been typed so far. */
  let { config }: { config: Config } = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const from = $derived(prizePoolUnder(tournament.view, tournament.view.config));
  const to = $derived(prizePoolUnder(tournament.view, config));
</script>

{#if to !== from}
  <p class="toned figures" role="status" data-tone={to < from / 2 ? 'danger' : 'info'}>
    {t('prizes.pool_would_change', { from: money(from), to: money(to) })}
  </p>
{/if}

<style>
  p {
    flex-basis: 100%;
    font-weight: 650;
    text-align: center;
  }
</style>
