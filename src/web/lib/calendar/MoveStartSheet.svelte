<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { LocalTime } from '#rules/calendar/schedule.ts';
  import MoveForm from './MoveForm.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const { series_id } = tournament.view;
  const starts_at_ms = $derived(tournament.view.starts_at_ms);

  function move(local: LocalTime): Promise<void> {
    return sheets.closeAfter(tournament.sendWithUndo('plan-start', { local }, { seen: { at_ms: starts_at_ms } }));
  }
</script>

<Sheet title={t('calendar.move_the_start')}>
  {#if series_id}<p class="small muted">{t('calendar.moves_this_date_only')}</p>{/if}
  <MoveForm {starts_at_ms} onmove={move} />
</Sheet>
