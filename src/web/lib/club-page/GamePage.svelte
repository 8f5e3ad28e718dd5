<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import Radio from '@lucide/svelte/icons/radio';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { API_ROOT } from '#lib/api/send.ts';
  import { dayTitle } from '#lib/public/event-text.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import Logo from '#lib/public/Logo.svelte';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import SignUpPanel from '#lib/signing-up/SignUpPanel.svelte';
  import LevelList from '#lib/structure/LevelList.svelte';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import BackToClub from './BackToClub.svelte';
  import DateTile from './DateTile.svelte';
  import { describeExtras, describeLength, describePrice, longDate } from './game-text.ts';
  import MovedNote from './MovedNote.svelte';
  import ZoneNote from './ZoneNote.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const { view, format, public_key: key } = $derived(feed);
  const { venue, starts_at_ms, status, timing } = $derived(view);
  const found = fetchedLive(() => feed, 'GET /public/{public_key}/game');
  const structure = fetchedLive(() => feed, 'GET /public/{public_key}/structure');
  const is_to_be_played = $derived(timing === 'scheduled' || timing === 'now');
  const live_page = $derived(resolve('/p/[key]', { key }));

  /** The live page has the player's seat, and tells them of each move. */
  function showSeat(): void {
    if (timing === 'now') void goto(live_page, { replaceState: true });
  }
</script>

<PublicPage title={dayTitle(view)} {venue}>
  <main class="narrow stack">
    <header class="row">
      <Logo logo_id={venue.logo_id} />
      <p class="eyebrow grow wrap">{venue.name}</p>
    </header>
    <div class="title row">
      {#if starts_at_ms !== null}<DateTile at_ms={starts_at_ms} {venue} />{/if}
      <div class="grow">
        <h1 class="wrap">{dayTitle(view)}</h1>
        {#if starts_at_ms !== null}
          <p class="muted">
            {t('phone.date_and_time', { date: longDate(starts_at_ms, venue), time: format.time(starts_at_ms) })}
          </p>
        {/if}
      </div>
    </div>
    {#if found.value && is_to_be_played}<MovedNote game={found.value} {venue} />{/if}
    <ZoneNote games={[view]} {venue} />
    <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
    {#if status === 'cancelled'}
      <Notice tone="warning" icon={CalendarX} title={t('game.cancelled')} detail={t('game.cancelled_refund')} />
    {:else if timing === 'not_played'}
      <Notice tone="quiet" icon={CalendarX} title={t('game.not_played')} />
    {:else if status === 'completed'}
      <Button kind="solid" icon={Trophy} href={live_page}>{t('game.see_results')}</Button>
    {/if}
    {#if found.value}
      {const game = $derived(found.value)}
      {const { price, starting_chips, round_seconds, expected_ms } = $derived(game.terms)}
      {#if game.sign_ups && is_to_be_played}
        <section class="card" aria-label={t('sign_up.title')}>
          <SignUpPanel {game} is_form_open onseated={showSeat} />
        </section>
      {/if}
      <StatGrid
        title={t('game.terms')}
        stats={[
          [t('game.buy_in'), describePrice(price, format)],
          game.event_part !== 'final' && [
            t('game.stack'),
            game.terms.is_final ? t('game.by_points') : format.number(starting_chips),
          ],
          [t('game.levels'), format.length(round_seconds)],
        ]}
      />
      <ul class="extras row">
        <li class="badge" data-tone="quiet">{describeLength(expected_ms)}</li>
        {#if view.late_registration_round !== null}
          <li class="badge" data-tone="quiet">{t('game.late_entry', { round: view.late_registration_round })}</li>
        {/if}
        {#each describeExtras(game, format) as extra (extra)}<li class="badge">{extra}</li>{/each}
      </ul>
    {:else}
      <Skeleton heights={[160, 90]} />
    {/if}
    {#if timing === 'now'}<Button kind="soft" icon={Radio} href={live_page}>{t('game.follow_live')}</Button>
    {:else if view.event_part === 'final' && status === 'registering' && view.players_left > 0}<Button
        kind="soft"
        href={live_page}
      >
        {t('game.who_is_through')}
      </Button>{/if}
    {#if starts_at_ms !== null && status === 'registering' && is_to_be_played}
      <Button icon={CalendarPlus} href="{API_ROOT}/public/{encodeURIComponent(key)}/calendar.ics">
        {t('game.add_to_calendar')}
      </Button>
    {/if}
    <BackToClub />
    {#if structure.value}
      <h2 class="eyebrow">{t('room.structure')}</h2>
      <LevelList levels={structure.value.items} {format} />
    {/if}
  </main>
</PublicPage>

<style>
  main {
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
  header,
  .title {
    gap: var(--space-3);
  }
  h1 {
    line-height: 1.15;
  }
  h2 {
    margin-top: var(--space-3);
  }
  .extras {
    flex-wrap: wrap;
  }
  .badge {
    max-width: 100%;
    white-space: normal;
  }
</style>
