<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { stopwatch } from '#rules/clock/face.ts';
  import { counted } from '#rules/wording.ts';

  let { children }: { children?: Snippet } = $props();

  const desk = useDesk();
  const winner = $derived(desk.view.players.find(({ status }) => status === 'winner'));
</script>

{#if winner}
  <section class="card" aria-label="Winner">
    <span class="cup"><Trophy size={34} aria-hidden="true" /></span>
    <h2 class="wrap">{winner.name}</h2>
    {#if winner.prize > 0}<p class="prize figures toned">{desk.format.money(winner.prize)}</p>{/if}
    <p class="muted">
      {counted(desk.view.entries, 'player')} · {counted(desk.clock.round_number, 'level')} · {stopwatch(
        desk.clock.total_elapsed_ms,
      )}
    </p>
    {@render children?.()}
  </section>
{/if}

<style>
  section {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding-block: var(--space-5);
    background: radial-gradient(120% 90% at 50% 0, var(--wash), var(--card));
    text-align: center;
  }
  .cup {
    display: grid;
    place-items: center;
    width: 72px;
    height: 72px;
    margin-bottom: var(--space-2);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-colour);
  }
  h2,
  .prize {
    font-size: 1.875rem;
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
  .muted:not(:last-child) {
    margin-bottom: var(--space-3);
  }
</style>
