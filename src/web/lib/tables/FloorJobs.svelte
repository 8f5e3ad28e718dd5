<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Scale from '@lucide/svelte/icons/scale';
  import Split from '@lucide/svelte/icons/split';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { counted } from '#rules/wording.ts';
  import { breakTable } from './break-table.ts';
  import MoveSheet from './MoveSheet.svelte';

  const NAMES_SHOWN = 5;

  const desk = useDesk();
  const sheets = useSheets();

  const { floor } = $derived(desk);
  const balance = $derived(desk.view.players_needed > 0 ? null : desk.view.balance);
  const has_started = $derived(desk.view.status === 'running');
</script>

<!-- The next job on the floor, if there is one. -->
{#if floor.waiting.length > 0}
  <Notice
    tone="warning"
    icon={Hourglass}
    title="{counted(floor.waiting.length, 'player')} waiting for a seat"
    detail={floor.waiting
      .slice(0, NAMES_SHOWN)
      .map(({ name }) => name)
      .join(', ')}
  >
    {#if desk.may_run}<Button kind="solid" onclick={() => desk.orderWithUndo('add-table', {})}>
        Open a table
      </Button>{/if}
  </Notice>
{:else if balance?.kind === 'move'}
  {const { from_table_id, to_table_id } = $derived(balance)}
  <Notice
    tone="warning"
    icon={Scale}
    title="Tables are uneven"
    detail="Move a player from {floor.table(from_table_id)?.name} to {floor.table(to_table_id)?.name}."
  >
    {#if desk.may_run}
      <Button kind="solid" onclick={() => sheets.open(MoveSheet, { from_table_id, to_table_id })}>Balance</Button>
    {/if}
  </Notice>
{:else if balance}
  {const table = $derived(floor.table(balance.table_id))}
  {#if table}
    <Notice
      tone={has_started ? 'warning' : 'quiet'}
      icon={Split}
      title="{table.name} can be broken"
      detail={has_started
        ? `Everyone fits on ${counted(floor.tables.length - 1, 'table')}.`
        : `If few more come, ${counted(floor.tables.length - 1, 'table')} will do.`}
    >
      {#if desk.may_run}
        <Button kind={has_started ? 'solid' : 'plain'} onclick={() => breakTable(table, desk, sheets)}>Break</Button>
      {/if}
    </Notice>
  {/if}
{/if}
