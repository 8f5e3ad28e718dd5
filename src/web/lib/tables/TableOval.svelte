<script lang="ts">
  import type { SeatedTable } from '#lib/desk/floor-plan.ts';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
  import { chairPositions } from './chair-positions.ts';

  interface Props {
    table: SeatedTable;
    /** The player who has been picked up to be moved. */
    held_id: string | undefined;
    onseat: (seat: number, occupant: PlayerRow | null) => void;
  }

  let { table, held_id, onseat }: Props = $props();

  const positions = $derived(chairPositions(table.seats));
</script>

<div class="oval">
  <div class="baize figures" aria-hidden="true">{table.players.length} of {table.seats}</div>
  {#each table.chairs as occupant, index (index)}
    {const { x, y } = $derived(positions[index] ?? { x: 0, y: 0 })}
    <button
      type="button"
      class={['chair', { empty: !occupant, inviting: !occupant && held_id }]}
      style:--x={x}
      style:--y={y}
      aria-label="Seat {index + 1}, {occupant?.name ?? 'empty'}"
      aria-pressed={occupant ? occupant.player_id === held_id : undefined}
      disabled={!occupant && !held_id}
      onclick={() => onseat(index + 1, occupant)}
    >
      <span class="number figures">{index + 1}</span>
      {#if occupant}<span class="name">{occupant.name}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .oval {
    --chair-width: 23.5%;
    --chair-height: 52px;
    position: relative;
    height: 232px;
  }
  .baize {
    position: absolute;
    inset: 18px 2.5%;
    display: grid;
    place-items: center;
    border: 8px solid color-mix(in srgb, var(--edge) 45%, var(--card));
    border-radius: 999px;
    background: var(--baize);
    box-shadow: inset 0 0 28px rgb(0 0 0 / 0.22);
    font-weight: 650;
  }
  .chair {
    position: absolute;
    top: calc(var(--y) * (100% - var(--chair-height)));
    left: calc(var(--x) * (100% - var(--chair-width)));
    display: grid;
    place-content: center;
    grid-template-columns: minmax(0, 1fr);
    width: var(--chair-width);
    height: var(--chair-height);
    padding-inline: 3px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 2px 6px rgb(0 0 0 / 0.3);
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: center;
  }
  .number {
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 700;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .empty {
    justify-items: center;
    background: none;
    box-shadow: none;
  }
  .empty .number {
    width: 32px;
    border: 1px dashed var(--edge);
    border-radius: 50%;
    background: var(--card);
    line-height: 30px;
  }
  .inviting .number {
    width: 44px;
    border: 2px solid var(--accent);
    color: var(--accent);
    font-size: 1rem;
    line-height: 40px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
  }
  [aria-pressed='true'] span {
    color: var(--on-colour);
  }
</style>
