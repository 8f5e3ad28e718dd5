<script lang="ts">
  import { PHASES, type Phase } from '#lib/clock/phase.ts';
  import { urgentNoticeOf, type NoticeFeed } from '#lib/public/status-line.ts';

  let { feed }: { feed: NoticeFeed & { phase: Phase } } = $props();

  const { lines, is_box_warning } = $derived(urgentNoticeOf(feed));
</script>

<!-- The notice stays in view for a player who has scrolled down a list. -->
<div role="status" data-tone={is_box_warning ? 'warning' : PHASES[feed.phase].tone}>
  {#if lines.length > 0}<p class="wrap figures">{lines.join('\n')}</p>{/if}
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
</style>
