<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { page } from '$app/state';
  import { isOnGuestPort } from '#lib/api/guest-port.ts';
  import { send } from '#lib/api/send.ts';
  import BackToClub from '#lib/club-page/BackToClub.svelte';
  import MyGames from '#lib/club-page/MyGames.svelte';
  import MyInvitations from '#lib/club-page/MyInvitations.svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import MyAccount from '#lib/phone/MyAccount.svelte';
  import MyTicket from '#lib/phone/MyTicket.svelte';
  import MyTournament from '#lib/phone/MyTournament.svelte';
  import Logo from '#lib/public/Logo.svelte';
  import { polled } from '#lib/public/polled.svelte.ts';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import MyStatistics from '#lib/statistics/MyStatistics.svelte';
  import NotifyMe from '#lib/push/NotifyMe.svelte';
  import { t, textOf } from '#lib/text/club.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';

  const REFRESH_MS = 10_000;

  const device = useDevice();
  const key = $derived(page.url.hash.slice(1) || 'none');
  // A player pays at the desk with this page open, and expects to see it.
  const found = polled(() => send('GET /me/{key}', { key }), REFRESH_MS);
  const mine = $derived(found.value instanceof Refusal ? undefined : found.value);
  const entered = $derived(mine?.tournaments.filter(({ public_key }) => public_key) ?? []);
  const past = $derived(mine?.tournaments.filter(({ public_key }) => !public_key) ?? []);

  // Whoever opens their own link need not look for their name as well.
  $effect(() => {
    if (!mine) return;
    device.player_id.value = mine.player_id;
    device.own_name.value = mine.name;
    device.personal_key.value = key;
  });
  // A link that has been replaced is forgotten, or the page of the player's seat would go on offering it.
  $effect(() => {
    const is_replaced = found.value instanceof Refusal && found.value.code === 'link_not_found';
    if (is_replaced && device.personal_key.value === key) device.personal_key.value = '';
  });
</script>

<PublicPage title={mine?.name ?? t('phone.your_tournaments')} venue={mine?.venue}>
  <main class="narrow stack">
    <OfflineNotice />
    {#if found.value instanceof Refusal}
      <EmptyState icon={SearchX} title={t('phone.this_page_cant_be_shown')} detail={textOf(found.value.message)} />
    {:else if !mine}
      <Skeleton heights={[56, 130, 130]} />
    {:else}
      <header class="row">
        <div class="grow">
          <h1 class="clip">{mine.name}</h1>
          <p class="small muted clip">{mine.venue.name}</p>
        </div>
        <Logo logo_id={mine.venue.logo_id} />
      </header>
      <NotifyMe about={{ personal_key: key }} />
      {#each mine.tickets ?? [] as ticket, index (index)}<MyTicket {ticket} venue={mine.venue} />{/each}
      {#each mine.balances as { currency, balance } (currency)}<MyAccount
          {key}
          page={mine}
          {currency}
          {balance}
        />{/each}
      {#if entered.length > 0}<h2 class="eyebrow">{t('phone.entered')}</h2>{/if}
      {#each entered as tournament (tournament.tournament_id)}
        <MyTournament {key} venue={mine.venue} {tournament} />
      {/each}
      {#key mine.player_id}
        <MyInvitations {key} venue={mine.venue} />
        <MyGames {key} venue={mine.venue} entered_ids={mine.tournaments.map(({ tournament_id }) => tournament_id)} />
      {/key}
      <BackToClub />
      {#key key}<MyStatistics {key} page={mine} />{/key}
      {#if past.length > 0}<h2 class="eyebrow">{t('phone.past_nights')}</h2>{/if}
      {#each past as tournament (tournament.tournament_id)}
        <MyTournament {key} venue={mine.venue} {tournament} />
      {/each}
      {#if mine.tournaments.length === 0}<p class="card muted">{t('phone.nothing_played_yet')}</p>{/if}
      <p class="small muted">{t('phone.keep_link_private', { is_in_the_room: !isOnGuestPort() })}</p>
    {/if}
  </main>
</PublicPage>

<style>
  main {
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
  main > h2,
  main > :global(section > h2:first-child) {
    margin-top: var(--space-2);
  }
</style>
