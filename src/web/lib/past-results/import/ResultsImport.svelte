<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Trophy from '@lucide/svelte/icons/trophy';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { pageOfSeason } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { encodingOptions } from '#lib/ui/forms/encodings.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
  import type { ResultsReport } from '#rules/past-results/reports.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';
  import ResultsPreview from './ResultsPreview.svelte';

  let { draft, onclose }: { draft: ResultsDraft; onclose: () => unknown } = $props();

  const session = useSession();
  const toasts = useToasts();
  const { file, preview, refusal, report, options } = $derived(draft);

  function describeOutcome({ created, replaced }: ResultsReport): string {
    return t('results_import.imported', { created, replaced });
  }

  async function confirm(): Promise<void> {
    const done = await session.write('POST /imports/results', draft.parts);
    // With nothing to undo, another device has imported the same file meanwhile.
    if (!done?.import_id) return draft.read();
    const { import_id } = done;
    draft.report = done;
    toasts.show('success', describeOutcome(done), [undoAction(() => undo(import_id))]);
  }

  async function undo(import_id: string): Promise<void> {
    if (!(await session.write('POST /imports/results/undo', { body: { import_id } }))) return;
    toasts.show('info', t('past_night.import_undone'));
    await draft.reopen();
  }
</script>

<section class="stack" aria-label={file.name}>
  <div class="row">
    <FileSpreadsheet size={22} color="var(--muted)" aria-hidden="true" />
    <h2 class="grow wrap">{file.name}</h2>
    <Button kind="bare" icon={X} label={t('results_import.put_away', { file: file.name })} onclick={onclose} />
  </div>
  {#if report}
    {const { import_id, season_id, new_players } = $derived(report)}
    <Notice
      icon={Trophy}
      title={describeOutcome(report)}
      detail={t('results_import.new_players', { count: new_players })}
    >
      <Button label={t('past_night.undo_import')} onclick={() => import_id && undo(import_id)}>{t('ui.undo')}</Button>
      {#if season_id}<Button kind="solid" href={pageOfSeason(season_id)}>
          {t('save_import.see_the_standings')}
        </Button>{/if}
    </Notice>
  {:else}
    {#if refusal}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={refusal.code === 'wrong_encoding'
          ? t('player_import.which_encoding_is_it')
          : t('player_import.felt_cannot_read_this_file')}
        detail={textOf(refusal.message)}
      >
        {#if refusal.code === 'no_answer' || refusal.code === 'busy'}
          <Button onclick={() => draft.read()}>{t('save_import.read_it_again')}</Button>
        {/if}
      </Notice>
    {/if}
    {#if options.encoding || refusal?.code === 'wrong_encoding'}
      <SelectField
        label={t('player_import.encoding')}
        hint={t('player_import.encoding_hint')}
        options={encodingOptions()}
        bind:value={() => String(options.encoding ?? 'utf-8'), (encoding: string) => draft.set({ encoding })}
      />
    {/if}
    {#if preview}
      <ResultsPreview {draft} {preview} onconfirm={confirm} />
    {:else if draft.is_reading}
      <Skeleton heights={[80, 200]} />
    {/if}
  {/if}
</section>
