<script lang="ts">
  import SeatNumberPicker from '#lib/seating/seat-numbers/SeatNumberPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  let { table_id, onpick }: { table_id: string; onpick: (seat: number) => Promise<unknown> } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const table = $derived(tournament.floor.table(table_id));
</script>

<Sheet title={t('report_cards.button_title')}>
  {#if table}
    <SeatNumberPicker
      label={t('seating.balance.where_is_button', { table: table.name })}
      {table}
      seats={table.occupants.map((_row, index) => index + 1)}
      onpick={(seat: number) => sheets.closeAfter(onpick(seat))}
    />
  {/if}
</Sheet>
