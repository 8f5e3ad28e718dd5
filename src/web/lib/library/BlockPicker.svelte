<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import type { BlockKind } from '#rules/library/blocks.ts';
  import { BLOCK_STYLES } from './block-styles.ts';
  import { describeBlock } from './block-summary.ts';
  import { NEW_ID, pageOfBlock, WIZARD_PAGE } from './pages.ts';
  import { useLibraryEditor } from './library-editor.svelte.ts';

  interface Props {
    kind: BlockKind;
    is_open: boolean;
    ontoggle: () => void;
    onpick: (block_id: string) => void;
  }

  let { kind, is_open, ontoggle, onpick }: Props = $props();

  const library = useLibraryEditor();
  const session = useSession();
  const { format } = $derived(session);
  const block = $derived(library.currentBlock(kind));
  const { icon: Icon, tone } = $derived(BLOCK_STYLES[kind]);
</script>

{#key block.id}
  <section class="block stack" data-tone={tone} aria-label={t(`library_editor.block.${kind}`)}>
    <button type="button" class="row" aria-expanded={is_open} onclick={ontoggle}>
      <Icon size={24} color="var(--tone)" aria-hidden="true" />
      <span class="words grow">
        <span class="eyebrow toned">{t(`library_editor.block.${kind}`)}</span>
        <strong class="clip">
          {block.archived ? t('library_editor.archived_name', { name: block.name }) : block.name}
        </strong>
        <span class="small muted">{describeBlock(block, format)}</span>
      </span>
      <ChevronDown size={18} aria-hidden="true" />
    </button>
    {#if is_open}
      <div class="row" style:margin-block="var(--space-2)">
        {#if kind === 'structure'}<Button kind="solid" wide href={WIZARD_PAGE}>
            {t('library_editor.wizard')}
          </Button>{/if}
        <Button wide href={pageOfBlock(kind, NEW_ID)}>{t('library_editor.new')}</Button>
        <Button wide href={pageOfBlock(kind, block.id)}>{t('library_editor.edit')}</Button>
      </div>
      <ChoiceGroup label={t('library_editor.swap_for')} across={1}>
        {#each library
          .blocksOfKind(kind)
          .filter((each) => !each.archived && !library.isLeftOut(each)) as other (other.id)}
          <Choice
            title={other.name}
            detail={describeBlock(other, format)}
            chosen={other.id === block.id}
            onclick={() => onpick(other.id)}
          />
        {/each}
      </ChoiceGroup>
    {/if}
  </section>
{/key}

<style>
  .block {
    position: relative;
    padding: var(--space-3) var(--space-4);
    border: 2px solid var(--tone);
    border-radius: var(--radius);
    background: var(--wash);
    animation: snap 0.22s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  /* A block is drawn as a toy brick, and these are the two studs that sit in the block above. */
  .block::before {
    position: absolute;
    top: -10px;
    left: 28px;
    width: 28px;
    height: 9px;
    border-radius: 4px 4px 0 0;
    background: var(--tone);
    box-shadow: 44px 0 var(--tone);
    content: '';
  }
  button {
    gap: var(--space-4);
    min-height: var(--target);
  }
  .words {
    display: grid;
  }
  .row {
    flex-wrap: wrap;
  }
  @keyframes snap {
    from {
      transform: translateY(-10px);
    }
  }
</style>
