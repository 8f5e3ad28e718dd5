<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import Choices from '#lib/ui/Choices.svelte';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
  import { counted } from '#rules/wording.ts';

  interface Props {
    player: PlayerRow;
    /** Offers this table alone. */
    table_id?: string;
    onmoved: () => void;
  }

  let { player, table_id, onmoved }: Props = $props();

  const desk = useDesk();
  let is_moving = $state(false);
  const tables = $derived(
    desk.floor.tables.filter(({ id, chairs }) => chairs.includes(null) && id === (table_id ?? id)),
  );

  async function move(table_id: string, seat: number): Promise<void> {
    is_moving = true;
    if (await desk.orderWithUndo('move', { player_id: player.player_id, table_id, seat })) onmoved();
    is_moving = false;
  }
</script>

{#each tables as table (table.id)}
  <Choices label="{table.name} · {counted(table.players.length, 'player')}" across={3}>
    {#each table.chairs as occupant, index (index)}
      {#if !occupant}<Choice
          title="Seat {index + 1}"
          disabled={is_moving}
          onclick={() => move(table.id, index + 1)}
        />{/if}
    {/each}
  </Choices>
{:else}
  <p class="muted">Every seat is taken. Add a table first.</p>
{/each}
