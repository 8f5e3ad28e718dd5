<script lang="ts">
  import { page } from '$app/state';
  import { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { VoiceAnnouncer } from '#lib/public/voice-announcer.ts';
  import LoadingOrNotFound from '#lib/public/LoadingOrNotFound.svelte';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { liveStakes } from '#lib/stakes/live-stakes.svelte.ts';
  import TournamentDisplay from '#lib/tv/TournamentDisplay.svelte';
  import EnvelopeReveals from '#lib/tv/mystery/EnvelopeReveals.svelte';
  import { viewsInRotation } from '#lib/tv/view-rotation.ts';
  import { startViewTimer } from '#lib/tv/view-timer.svelte.ts';
  import TvShell from '#lib/tv/TvShell.svelte';

  const speaker = new Speaker();
  const followed = followPublicFeed(() => page.params.key, new VoiceAnnouncer(speaker, () => true));
  const { feed } = $derived(followed);
  const stakes = liveStakes(() => (feed?.is_ready ? feed : undefined));

  const TURN_SECONDS = 20;
  const has_bracket = $derived(feed?.is_ready && viewsInRotation(['clock'], feed, false).includes('bracket'));
  let is_brackets_turn = $state(false);
  const shown = $derived(has_bracket && is_brackets_turn ? 'bracket' : 'clock');

  startViewTimer({
    turnSeconds: () => (has_bracket ? TURN_SECONDS : null),
    onTurnOver: () => (is_brackets_turn = !is_brackets_turn),
  });
</script>

{#if feed?.is_ready}
  <PublicPage title={feed.view.name} venue={feed.view.venue}>
    <TvShell {speaker} has_sound>
      <TournamentDisplay {feed} {shown} stakes={stakes.value} />
      <EnvelopeReveals {feed} {speaker} />
    </TvShell>
  </PublicPage>
{:else}
  <LoadingOrNotFound {feed} />
{/if}
