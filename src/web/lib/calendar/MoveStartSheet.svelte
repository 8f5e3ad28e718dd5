<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import MoveForm from './MoveForm.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const { starts_at_ms, series_id } = tournament.view;
</script>

<Sheet title={t('calendar.move_the_start')}>
  {#if series_id}<p class="small muted">{t('calendar.moves_this_date_only')}</p>{/if}
  <MoveForm {starts_at_ms} onmove={(local) => sheets.closeAfter(tournament.sendWithUndo('plan-start', { local }))} />
</Sheet>
