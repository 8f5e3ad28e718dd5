<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import type { FinalDraft } from './final-draft.svelte.ts';

  let { draft }: { draft: FinalDraft } = $props();

  const { number } = useSession().format;
  const { contenders, tied, edited_stacks } = $derived(draft);
</script>

{#if tied.length > 0}
  <p class="toned" data-tone="warning">
    {t('final.tie_to_settle', { count: tied.length, places: draft.tied_places })}
  </p>
  <ChoiceGroup label={t('final.tied_at_the_cut')}>
    {#each tied as one (one.player_id)}
      <Choice
        ticks
        title={draft.nameOf(one)}
        chosen={draft.picked_ids.includes(one.player_id)}
        onclick={() => draft.togglePick(one.player_id)}
      />
    {/each}
  </ChoiceGroup>
{/if}
<h3 class="eyebrow">{t('final.stacks')}</h3>
<div class="stacks stack" style:--gap="var(--space-2)">
  {#each contenders as one (one.player_id)}
    {const { player_id, qualifier, chips, fault, choices, status } = $derived(one)}
    <ParsedField
      label={t('final.ranked_name', { rank: qualifier?.rank ?? 0, name: draft.nameOf(one) })}
      hint={[
        t('entries.point_count', { count: qualifier?.points ?? 0 }),
        status === 'tied' && t('final.mark.tied'),
        choices.chips !== null && t('final.mark.edited'),
      ]
        .filter(Boolean)
        .join(' · ')}
      placeholder={chips === null ? '' : number(chips)}
      fault={fault ? textOf(fault) : ''}
      parser={optional(wholeNumber(0, MAX_CHIPS))}
      bind:value={
        () => edited_stacks[player_id] ?? chips ?? undefined,
        (typed: number | undefined) => (edited_stacks[player_id] = typed)
      }
    />
  {/each}
</div>

<style>
  /* Each finalist has one row, with the name over the points, and the stack beside them. */
  .stacks :global(.field) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem;
    align-items: center;
    column-gap: var(--space-3);
  }
  .stacks :global(input) {
    grid-area: 1 / 2 / span 2;
    text-align: right;
  }
  .stacks :global(.field > label),
  .stacks :global(.field > p.small) {
    margin: 0;
  }
  .stacks :global(label) {
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
