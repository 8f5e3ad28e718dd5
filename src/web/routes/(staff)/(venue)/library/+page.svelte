<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { resolve } from '$app/paths';
  import { BLOCK_STYLES } from '#lib/library/block-styles.ts';
  import { describeBlock } from '#lib/library/block-summary.ts';
  import { NEW_ID, pageOfBlock, pageOfTemplate, WIZARD_PAGE } from '#lib/library/pages.ts';
  import { useLibraryEditor } from '#lib/library/library-editor.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { BLOCK_KINDS } from '#rules/library/block-kinds.ts';
  import type { Block, Template } from '#rules/library/blocks.ts';

  const session = useSession();
  const library = useLibraryEditor();
  library.open_template = null;

  let wants_archive = $state(false);
  const has_archive = $derived([...library.blocks, ...library.templates].some(({ archived }) => archived));
  const shows_archive = $derived(wants_archive && has_archive);
  const may_add = $derived(session.may('floor') && !shows_archive);
  const isShown = (item: Block | Template): boolean => item.archived === shows_archive && !library.isLeftOut(item);
</script>

<PageTitle title={t('library_editor.templates')} back={resolve('/(staff)/(venue)')}>
  {#if may_add}<Button kind="solid" icon={Plus} label={t('library_editor.new_template')} href={pageOfTemplate(NEW_ID)}>
      {t('library_editor.new')}
    </Button>{/if}
</PageTitle>

{#if has_archive}
  <SegmentedControl
    label={t('library_editor.show')}
    options={[
      [false, t('library_editor.in_use')],
      [true, t('library_editor.archived')],
    ]}
    bind:value={wants_archive}
  />
{/if}

<div class="cards">
  {#each library.templates.filter(isShown) as { id, name, block_ids } (id)}
    <a class="card stack" href={pageOfTemplate(id)}>
      <h2 class="clip">{name}</h2>
      <span class="blocks">
        {#each BLOCK_KINDS.filter((kind) => block_ids[kind] !== 'no-points') as kind (kind)}
          {const { icon: Icon, tone } = $derived(BLOCK_STYLES[kind])}
          <span class="row small" data-tone={tone}>
            <Icon size={16} color="var(--tone)" aria-hidden="true" />
            <span class="clip">{library.blocks.find((block) => block.id === block_ids[kind])?.name}</span>
          </span>
        {/each}
      </span>
    </a>
  {/each}
</div>
{#if !shows_archive && library.templates.some((template) => library.isLeftOut(template))}
  <Button kind="bare" tone="accent" onclick={() => (library.shows_formats = true)}>{t('formats.show_others')}</Button>
{/if}

<div class="cards">
  {#each BLOCK_KINDS as kind (kind)}
    {const blocks = $derived(library.blocksOfKind(kind).filter(isShown))}
    {#if blocks.length > 0 || may_add}
      <section
        class="stack"
        style:--gap="4px"
        data-tone={BLOCK_STYLES[kind].tone}
        aria-label={t(`library_editor.blocks.${kind}`)}
      >
        <div class="row heading">
          <h2 class="grow eyebrow toned">{t(`library_editor.blocks.${kind}`)}</h2>
          {#if may_add}
            {#if kind === 'structure'}<Button kind="bare" icon={WandSparkles} href={WIZARD_PAGE}>
                {t('library_editor.wizard')}
              </Button>{/if}
            <Button
              kind="bare"
              icon={Plus}
              label={t(`library_editor.new_block.${kind}`)}
              href={pageOfBlock(kind, NEW_ID)}
            />
          {/if}
        </div>
        <div class="card lines">
          {#each blocks as block (block.id)}
            <MenuLine
              icon={BLOCK_STYLES[kind].icon}
              title={block.name}
              detail={describeBlock(block, session.format)}
              href={pageOfBlock(kind, block.id)}
            />
          {:else}
            <p class="muted">{t('library_editor.none_in_use')}</p>
          {/each}
        </div>
      </section>
    {/if}
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr));
    gap: var(--space-3);
  }
  .heading {
    min-height: var(--target);
  }
  .blocks {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .blocks > span {
    padding: 6px var(--space-2);
    border-radius: 6px;
    background: var(--wash);
  }
</style>
