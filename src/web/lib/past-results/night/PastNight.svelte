<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { Format } from '#lib/format.ts';
  import { pageOfSeason } from '#lib/leagues/season.ts';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import ShareButton from '#lib/sharing/ShareButton.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import ResultsExportSheet from '#lib/rankings/ResultsExportSheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PastNightView } from '#rules/views/past-results/past-night-view.ts';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';
  import PastResultLine from '../PastResultLine.svelte';
  import CorrectResultSheet from './CorrectResultSheet.svelte';
  import DateAndFieldSheet from './DateAndFieldSheet.svelte';
  import PastNightSheet from './PastNightSheet.svelte';
  import UndoImportSheet from './UndoImportSheet.svelte';

  let { view, night, onchange }: { view: StaffView; night: PastNightView; onchange: () => unknown } = $props();

  const session = useSession();
  const sheets = useSheets();
  const format = $derived(new Format(session.venue, view.currency));
  const { results, field_size, import_id } = $derived(night);
  const may_edit = $derived(session.may('floor'));
</script>

<p class="muted">
  {format.date(view.date_ms)} · {t('past_night.from_a_spreadsheet')}
  {field_size === null
    ? t('past_night.results_listed', { count: results.length })
    : t('past_night.results_of_field', { count: results.length, field_size })}
</p>
<ShareButton id={view.id} />
{#if view.config.season_id}
  <Button kind="soft" icon={Trophy} href={pageOfSeason(view.config.season_id)}>
    {t('tournament.results.league_standings')}
  </Button>
{/if}
<section class="card lines" aria-label={t('tournament.results')}>
  {#each results as result (result.player_id)}
    {#if may_edit}
      <button type="button" onclick={() => sheets.open(CorrectResultSheet, { view, night, result })}>
        <PastResultLine name={result.name} {result} {format} />
        <Pencil size={16} color="var(--muted)" aria-label={t('past_night.correct')} />
      </button>
    {:else}
      <a href={pageOfProfile({ id: result.player_id })}><PastResultLine name={result.name} {result} {format} /></a>
    {/if}
  {/each}
</section>
{#if night.is_scored_by_formula}
  <p class="small muted wrap">{t('results_import.points_come_from', { formula: view.config.points_formula })}</p>
{/if}
<div class="card lines">
  <MenuLine
    icon={Download}
    title={t('tournament.results.export_title')}
    onclick={() => sheets.open(ResultsExportSheet, { view })}
  />
  {#if may_edit}
    <MenuLine
      icon={UserPlus}
      title={t('past_night.add_result')}
      onclick={() => sheets.open(CorrectResultSheet, { view, night })}
    />
    <MenuLine
      icon={Pencil}
      title={t('past_night.name_and_season')}
      onclick={() => sheets.open(PastNightSheet, { view, onchange })}
    />
    <MenuLine
      icon={CalendarDays}
      title={t('past_night.date_and_field')}
      onclick={() => sheets.open(DateAndFieldSheet, { view, night })}
    />
    <MenuLine
      icon={Undo2}
      title={t('past_night.undo_import')}
      danger
      onclick={() => sheets.open(UndoImportSheet, { import_id })}
    />
  {/if}
</div>
