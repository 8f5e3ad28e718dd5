<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import PreviewRows from '#lib/import-preview/PreviewRows.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { RowChoice } from '#rules/import-preview/rows.ts';
  import type { ResultsPreview } from '#rules/past-results/reports.ts';
  import PreviewedNames from './PreviewedNames.svelte';
  import PreviewedNights from './PreviewedNights.svelte';
  import QuestionCard from './QuestionCard.svelte';
  import ResultsColumns from './ResultsColumns.svelte';
  import type { ResultsDraft } from './results-draft.svelte.ts';
  import SeasonAndPoints from './SeasonAndPoints.svelte';

  interface Props {
    draft: ResultsDraft;
    preview: ResultsPreview;
    onconfirm: () => unknown;
  }
  type Row = ResultsPreview['rows'][number];
  type List = 'nights' | 'players' | 'rows';

  let { draft, preview, onconfirm }: Props = $props();

  const session = useSession();
  const { problem, questions, notes, rows, nights, players } = $derived(preview);
  const taken = $derived(nights.filter(({ fate }) => fate === 'taken'));
  const replaced = $derived(taken.filter(({ replaces }) => replaces).length);
  const countUnreadable = (all: readonly Pick<Row, 'fate'>[]): number =>
    all.filter(({ fate }) => fate === 'unreadable').length;
  const to_settle: Record<List, number> = $derived({
    rows: countUnreadable(rows),
    players: players.filter(({ is_open }) => is_open).length,
    nights: countUnreadable(nights),
  });
  const unsettled = $derived((['rows', 'players', 'nights'] as const).find((list) => to_settle[list] > 0));
  const faulty_row = $derived(rows.find(({ fate }) => fate === 'unreadable'));
  const is_settled = $derived(questions.every(({ is_answered }) => is_answered));
  const in_doubt = $derived(players.filter((one) => !one.is_open && draft.isInDoubt(one)).length);
  const lists = $derived(
    (['nights', 'players', 'rows'] as const)
      .filter((list) => is_settled && preview[list].length > 0)
      .map(
        (list) =>
          [list, t(`results_import.list.${list}`, { count: session.format.number(preview[list].length) })] as const,
      ),
  );

  let picked: List | undefined = $state();
  const shown = $derived(
    lists.find(([list]) => list === picked)?.[0] ??
      unsettled ??
      (in_doubt > 0 ? 'players' : undefined) ??
      lists[0]?.[0] ??
      'nights',
  );
  const action = $derived(
    taken.length === 0
      ? t('save_import.nothing_to_import')
      : t('results_import.import', { created: taken.length - replaced, replaced }),
  );

  /** The list stays in sight once its last fault has been settled, so that nothing slides under the TD's finger. */
  function keepList(): void {
    picked = shown;
  }
</script>

{#each questions as question (question.option)}<QuestionCard {draft} {question} />{/each}
{#if problem}<Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('save_import.nothing_to_import')}
    detail={problem}
  />{/if}
{#if unsettled}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t(`results_import.unsettled.${unsettled}`, { count: to_settle[unsettled] })}
    detail={faulty_row
      ? t('results_import.fault_in_row', { where: faulty_row.where, detail: faulty_row.detail })
      : t(`results_import.advice.${unsettled}`)}
  >
    {#if faulty_row}
      {const { row, can_force } = $derived(faulty_row)}
      {#if can_force}<Button onclick={() => draft.setRow(row, 'force')}>{t('results_import.skip_cell')}</Button>{/if}
      <Button onclick={() => draft.setRow(row, 'skip')}>{t('results_import.skip_row')}</Button>
    {/if}
  </Notice>
{:else if in_doubt > 0}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('results_import.may_be_others', { count: in_doubt })}
    detail={t('results_import.advice.players')}
  />
{/if}
{#if nights.length > 0}<SeasonAndPoints {draft} {preview} />{/if}
{#each notes as note (note)}<p class="small toned" data-tone="warning">{note}</p>{/each}
{#if preview.samples.length > 0}<ResultsColumns {draft} {preview} />{/if}
{#if lists.length > 1}
  <SegmentedControl
    label={t('results_import.lists')}
    options={lists}
    bind:value={() => shown, (list: List) => (picked = list)}
  />
{/if}
<div class="stack" onclickcapture={keepList}>
  {#if shown === 'players'}
    <PreviewedNames {draft} {players} />
  {:else if shown === 'rows'}
    <PreviewRows
      {rows}
      choices={draft.row_choices}
      nameOf={({ where }: Row) => where}
      onchoose={({ row }: Row, choice: RowChoice | null) => draft.setRow(row, choice)}
    />
  {:else if nights.length > 0}
    <PreviewedNights {draft} {preview} />
  {/if}
</div>
{#if nights.length > 0}
  <div class="row confirm">
    <Button
      kind="solid"
      wide
      disabled={taken.length === 0 || unsettled !== undefined || draft.refusal !== null}
      pending={draft.is_reading}
      onclick={onconfirm}
    >
      {action}
    </Button>
  </div>
{/if}

<style>
  .confirm {
    position: sticky;
    bottom: var(--bars-height);
    padding-block: var(--space-3);
    background: var(--ground);
  }
</style>
