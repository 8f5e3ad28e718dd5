<script lang="ts">
  import BalanceSteps from '#lib/seating/balancing/BalanceSteps.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlannedMove } from '#rules/seating/balance.ts';

  let { from_table_id, to_table_id }: PlannedMove = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { floor, view } = $derived(tournament);
  const from = $derived(floor.table(from_table_id));
  const to = $derived(floor.table(to_table_id));
  const [next] = $derived(view.planned_moves);
  $effect(() => {
    if (next?.from_table_id !== from_table_id || next.to_table_id !== to_table_id) sheets.close();
  });
</script>

<Sheet title={t('seating.task.move', { from: floor.tableName(from_table_id), to: floor.tableName(to_table_id) })}>
  {#if from && to}<BalanceSteps {from} {to} />{/if}
</Sheet>
