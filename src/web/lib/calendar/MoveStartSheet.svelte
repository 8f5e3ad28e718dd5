<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { LocalTime } from '#rules/calendar/schedule.ts';
  import MoveForm from './MoveForm.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const session = useSession();
  const { id, series_id } = tournament.view;
  const { starts_at_ms, sign_ups } = $derived(tournament.view);
  const series = fetched(async () => (series_id ? session.read('GET /series/{id}', { id: series_id }) : null));
  const other_dates = $derived(series.value?.dates.filter(({ tournament_id }) => tournament_id !== id) ?? []);

  function move(local: LocalTime): Promise<void> {
    return sheets.closeAfter(tournament.sendWithUndo('plan-start', { local }, { seen: { at_ms: starts_at_ms } }));
  }
</script>

<Sheet title={t('calendar.move_the_start')}>
  {#if series_id}<p class="small muted">{t('calendar.moves_this_date_only')}</p>{/if}
  <MoveForm
    {starts_at_ms}
    signed_up={sign_ups ? sign_ups.in_count + sign_ups.waiting_count : 0}
    {other_dates}
    onmove={move}
  />
</Sheet>
