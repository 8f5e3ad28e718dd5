<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { resolve } from '$app/paths';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import LeagueNightLines from './LeagueNightLines.svelte';

  const tournament = useTournament();
  const { id, league } = $derived(tournament.view);
  const { bounty } = $derived(league);
  const to_name = $derived(bounty?.carriers.filter(({ state }) => state === 'unclaimed' && tournament.may_run) ?? []);
  const carriers = $derived(bounty?.carriers.filter((one) => !to_name.includes(one)) ?? []);
</script>

{#if bounty && carriers.length > 0}
  <PlayerLink to={carriers.map(({ player_id }) => player_id)}>
    <LeagueNightLines league={{ ...league, bounty: { ...bounty, carriers } }} />
  </PlayerLink>
{:else}
  <LeagueNightLines league={{ ...league, bounty: null }} />
{/if}
{#each to_name as { player_id, name } (player_id)}
  <Notice tone="quiet" icon={Crosshair} title={t('league_night.unclaimed', { name, points: bounty?.points ?? 0 })}>
    <Button href={resolve('/(staff)/t/[id]/players/[player_id]', { id, player_id })}>
      {t('points_bounty.name_them')}
    </Button>
  </Notice>
{/each}
