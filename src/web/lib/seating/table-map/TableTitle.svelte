<script lang="ts">
  import Split from '@lucide/svelte/icons/split';
  import ChipIcon from '#lib/chips/ChipIcon.svelte';
  import TableCountSheet from '#lib/chips/TableCountSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { breakTable } from '#lib/seating/draws/break-table.ts';

  let { table, is_named = true }: { table: SeatedTable; is_named?: boolean } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
</script>

<div class="row">
  {#if is_named}<h2 class="clip">{table.name}</h2>{/if}
  {#if tournament.view.halted_table_ids.includes(table.id)}<span class="badge" data-tone="danger">
      {t('seating.halt_play')}
    </span>{/if}
  <span class="grow"></span>
  {#if tournament.may_bust && table.players.length > 0}
    <Button
      kind="bare"
      tone="quiet"
      icon={ChipIcon}
      label={t('counts.count_table', { table: table.name })}
      onclick={() => sheets.open(TableCountSheet, { table_id: table.id })}
    />
  {/if}
  {#if tournament.may_run && !tournament.view.shootout && tournament.floor.tables.length > 1}
    <Button
      kind="bare"
      tone="quiet"
      icon={Split}
      label={t('seating.break_table', { table: table.name })}
      onclick={() => breakTable(table, tournament, sheets)}
    >
      {t('seating.break')}
    </Button>
  {/if}
</div>

<style>
  div {
    min-height: var(--target);
    padding-left: var(--space-2);
  }
  div > .grow {
    flex-basis: 0;
  }
</style>
