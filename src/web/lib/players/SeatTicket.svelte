<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
  import { standingOf } from './standing.ts';

  let { player, onchange }: { player: PlayerRow; onchange: () => void } = $props();

  const desk = useDesk();
  const is_waiting = $derived(player.status === 'waiting');
</script>

<!-- What the TD reads out to the player who has just paid. -->
<div class="ticket row" data-tone={is_waiting ? 'warning' : 'accent'}>
  <p class="grow" role="status">
    <span class="clip">{player.name}</span>
    <strong class="toned">{standingOf(player, desk.floor)}</strong>
  </p>
  {#if is_waiting}
    <Button kind="solid" onclick={() => desk.orderWithUndo('add-table', {})}>Open a table</Button>
  {:else}
    <Button onclick={onchange}>Change</Button>
  {/if}
  <Button icon={Undo2} label="Undo the buy-in of {player.name}" onclick={() => desk.undo(player.buy_in_action_id)} />
</div>

<style>
  .ticket {
    padding: var(--space-3);
    border: 1px solid color-mix(in srgb, var(--tone) 40%, transparent);
    border-radius: var(--radius-large);
    background: var(--wash);
  }
  p {
    display: grid;
  }
  strong {
    font-size: 1.25rem;
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
</style>
