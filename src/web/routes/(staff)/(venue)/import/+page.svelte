<script lang="ts">
  import FileCheck from '@lucide/svelte/icons/file-check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resolve } from '$app/paths';
  import UploadActions from '#lib/imports/UploadActions.svelte';
  import { ImportQueue } from '#lib/imports/import-queue.svelte.ts';
  import type { FileRow } from '#lib/imports/import-rows.ts';
  import ImportedFileLine from '#lib/imports/ImportedFileLine.svelte';
  import { pageOfSeason } from '#lib/leagues/season.ts';
  import { isSpreadsheet, ResultsDraft } from '#lib/past-results/import/results-draft.svelte.ts';
  import ResultsImport from '#lib/past-results/import/ResultsImport.svelte';
  import PreviewRows from '#lib/import-preview/PreviewRows.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import FileDrop from '#lib/ui/forms/FileDrop.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import type { ImportPreview } from '#rules/imports/reports.ts';
  import type { RowChoice } from '#rules/import-preview/rows.ts';

  const LEAGUES = resolve('/(staff)/(venue)/leagues');

  const session = useSession();
  const queue = new ImportQueue(() => session.may('admin'));
  const { uploads, progress, is_busy, choices } = $derived(queue);
  const rows = $derived(
    queue.rows.map((row) => ({ ...row, source: row.tournament ? describeDateAndSeason(row.tournament) : '' })),
  );
  const taken = $derived(rows.filter(({ fate }) => fate === 'taken'));
  const replacing = $derived(taken.filter(({ tournament }) => tournament?.earlier).length);
  const rest = $derived(
    [
      replacing > 0 && t('save_import.count_replacing', { count: replacing }),
      rows.length > taken.length && t('save_import.count_left_out', { count: rows.length - taken.length }),
    ].filter(Boolean),
  );
  const imported = $derived(uploads.flatMap((upload) => (upload.report ? [{ upload, report: upload.report }] : [])));
  const [season_id, other_season_id] = $derived([...new Set(imported.flatMap(({ report }) => report.season_id ?? []))]);

  let drafts: ResultsDraft[] = $state.raw([]);

  /** A spreadsheet with the name of one that is shown takes its place, since it has been mended. */
  function add(files: File[]): void {
    const spreadsheets = files.filter(isSpreadsheet);
    const kept = drafts.filter(({ file }) => !spreadsheets.some(({ name }) => name === file.name));
    drafts = [...spreadsheets.map((file) => new ResultsDraft(file)), ...kept];
    queue.add(files.filter((file) => !isSpreadsheet(file)));
  }

  function describeDateAndSeason({ started_at_ms, season }: ImportPreview): string {
    const date = session.format.date(started_at_ms);
    if (!season) return t('save_import.date_without_league', { date });
    const names = { date, league: season.league_name, season: season.name };
    return t(season.is_new ? 'save_import.date_and_new_season' : 'save_import.date_and_season', names);
  }

  function describeField({ players }: ImportPreview): string {
    const fresh = players.filter(({ match }) => !match).length;
    const by_name = players.filter(({ match }) => match?.by === 'name').length;
    const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
    const field = t('save_import.field', { fresh, by_name, players: players.length });
    return winners.length > 0 ? `${field} ${t('save_import.won_by', { winners })}` : field;
  }

  /**
   * Takes files that are dropped beside the drop area, which the browser would leave the page to open. The area's own
   * input takes the rest.
   */
  function catchDrop(event: DragEvent): void {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (event.type === 'drop') add([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window
  ondragover={catchDrop}
  ondrop={catchDrop}
  onbeforeunload={(event: Event) => (is_busy || taken.length > 0) && event.preventDefault()}
/>

<div class="narrow stack">
  <PageTitle title={t('save_import.title')} back={LEAGUES} />
  <FileDrop
    title={t('save_import.choose_or_drop_files')}
    detail={t('save_import.accepted_files', { currency: session.venue.currency })}
    multiple
    is_empty={uploads.length + drafts.length === 0}
    onfiles={add}
  />
  {#each drafts as draft (draft)}
    <ResultsImport {draft} onclose={() => (drafts = drafts.filter((other) => other !== draft))} />
  {/each}
  {#if is_busy}
    <label class="card stack">
      {t(progress.is_importing ? 'save_import.importing' : 'save_import.reading', {
        number: progress.done + 1,
        total: progress.total,
      })}<progress value={progress.done} max={progress.total}></progress>
    </label>
  {:else if taken.length > 0}
    <Notice
      icon={FileCheck}
      title={t('save_import.count_to_import', { count: taken.length })}
      detail={rest.join(', ') || t('save_import.nothing_counts_until_you_import_it')}
    >
      <Button kind="solid" onclick={() => queue.importTaken()}>
        {t('save_import.import_count', { count: taken.length })}
      </Button>
    </Notice>
  {:else if imported.length > 0}
    <Notice
      tone={rows.length > 0 ? 'warning' : 'accent'}
      icon={Trophy}
      title={t('save_import.count_imported', { count: imported.length })}
      detail={rest.join(', ')}
    >
      {#if season_id}<Button kind="solid" href={other_season_id ? LEAGUES : pageOfSeason(season_id)}>
          {t('save_import.see_the_standings')}
        </Button>{/if}
    </Notice>
  {:else if rows.length > 0}
    <Notice tone="warning" icon={FileCheck} title={t('save_import.nothing_to_import')} detail={rest.join(', ')} />
  {/if}
  {#if rows.length > 0}
    <div class="stack" inert={is_busy && progress.is_importing}>
      <PreviewRows
        label={t('save_import.files')}
        {rows}
        {choices}
        nameOf={({ upload }: FileRow) => upload.file.name}
        onchoose={({ upload }: FileRow, choice: RowChoice | null) => queue.choose(upload, choice)}
      >
        {#snippet became({ tournament, detail }: FileRow)}
          <strong>{tournament?.name}</strong>
          <p class="small">{tournament && describeField(tournament)} {detail}</p>
        {/snippet}
        {#snippet controls({ upload }: FileRow)}<UploadActions {upload} {queue} />{/snippet}
      </PreviewRows>
    </div>
  {/if}
  {#if imported.length > 0}
    <ul class="card lines" aria-label={t('save_import.imported')}>
      {#each imported as { upload, report } (upload)}
        <li><ImportedFileLine {upload} {report} onundone={() => queue.reopen(upload)} /></li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
