<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { PlayerImportDraft } from '#lib/players/player-import-draft.svelte.ts';
  import PreviewColumns from '#lib/import-preview/PreviewColumns.svelte';
  import PreviewRows from '#lib/import-preview/PreviewRows.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { encodingOptions } from '#lib/ui/forms/encodings.ts';
  import FileDrop from '#lib/ui/forms/FileDrop.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { MAX_IMPORT_ROWS } from '#rules/core/limits.ts';
  import { hasName, type PlayerColumn } from '#rules/players/lists/columns.ts';
  import type { PreviewRow, RowChoice } from '#rules/import-preview/rows.ts';

  const COLUMN_NAMES: Record<PlayerColumn, string> = {
    name: t('player_import.column.name'),
    first_name: t('player_import.column.first_name'),
    last_name: t('player_import.column.last_name'),
    nickname: t('profile.detail.nickname'),
    email: t('profile.detail.email'),
    phone: t('profile.detail.phone'),
    member_number: t('player_import.column.member_number'),
    notes: t('profile.detail.notes'),
    country: t('profile.detail.country'),
    declines_rankings: t('rankings.left_out'),
    id: t('player_import.column.id'),
    skip: t('player_import.column.skip'),
  };

  const session = useSession();
  const toasts = useToasts();
  const draft = new PlayerImportDraft();
  const { number } = $derived(session.format);

  function actionFor(created: number, updated: number): string {
    if (created === 0)
      return updated > 0 ? t('player_import.update', { updated }) : t('player_import.nobody_new_to_import');
    return updated > 0
      ? t('player_import.import_and_update', { created, updated })
      : t('player_import.import', { created });
  }

  function describeOutcome(created: number, updated: number, passed_over: number): string {
    if (updated > 0 && passed_over > 0)
      return t('player_import.imported_updated_and_passed_over', { created, updated, passed_over });
    if (updated > 0) return t('player_import.imported_and_updated', { created, updated });
    if (passed_over > 0) return t('player_import.imported_and_passed_over', { created, passed_over });
    return t('player_import.imported', { created });
  }

  async function confirm(): Promise<void> {
    const updated = draft.preview?.updated ?? 0;
    const done = await session.write('POST /players/import', draft.parts);
    if (!done) return;
    await goto(resolve('/(staff)/(venue)/players'));
    toasts.show('success', describeOutcome(done.created, updated, done.duplicates - updated));
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('player_import.title')} back={resolve('/(staff)/(venue)/players')} />
  <FileDrop
    title={draft.file?.name ?? t('player_import.choose_a_file')}
    detail={draft.file
      ? t('player_import.tap_to_choose_another_file')
      : t('player_import.accepted_files', { rows: number(MAX_IMPORT_ROWS) })}
    is_empty={!draft.file}
    onfiles={([file]: File[]) => file && draft.choose(file)}
  />

  {#if draft.refusal}
    {const title = $derived(
      draft.refusal.code === 'wrong_encoding'
        ? t('player_import.which_encoding_is_it')
        : t('player_import.felt_cannot_read_this_file'),
    )}
    <Notice tone="warning" icon={TriangleAlert} {title} detail={textOf(draft.refusal.message)} />
  {/if}
  {#if draft.encoding !== 'utf-8' || draft.refusal?.code === 'wrong_encoding'}
    <SelectField
      label={t('player_import.encoding')}
      hint={t('player_import.encoding_hint')}
      options={encodingOptions()}
      bind:value={() => draft.encoding, (encoding: string) => draft.readAs(encoding)}
    />
  {/if}

  {#if draft.preview}
    {const { created, duplicates, updated, problems, columns, samples, header_row, rows } = $derived(draft.preview)}
    {const left_out = $derived(rows.filter(({ fate }) => fate === 'left_out'))}
    {const shown_on_rows = $derived(new Set(left_out.map(({ detail }) => detail)))}
    {#if !hasName(columns)}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={t('player_import.which_column_has_the_names')}
        detail={t('player_import.choose_it_below')}
      />
    {:else if header_row === 0}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={t('player_import.no_header_was_found')}
        detail={t('player_import.no_header_advice')}
      />
    {/if}
    <!--
      The problems that no row shows concern the file as a whole, such as a second worksheet with names. Row numbers
      can't tell them apart, since such a problem names a row of the other worksheet.
    -->
    {#each problems.filter(({ detail }) => !shown_on_rows.has(detail)) as { detail } (detail)}
      <Notice tone="warning" icon={TriangleAlert} title={t('player_import.some_names_are_left_out')} {detail} />
    {/each}
    <StatGrid
      title={t('player_import.what_it_holds')}
      stats={[
        [t('player_import.new'), number(created)],
        [t('player_import.duplicates'), number(duplicates)],
        [t('player_import.left_out'), number(left_out.length)],
      ]}
    />
    <section class="card stack" aria-label={t('player_import.columns')}>
      <h2>{t('player_import.columns')}</h2>
      <PreviewColumns
        {samples}
        {columns}
        {header_row}
        meanings={COLUMN_NAMES}
        oncolumn={(index: number, column: PlayerColumn) => draft.setColumn(index, column)}
        onheader={(row: number) => draft.setHeader(row)}
      />
    </section>
    {#if rows.length > 0}
      <PreviewRows
        {rows}
        choices={draft.choices}
        onchoose={({ row }: PreviewRow, choice: RowChoice | null) => draft.setRow(row, choice)}
      />
    {/if}
    <div class="row confirm">
      <Button kind="solid" wide disabled={created + updated === 0} pending={draft.is_reading} onclick={confirm}>
        {actionFor(created, updated)}
      </Button>
    </div>
  {:else if draft.is_reading}
    <Skeleton heights={[80, 200]} />
  {/if}
</div>

<style>
  .confirm {
    position: sticky;
    bottom: var(--bars-height);
    padding-block: var(--space-3);
    background: var(--ground);
  }
</style>
