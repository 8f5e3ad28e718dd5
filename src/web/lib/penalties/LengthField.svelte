<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { MAX_PENALTY_LENGTHS } from '#rules/core/limits.ts';
  import { describeTerms, PENALTY_UNITS, termsOf, type PenaltyUnit } from '#rules/penalties/terms.ts';

  interface Props {
    unit: PenaltyUnit;
    length: number;
    players_at_table: number;
  }

  let { unit = $bindable(), length = $bindable(), players_at_table }: Props = $props();

  /** From this many minutes on, they go up in steps of the same size. */
  const MINUTES_STEP = 5;

  function chooseUnit(chosen: PenaltyUnit): void {
    if (chosen !== unit) length = chosen === 'minutes' ? MINUTES_STEP : 1;
    unit = chosen;
  }

  const stepFrom = (lower: number): number => (unit === 'minutes' && lower >= MINUTES_STEP ? MINUTES_STEP : 1);
</script>

<SegmentedControl
  label={t('penalties.kind')}
  options={PENALTY_UNITS.map((one) => [one, t(`penalties.unit.${one}`)] as const)}
  bind:value={() => unit, chooseUnit}
/>
{#if unit !== 'warning'}
  {const most = $derived(MAX_PENALTY_LENGTHS[unit])}
  <div class="row">
    <Button
      icon={Minus}
      label={t('penalties.shorter')}
      disabled={length <= 1}
      onclick={() => (length -= stepFrom(length - 1))}
    />
    <output class="grow figures">{textOf(describeTerms(termsOf(unit, length, players_at_table)))}</output>
    <Button
      icon={Plus}
      label={t('penalties.longer')}
      disabled={length >= most}
      onclick={() => (length = Math.min(most, length + stepFrom(length)))}
    />
  </div>
{/if}

<style>
  output {
    font-size: 1.125rem;
    font-weight: 700;
    text-align: center;
  }
</style>
