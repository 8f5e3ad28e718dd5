<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import { resolve } from '$app/paths';
  import { moodOf, MOODS } from '#lib/clock/mood.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useDesk } from './desk.svelte.ts';
  import { pageOf } from './pages.ts';

  const desk = useDesk();
  const { unfinished, others } = $derived(desk.neighbours);
</script>

<nav class="row" aria-label="Tournaments in the room">
  {#each unfinished as { id, name, status, clock } (id)}
    {const mood = $derived(MOODS[moodOf(status, clock)])}
    <a
      class="row"
      href={pageOf({ id }, '')}
      aria-current={id === desk.live.id ? 'true' : undefined}
      data-tone={mood.tone}
    >
      <span class="dot" role="img" aria-label={mood.label}></span>
      <span class="clip">{name}</span>
    </a>
  {/each}
  <span class="split" hidden={window.self !== window.top}>
    <Button kind="bare" icon={Columns2} href={resolve(`/(staff)/split?left=${desk.live.id}&right=${others[0]?.id}`)}>
      Side by side
    </Button>
  </span>
</nav>

<style>
  nav {
    gap: 0;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
    scrollbar-width: none;
  }
  a {
    flex: 1 0 0;
    justify-content: center;
    min-width: 120px;
    max-width: 280px;
    height: var(--target);
    padding-inline: var(--space-3);
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 600;
    outline-offset: -2px;
  }
  [aria-current] {
    background: var(--card);
    box-shadow: inset 0 -3px var(--accent);
    color: var(--text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--tone);
  }
  .split {
    display: none;
    margin-left: auto;
  }
  @media (min-width: 900px) {
    .split:not([hidden]) {
      display: flex;
    }
  }
</style>
