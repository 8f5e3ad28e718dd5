<script lang="ts">
  import { amountIn, orEmpty, SHARES, wholeNumber } from '#lib/ui/notations.ts';
  import SelectField from '#lib/ui/SelectField.svelte';
  import TypedField from '#lib/ui/TypedField.svelte';
  import type { Level } from '#rules/blinds/level.ts';
  import { isRound } from '#rules/blinds/structure.ts';
  import { MAX_CHIPS, MAX_PLAYERS } from '#rules/limits.ts';
  import type { RulesDraft } from './rules-draft.svelte.ts';

  interface Props {
    draft: RulesDraft;
    levels: Level[];
    currency: string;
  }

  let { draft = $bindable(), levels, currency }: Props = $props();

  const cut_offs = $derived([
    [0, 'None'] as const,
    ...levels.filter(isRound).map((_round, index) => [index + 1, `Through level ${index + 1}`] as const),
    [Infinity, 'Never closes'] as const,
  ]);
</script>

<div class="columns" style:--column="96px">
  <TypedField label="Buy-in ({currency})" notation={amountIn(currency)} bind:value={draft.price} />
  <TypedField label="Of which rake" notation={amountIn(currency)} bind:value={draft.rake} />
  <TypedField label="Chips" notation={wholeNumber(1, MAX_CHIPS)} bind:value={draft.chips} />
</div>
<div class="columns">
  <SelectField label="Late registration" options={cut_offs} bind:value={draft.late_through_round} />
  <TypedField label="Minimum players" notation={wholeNumber(2, MAX_PLAYERS)} bind:value={draft.min_players} />
  <TypedField label="Payouts (%)" placeholder="By size of field" notation={orEmpty(SHARES)} bind:value={draft.shares} />
  <SelectField
    label="After the last level"
    options={[
      ['repeat', 'Repeat it'],
      ['stop', 'Stop the clock'],
    ]}
    bind:value={draft.after_last_level}
  />
</div>
