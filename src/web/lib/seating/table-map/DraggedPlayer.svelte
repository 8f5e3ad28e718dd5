<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { DragGesture } from '#lib/touch/drag-gesture.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import type { SeatDrag } from './seat-drag.svelte.ts';

  let { drag }: { drag: SeatDrag } = $props();

  const tournament = useTournament();
  const { held, point, change } = $derived(drag);

  $effect(() => new DragGesture(drag).listen());
  $effect(() => () => drag.withdrawOffer());

  function advanceEachFrame(uncovered: HTMLElement): () => void {
    let last_ms: number | undefined;
    let frame = requestAnimationFrame(function advance(now_ms) {
      frame = requestAnimationFrame(advance);
      drag.advance(uncovered.getBoundingClientRect(), now_ms - (last_ms ?? now_ms));
      last_ms = now_ms;
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<!-- The browser cancels a pointer when it starts to scroll with it. -->
<svelte:window
  onpointerdown={({ target }) => drag.notePress(target as Element)}
  onpointercancel={() => drag.withdrawOffer()}
/>

<!-- This is the part of the screen between the header and the bars. The page scrolls at its edges. -->
<div class="uncovered" {@attach pageClass('has-draggable-seats')} {@attach held && advanceEachFrame}></div>

{#if held}
  <p class={['dragged', held.by]} role="status" style:--x="{point.x}px" style:--y="{point.y}px">
    <strong class="clip">{held.player.name}</strong>
    <span class="small">
      {#if change}
        {t(`seating.drag.outcome.${change.command}`, {
          seat: tournament.floor.seatOf(change),
          name: change.occupant?.name ?? '',
        })}
      {:else if held.player.locked}
        {t('seating.locked_but_movable')}
      {:else}
        {t('seating.drag.hint', { is_seated: held.player.table_id !== null })}
      {/if}
    </span>
  </p>
{/if}

<style>
  /* iOS answers a long press by selecting the nearest text that it can, even outside the element that was pressed. */
  :global(.has-draggable-seats) {
    user-select: none;
  }
  .uncovered {
    position: fixed;
    inset: var(--header-height) 0 var(--bars-height);
    visibility: hidden;
  }
  .dragged {
    --width: min(13rem, 90vw);
    --lift: 32px;
    position: fixed;
    z-index: 6;
    top: 0;
    left: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: var(--width);
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--wash);
    box-shadow: var(--shadow);
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
    /* It is centred above the pointer, but stays on the screen. */
    transform: translate(clamp(4px, var(--x) - 50%, 100vw - 100% - 4px), max(4px, var(--y) - 100% - var(--lift)));
    animation: lift 0.12s ease-out;
  }
  /* A fingertip hides more than a mouse's arrow does. */
  .finger {
    --lift: 44px;
  }
  @keyframes lift {
    from {
      opacity: 0;
    }
  }
</style>
