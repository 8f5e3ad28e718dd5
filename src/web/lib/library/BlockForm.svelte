<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import PointsFormulaEditor from '#lib/leagues/PointsFormulaEditor.svelte';
  import ChipSetFields from '#lib/settings/ChipSetFields.svelte';
  import EntryFields from '#lib/settings/EntryFields.svelte';
  import PrizeFields from '#lib/prizes/PrizeFields.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import type { Block, BlockDraft } from '#rules/library/blocks.ts';
  import { isSame } from '#rules/core/equality.ts';
  import { pageAfterBlock } from './pages.ts';
  import DuplicateAndArchiveButtons from './DuplicateAndArchiveButtons.svelte';
  import StructureFields from './StructureFields.svelte';
  import { blockDraftOf, useLibraryEditor } from './library-editor.svelte.ts';

  /** A new block starts as a nameless copy of `model`. */
  let { model, is_new }: { model: Block; is_new: boolean } = $props();

  const session = useSession();
  const library = useLibraryEditor();
  // The draft is in this currency, whatever another device changes it to while the form is open.
  const { format } = session;
  const { id: model_id, ...stored } = untrack(() => model);
  const initial: BlockDraft = untrack(() => (is_new ? { ...stored, name: '', archived: false } : stored));

  let id = $state(untrack(() => (is_new ? null : model_id)));
  let draft = $state(structuredClone(initial));
  const is_edited = $derived(!isSame(draft, initial));
  const template_names = $derived(id ? library.templatesUsing(id).map(({ name }) => name) : []);

  function duplicate(): void {
    id = null;
    Object.assign(draft, { name: t('library_editor.name_of_copy', { name: draft.name }), archived: false });
  }

  function save(): Promise<boolean> {
    if (draft.kind === 'chip_set') draft.content.chip_set.sort((a, b) => a.value - b.value);
    if (draft.kind === 'payouts') {
      draft.content.payouts.brackets?.sort((a, b) => a.min_entries - b.min_entries);
      draft.content.payouts.pool_brackets?.sort((a, b) => a.min_pool - b.min_pool);
    }
    return library.saveBlock(id === null ? null : { ...initial, id }, draft, format.currency);
  }

  /**
   * Archives or restores the block as it is stored. Half-made edits must not reach the templates that use it, so they
   * stay on the page.
   */
  async function archive(archived: boolean): Promise<void> {
    if (!(await library.saveBlock(model, { ...blockDraftOf(model), archived }))) return;
    if (!is_edited) await goto(pageAfterBlock(library));
  }
</script>

<PageTitle
  title={t(id ? `library_editor.block_title.${draft.kind}` : `library_editor.new_block.${draft.kind}`)}
  back={pageAfterBlock(library)}
>
  {#if id}<DuplicateAndArchiveButtons archived={model.archived} onduplicate={duplicate} onarchive={archive} />{/if}
</PageTitle>

<FullPageForm
  {is_edited}
  readonly={!session.may('floor')}
  onsave={save}
  onsaved={() => goto(pageAfterBlock(library), { replace: true })}
>
  <TextField
    label={t('library_editor.name')}
    hint={template_names.length > 0 ? t('library_editor.used_by', { templates: template_names }) : undefined}
    bind:value={draft.name}
  />
  {#if draft.kind === 'structure'}
    <StructureFields block_id={model_id} {format} bind:content={draft.content} />
  {:else}
    <div class="card stack">
      {#if draft.kind === 'chip_set'}
        <ChipSetFields bind:chips={draft.content.chip_set} />
      {:else if draft.kind === 'points'}
        <PointsFormulaEditor {format} bind:text={draft.content.points_formula} />
      {:else if draft.kind === 'buy_in'}
        <EntryFields {format} is_in_library bind:config={draft.content} />
      {:else}
        <PrizeFields {format} is_in_library bind:config={draft.content} />
      {/if}
    </div>
  {/if}
</FullPageForm>
