<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { page } from '$app/state';
  import { send } from '#lib/api/send.ts';
  import CalledOffGames from '#lib/club-page/CalledOffGames.svelte';
  import CurrentStandings from '#lib/club-page/CurrentStandings.svelte';
  import GameList from '#lib/club-page/GameList.svelte';
  import PastResults from '#lib/club-page/PastResults.svelte';
  import { GAMES_REFRESH_MS } from '#lib/club-page/refresh.ts';
  import SubscribeCard from '#lib/club-page/SubscribeCard.svelte';
  import { forgetClubKey, rememberClubKey } from '#lib/club-page/visited-club.ts';
  import ZoneNote from '#lib/club-page/ZoneNote.svelte';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import Logo from '#lib/public/Logo.svelte';
  import { polled } from '#lib/public/polled.svelte.ts';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import ClubRecords from '#lib/statistics/ClubRecords.svelte';
  import { t, textOf } from '#lib/text/club.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';

  const key = $derived(page.params.key ?? '');
  const found = polled(() => send('GET /club/{key}', { key }), GAMES_REFRESH_MS);
  const club = $derived(found.value instanceof Refusal ? undefined : found.value);

  $effect(() => {
    if (club) rememberClubKey(key);
    else if (found.value instanceof Refusal && found.value.code === 'club_not_found') forgetClubKey(key);
  });
</script>

<PublicPage title={club?.venue.name ?? t('club.title')} venue={club?.venue}>
  <main class="stack">
    {#if found.value instanceof Refusal}
      <EmptyState icon={SearchX} title={t('phone.this_page_cant_be_shown')} detail={textOf(found.value.message)} />
    {:else if !club}
      <OfflineNotice />
      <Skeleton heights={[72, 180, 180]} />
    {:else}
      {const { venue, tonight, coming, called_off } = $derived(club)}
      <header class="row">
        <Logo --size="56px" logo_id={venue.logo_id} />
        <div class="grow">
          <h1 class="wrap">{venue.name}</h1>
          <p class="muted">{t('club.tagline')}</p>
        </div>
      </header>
      <OfflineNotice is_delayed />
      <div class="halves">
        <div class="half">
          <ZoneNote games={[...tonight, ...coming]} {venue} />
          <CalledOffGames games={called_off} {venue} />
          <GameList title={t('club.today')} games={tonight} {venue} onchange={found.reload} />
          <GameList title={t('club.coming_up')} games={coming} {venue} onchange={found.reload} />
          {#if tonight.length + coming.length === 0}
            <section class="stack">
              <h2 class="eyebrow">{t('club.coming_up')}</h2>
              <p class="card muted">{t('club.nothing_planned')}</p>
            </section>{/if}
        </div>
        <div class="half">
          <SubscribeCard {key} />
          <CurrentStandings {key} {venue} />
          <PastResults {key} {venue} />
          <ClubRecords {key} {venue} />
        </div>
      </div>
    {/if}
  </main>
</PublicPage>

<style>
  main {
    max-width: 680px;
    margin-inline: auto;
    padding: var(--space-5) var(--space-3) var(--space-6);
  }
  header {
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    margin-bottom: var(--space-2);
    padding-left: var(--space-4);
    border-left: 4px solid var(--tone);
  }
  header > div {
    flex-basis: 10rem;
  }
  h1 {
    font-size: clamp(1.75rem, 6vw, 2.5rem);
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .halves,
  .half {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-5);
  }
  @media (min-width: 900px) {
    main {
      max-width: 1120px;
      padding: 48px var(--space-6);
    }
    header {
      margin-bottom: var(--space-5);
    }
    .halves {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      gap: var(--space-6);
    }
  }
</style>
