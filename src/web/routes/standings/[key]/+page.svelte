<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { page } from '$app/state';
  import { useDevice } from '#lib/device.svelte.ts';
  import { publicStandings } from '#lib/leagues/public-standings.svelte.ts';
  import SeasonChart from '#lib/leagues/SeasonChart.svelte';
  import StandingsTable from '#lib/leagues/StandingsTable.svelte';
  import { describeScoring } from '#lib/leagues/season.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import Logo from '#lib/public/Logo.svelte';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { t } from '#lib/text/club.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const { player_id } = useDevice();
  const found = publicStandings(() => page.params.key);
  const standings = $derived(found.value);
</script>

<PublicPage title={standings?.league_name ?? t('standings.title')} venue={standings?.venue}>
  <main class="narrow stack">
    <OfflineNotice />
    {#if standings}
      {const { venue, league_name, name, nights, rows, rules } = $derived(standings)}
      <header class="row">
        <div class="grow">
          <h1 class="wrap">{league_name} · {name}</h1>
          <p class="small muted">{t('standings.after_nights', { nights: nights.length })} · {describeScoring(rules)}</p>
        </div>
        <Logo logo_id={venue.logo_id} />
      </header>
      {#if rows.length > 0}<StandingsTable
          table={standings}
          {rules}
          carrier_ids={standings.carrier_ids}
          champions={standings.champions}
          locale={venue.locale}
          own_id={player_id.value}
        />{:else}<EmptyState
          icon={Trophy}
          title={t('standings.no_nights_yet')}
          detail={t('standings.appears_after_first')}
        />{/if}
      <SeasonChart table={standings} />
    {:else if standings === null}
      <EmptyState icon={SearchX} title={t('standings.no_such_season')} detail={t('standings.link_replaced')} />
    {:else}
      <Skeleton heights={[56, 400]} />
    {/if}
  </main>
</PublicPage>

<style>
  main {
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
</style>
