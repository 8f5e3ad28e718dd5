<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import X from '@lucide/svelte/icons/x';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import BustSheet from '#lib/players/BustSheet.svelte';
  import PlayerSheet from '#lib/players/PlayerSheet.svelte';
  import AddTableSheet from '#lib/tables/AddTableSheet.svelte';
  import { breakTable } from '#lib/tables/break-table.ts';
  import FloorJobs from '#lib/tables/FloorJobs.svelte';
  import TableOval from '#lib/tables/TableOval.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';

  const desk = useDesk();
  const sheets = useSheets();
  const toasts = useToasts();

  let held_id: string | undefined = $state();
  const held = $derived([desk.floor.player(held_id)].find((player) => player?.status === 'active'));
  const is_over = $derived(desk.view.status === 'completed' || desk.view.status === 'cancelled');

  /** A move is tap, then tap: the player, then the empty seat. */
  function tapSeat(table_id: string, seat: number, occupant: PlayerRow | null): void {
    if (!desk.may_run) return void (occupant && sheets.open(PlayerSheet, { player_id: occupant.player_id }));
    if (held && !occupant) void desk.orderWithUndo('move', { player_id: held.player_id, table_id, seat });
    held_id = occupant?.player_id === held_id ? undefined : occupant?.player_id;
    toasts.dismiss();
  }

  function bust(player: PlayerRow): void {
    sheets.open(BustSheet, { player });
    held_id = undefined;
  }
</script>

<PageTitle title="Tables" unseen />

{#if is_over}
  <Empty icon={Armchair} title="The tables are clear" detail="This tournament is over." />
{:else}
  <FloorJobs />
  <div class="floor">
    {#each desk.floor.tables as table (table.id)}
      <section class="card" aria-label={table.name}>
        <div class="row title">
          <h2 class="grow clip">{table.name}</h2>
          {#if desk.may_run && desk.floor.tables.length > 1}
            <Button
              kind="bare"
              tone="quiet"
              icon={Split}
              label="Break {table.name}"
              onclick={() => breakTable(table, desk, sheets)}
            >
              Break
            </Button>
          {/if}
        </div>
        <TableOval
          {table}
          held_id={held?.player_id}
          onseat={(seat: number, occupant: PlayerRow | null) => tapSeat(table.id, seat, occupant)}
        />
      </section>
    {/each}
  </div>
  {#if desk.may_run}
    <div class="row add"><Button icon={Plus} onclick={() => sheets.open(AddTableSheet, {})}>Add a table</Button></div>
  {/if}
{/if}

{#if held}
  <div class="held row">
    <p class="grow" role="status">
      <strong class="clip">{held.name}</strong><span class="small muted">Tap an empty seat to move</span>
    </p>
    {#if desk.may_bust}<Button kind="solid" onclick={() => bust(held)}>Bust</Button>{/if}
    <Button icon={X} label="Put back" onclick={() => (held_id = undefined)} />
  </div>
{/if}

<style>
  .floor {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr));
    gap: var(--space-3);
  }
  section {
    padding: 0 var(--space-2) var(--space-3);
    content-visibility: auto;
    contain-intrinsic-height: auto 290px;
  }
  .title {
    height: var(--target);
    padding-left: var(--space-2);
  }
  .add {
    justify-content: center;
  }
  .held {
    position: fixed;
    z-index: 6;
    inset: auto var(--space-2) calc(var(--tabs-height) + env(safe-area-inset-bottom) + 6px)
      calc(var(--sidebar-width) + var(--space-2));
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-large);
    background: var(--wash);
    box-shadow: var(--shadow);
  }
  .held p {
    display: grid;
  }
</style>
