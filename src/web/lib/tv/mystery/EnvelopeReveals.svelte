<script lang="ts">
  import { untrack } from 'svelte';
  import type { Speaker } from '#lib/clock/speaker.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { stageWithBeginning } from './reveal-stage.ts';
  import RevealScreen from './RevealScreen.svelte';

  let { feed, speaker }: { feed: PublicFeed; speaker: Speaker } = $props();

  const joined_ms = untrack(() => feed.live_clock.boxTimeMs());
  let woken_ms = $state(joined_ms);
  const { reveal, is_open, until_ms } = $derived(
    stageWithBeginning(
      feed.view.mystery ?? { reveals: [], begun_at_ms: null },
      joined_ms,
      Math.max(woken_ms, feed.live_clock.boxTimeMs()),
    ),
  );
  // These hold plain values, so that a new view in the middle of a reveal does not play its sound again.
  const turn_ms = $derived(reveal?.at_ms);
  const sound = $derived(!is_open ? 'suspense' : reveal?.is_top ? 'top_envelope' : 'envelope');

  $effect(() => {
    const next_ms = until_ms;
    if (next_ms === Infinity) return;
    const timer = setTimeout(() => (woken_ms = next_ms), next_ms - feed.live_clock.boxTimeMs());
    return () => clearTimeout(timer);
  });
  $effect(() => {
    const tune = turn_ms === undefined ? null : sound;
    if (tune) untrack(() => speaker.play(tune));
  });
</script>

<!-- This covers whatever a TV is showing, for each mystery envelope in turn. -->
{#if reveal}<RevealScreen {feed} {reveal} {is_open} />{/if}
