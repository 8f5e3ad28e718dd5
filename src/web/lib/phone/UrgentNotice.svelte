<script lang="ts">
  import { PHASES, type Phase } from '#lib/clock/phase.ts';
  import { urgentNoticesOf, type NoticeFeed } from '#lib/public/status-line.ts';

  let { feed }: { feed: NoticeFeed & { phase: Phase } } = $props();
</script>

<!-- The notice stays in view for a player who has scrolled down a list. -->
<div role="status" data-tone={PHASES[feed.phase].tone}>
  {#each urgentNoticesOf(feed) as { text, is_warning }, index (index)}
    <p class="wrap figures" data-tone={is_warning ? 'warning' : undefined}>{text}</p>
  {/each}
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-3);
    z-index: 1;
  }
  p {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--tone);
    box-shadow: 0 0 var(--space-4) var(--space-1) var(--card);
    color: var(--on-colour);
    font-weight: 650;
    text-align: center;
    white-space: pre-line;
  }
  p + p {
    margin-top: var(--space-2);
  }
</style>
