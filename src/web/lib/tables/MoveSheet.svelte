<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import Choices from '#lib/ui/Choices.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import SeatPicker from './SeatPicker.svelte';

  /** Either the player is known, or the two tables of a balancing move are. */
  interface Props {
    player_id?: string;
    from_table_id?: string;
    to_table_id?: string;
  }

  let { player_id, from_table_id, to_table_id }: Props = $props();

  const desk = useDesk();
  const sheets = useSheets();

  let picked_id: string | undefined = $state();
  const player = $derived(desk.floor.player(player_id ?? picked_id));
  const from = $derived(desk.floor.table(from_table_id));
</script>

<Sheet
  title={player ? `Move ${player.name}` : 'Who moves?'}
  onback={picked_id ? () => (picked_id = undefined) : undefined}
>
  {#if player}
    <p class="muted">Now at {desk.floor.seatOf(player)}. Tap the new seat.</p>
    <SeatPicker {player} table_id={to_table_id} onmoved={() => sheets.close()} />
  {:else if from}
    <p class="muted">The player who is due for the next big blind.</p>
    <Choices label={from.name}>
      {#each from.players as { player_id, seat, name } (player_id)}
        <Choice mark={seat ?? ''} title={name} onclick={() => (picked_id = player_id)} />
      {/each}
    </Choices>
  {/if}
</Sheet>
