<script lang="ts">
  import { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { publicStandings } from '#lib/leagues/public-standings.svelte.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { repeat } from '#lib/repeat.ts';
  import { VoiceAnnouncer } from '#lib/public/voice-announcer.ts';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { liveStakes } from '#lib/stakes/live-stakes.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import TournamentDisplay from '#lib/tv/TournamentDisplay.svelte';
  import IdleView from '#lib/tv/IdleView.svelte';
  import LobbyView from '#lib/tv/LobbyView.svelte';
  import EnvelopeReveals from '#lib/tv/mystery/EnvelopeReveals.svelte';
  import { noticesInTurn } from '#lib/tv/room-notices.ts';
  import { viewsInRotation } from '#lib/tv/view-rotation.ts';
  import { ScreenCheckIn } from '#lib/tv/screen-check-in.svelte.ts';
  import StandingsView from '#lib/tv/StandingsView.svelte';
  import { startViewTimer } from '#lib/tv/view-timer.svelte.ts';
  import TvShell from '#lib/tv/TvShell.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import type { ScreenView } from '#rules/screens/screen-views.ts';
  import { CHECK_IN_EVERY_MS } from '../../../tv/screen-token.ts';

  const speaker = new Speaker();
  // The tournament that the screen follows has a socket, which has rung for its own notices already.
  const screen = new ScreenCheckIn(({ tournament_id }) => {
    if (tournament_id !== feed?.clock.tournament_id) speaker.play('notice');
  });
  const { assignment, is_offline } = $derived(screen);
  const settings = $derived(assignment?.settings);
  const followed = followPublicFeed(
    () => assignment?.public_key,
    new VoiceAnnouncer(speaker, () => settings?.sound === 'voice'),
  );
  const feed = $derived(followed.feed?.is_ready ? followed.feed : undefined);

  const standings = publicStandings(() => assignment?.standings_key);
  const stakes = liveStakes(() => feed);

  let last_shown: ScreenView | undefined = $state();
  const views = $derived(viewsInRotation(settings?.views ?? [], feed, Boolean(standings.value)));
  const shown = $derived(last_shown && views.includes(last_shown) ? last_shown : views[0]);
  const timer = startViewTimer({
    turnSeconds: () => (settings && views.length > 1 ? settings.turn_seconds : null),
    onTurnOver: () => (last_shown = shown && views[(views.indexOf(shown) + 1) % views.length]),
  });

  // What comes with a check-in has no socket, and its clocks are read again as each second goes by.
  const age_ms = $derived(assignment && timer.seconds >= 0 ? screen.age_ms : 0);
  const others = $derived(
    assignment?.notices.filter(({ tournament_id }) => tournament_id !== feed?.clock.tournament_id) ?? [],
  );
  const notices = $derived.by(() => {
    if (!assignment || is_offline) return [];
    if (feed?.notice) return [{ text: feed.notice, is_box_warning: true }];
    const own = feed ? [{ ...feed.view.notices, name: feed.view.name }] : [];
    return noticesInTurn([...own, ...others], assignment.server_time_ms + age_ms);
  });

  $effect(() =>
    repeat(
      () => screen.checkIn(),
      () => CHECK_IN_EVERY_MS,
    ),
  );
  $effect(() => {
    last_shown = shown;
    timer.beginTurn();
  });
</script>

<PublicPage title={settings?.name ?? t('tv.screen')} venue={assignment?.venue}>
  <TvShell {speaker} has_sound={(settings?.sound ?? 'off') !== 'off'}>
    {#if !assignment}
      <main><OfflineNotice {is_offline} /><Skeleton heights={[80, 400]} /></main>
    {:else if shown === 'lobby'}
      <LobbyView {assignment} {age_ms} {is_offline} {notices} />
    {:else if shown === 'standings'}
      {#if standings.value && assignment.standings_key}<StandingsView
          standings={standings.value}
          stakes={stakes.value}
          key={assignment.standings_key}
          {is_offline}
          {notices}
        />{/if}
    {:else if shown && feed}
      {#key feed}<TournamentDisplay {feed} {shown} {others} stakes={stakes.value} />{/key}
    {:else}
      <IdleView {assignment} {is_offline} {notices} />
    {/if}
    {#if feed}{#key feed}<EnvelopeReveals {feed} {speaker} />{/key}{/if}
  </TvShell>
</PublicPage>
