<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { OutcomeOf } from '#lib/api/send.ts';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import type { SeatedTable } from '#lib/desk/floor-plan.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { counted } from '#rules/wording.ts';

  let { table }: { table: SeatedTable } = $props();

  const desk = useDesk();
  const sheets = useSheets();
  let broken: OutcomeOf<'break-table'> | null = $state.raw(null);

  async function breakTable(): Promise<void> {
    broken = await desk.order('break-table', { table_id: table.id });
  }
</script>

<Sheet title={broken ? `${table.name} is broken` : `Break ${table.name}`}>
  {#if broken}
    <ol class="lines" aria-label="New seats">
      {#each broken.moves as { player_id, from, to } (player_id)}
        <li>
          <span class="muted figures">{from.seat}</span>
          <strong class="grow wrap">{desk.floor.player(player_id)?.name}</strong>
          <strong class="toned figures">{desk.floor.seatOf(to)}</strong>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted">
      Felt draws its {counted(table.players.length, 'player')} into the emptiest tables, and gives you the list to read out.
    </p>
  {/if}
  {#snippet footer()}
    {#if broken}
      {const { action_id } = $derived(broken)}
      <Button icon={Undo2} onclick={() => sheets.closeAfter(desk.undo(action_id))}>Undo</Button>
      <Button kind="solid" wide onclick={() => sheets.close()}>Done</Button>
    {:else}
      <Button kind="solid" wide onclick={breakTable}>Draw the new seats</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  li {
    font-size: var(--text-large);
  }
</style>
