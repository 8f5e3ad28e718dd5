<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { describeLeft, unservedBy } from './penalty-countdowns.ts';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const [penalty] = $derived(unservedBy(tournament, player_id));
</script>

<!-- This hangs on a seat's edge, and has room only for the penalty that is being served. The seat's label has them all. -->
{#if penalty}
  <span class="figures" data-tone="warning" data-left={describeLeft(tournament, [penalty])}>
    <Gavel size={10} strokeWidth={3} aria-hidden="true" />
  </span>
{/if}

<style>
  span {
    position: absolute;
    bottom: -9px;
    left: 50%;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 4px;
    border-radius: var(--radius);
    background: var(--tone);
    color: var(--on-colour);
    font-size: 0.625rem;
    font-weight: 750;
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }
  span::after {
    content: attr(data-left);
  }
</style>
