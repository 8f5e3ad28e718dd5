<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { goto } from '$app/navigation';
  import { useDevice } from '#lib/device.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import ShootoutSection from '#lib/shootouts/ShootoutSection.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { present } from '#rules/core/assert.ts';
  import { faultsOf } from '#rules/structure/faults.ts';
  import { msToFinish } from '#rules/structure/expected-finish.ts';
  import { roundNumber } from '#rules/structure/structure.ts';
  import type { BlockKind } from '#rules/library/blocks.ts';
  import { BLOCK_KINDS } from '#rules/library/block-kinds.ts';
  import BlockPicker from './BlockPicker.svelte';
  import MovedOfferNotices from './MovedOfferNotices.svelte';
  import { LIBRARY_PAGE, NEW_ID, pageOfTemplate } from './pages.ts';
  import DuplicateAndArchiveButtons from './DuplicateAndArchiveButtons.svelte';
  import { useLibraryEditor, type OpenTemplate } from './library-editor.svelte.ts';

  let { template = $bindable() }: { template: OpenTemplate } = $props();

  const FIELD_SIZES = [10, 20, 40];

  const session = useSession();
  const library = useLibraryEditor();
  const { template_id } = useDevice();
  const leagues = fetched(() => session.watch('GET /leagues'));
  let open_kind: BlockKind | null = $state(null);

  const stored = $derived(library.templates.find(({ id }) => id === template.id));
  const is_archived = $derived(stored?.archived ?? false);
  const { levels } = $derived(library.currentBlock('structure').content);
  const { chips } = $derived(library.currentBlock('buy_in').content.buy_in);
  const faults = $derived(
    faultsOf(
      levels,
      library.currentBlock('chip_set').content.chip_set.map(({ value }) => value),
    ),
  );
  const first_fault = $derived(faults.findIndex(Boolean));

  function lengthFor(players: number): [string, string] {
    const ms = msToFinish(levels, players * chips, players);
    return [
      t('library_editor.field_size', { players }),
      ms === null ? t('library_editor.runs_out') : session.format.hours(ms),
    ];
  }

  function pick(kind: BlockKind, block_id: string): void {
    template.draft.block_ids[kind] = block_id;
    open_kind = null;
  }

  async function save(): Promise<boolean> {
    const is_new = template.id === null;
    const id = await library.saveTemplate(is_new ? null : template.model, template.draft);
    // Whoever makes a template is about to start a tournament from it.
    if (id && is_new) template_id.value = id;
    return id !== null;
  }

  /** Archives or restores the template as it is stored. Edits that are not saved stay on the page. */
  async function archive(archived: boolean): Promise<void> {
    if (!stored || !(await library.saveTemplate(stored, { ...stored, archived }))) return;
    if (!library.is_template_edited) await goto(LIBRARY_PAGE);
  }

  function duplicate(): Promise<void> {
    template.id = null;
    Object.assign(template.draft, {
      name: t('library_editor.name_of_copy', { name: template.draft.name }),
      archived: false,
    });
    return goto(pageOfTemplate(NEW_ID), { replace: true });
  }
</script>

<PageTitle title={template.id ? t('library_editor.template') : t('library_editor.new_template')} back={LIBRARY_PAGE}>
  {#if template.id}
    <DuplicateAndArchiveButtons archived={is_archived} onduplicate={duplicate} onarchive={archive} />
  {/if}
</PageTitle>

<FullPageForm
  is_edited={library.is_template_edited}
  outlasts={(path: string) => path.startsWith(`${LIBRARY_PAGE}/`)}
  readonly={!session.may('floor')}
  onsave={save}
  onsaved={() => goto(LIBRARY_PAGE, { replace: true })}
>
  <TextField
    label={t('library_editor.name')}
    placeholder={t('library_editor.example_name')}
    bind:value={template.draft.name}
  />
  <div class="blocks stack">
    {#each BLOCK_KINDS as kind (kind)}
      <BlockPicker
        {kind}
        is_open={open_kind === kind}
        ontoggle={() => (open_kind = open_kind === kind ? null : kind)}
        onpick={(block_id: string) => pick(kind, block_id)}
      />
    {/each}
  </div>
  <ShootoutSection bind:config={template.draft.house_rules} />
  {#if leagues.value?.items.length}
    <SelectField
      label={t('library_editor.league')}
      hint={template.draft.league_id && !library.currentBlock('points').content.points_formula
        ? t('library_editor.needs_formula')
        : undefined}
      options={[[null, t('ui.none')], ...leagues.value.items.map(({ id, name }) => [id, name] as const)]}
      bind:value={template.draft.league_id}
    />
  {/if}
  <MovedOfferNotices {levels} offers={library.currentBlock('buy_in').content} />
  {#if first_fault >= 0}
    <Notice
      tone="warning"
      icon={TriangleAlert}
      title={t('library_editor.check_level', { level: roundNumber(levels, first_fault) })}
      detail={textOf(present(faults[first_fault], 'the fault'))}
    />
  {/if}
  <h2 class="eyebrow">{t('library_editor.expected_length')}</h2>
  <StatGrid title={t('library_editor.expected_length')} stats={FIELD_SIZES.map(lengthFor)} />
</FullPageForm>

<style>
  .blocks {
    --gap: 6px;
    margin-top: var(--space-3);
  }
</style>
