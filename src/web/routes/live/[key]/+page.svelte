<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { page } from '$app/state';
  import { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { publicLink } from '#lib/public-link.ts';
  import Board from '#lib/tv/Board.svelte';
  import { Watching } from '#lib/tv/watching.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const speaker = new Speaker();
  const key = $derived(page.params.key ?? '');

  let live: Watching | undefined = $state.raw();
  let link: string | undefined = $state();
  let is_fullscreen = $state(false);

  $effect(() => {
    const watching = (live = new Watching(key, speaker));
    void publicLink(key).then((found) => (link = found));
    return () => watching.close();
  });
</script>

<svelte:head><title>{live?.view?.name ?? 'Clock'} · Felt</title></svelte:head>
<svelte:document onfullscreenchange={() => (is_fullscreen = document.fullscreenElement !== null)} />

{#if live?.view && live.clock.now}
  <Board
    view={live.view}
    clock={live.clock.now}
    warning={live.clock.warning}
    is_offline={live.line.is_offline}
    {link}
  />
  <aside class="row" aria-label="This screen">
    <Button
      kind="bare"
      icon={speaker.is_on ? Volume2 : VolumeX}
      label={speaker.is_on ? 'Turn the sound off' : 'Turn the sound on'}
      onclick={() => void speaker.turn(!speaker.is_on)}
    />
    {#if document.fullscreenEnabled && !is_fullscreen}
      <span class="fill">
        <Button
          kind="bare"
          icon={Maximize}
          label="Fill the screen"
          onclick={() => document.documentElement.requestFullscreen()}
        />
      </span>
    {/if}
  </aside>
{:else if live?.is_missing}
  <main>
    <Empty
      icon={SearchX}
      title="This link leads to no tournament"
      detail="Check it for a slip, or ask the Tournament Director."
    />
  </main>
{:else}
  <main><Skeleton heights={[80, 400]} /></main>
{/if}

<style>
  main {
    padding: var(--space-5);
  }
  aside {
    position: fixed;
    bottom: 2.5vmin;
    left: 2.5vmin;
    gap: 0;
    color: var(--muted);
  }
  @media (max-width: 600px) {
    .fill {
      display: none;
    }
  }
</style>
