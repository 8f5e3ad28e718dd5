<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { amountIn, PERCENTAGE } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import type { Deduction } from '#rules/deductions/deduction.ts';
  import { DEDUCTION_CATEGORIES, type DeductionCategory } from '#rules/money/deduction-categories.ts';

  interface Props {
    deduction: Deduction;
    format: Format;
    /** The shares of all the deductions come to more than the whole. */
    is_too_much: boolean;
    onremove: () => void;
  }

  let { deduction = $bindable(), format, is_too_much, onremove }: Props = $props();

  const share_fault = $derived.by(() => {
    if (deduction.basis_points === 0) return t('deductions.size_needed');
    return is_too_much ? t('deductions.too_much') : '';
  });

  /** A name that Felt suggested follows the category, and one that was typed stays. */
  function setCategory(category: DeductionCategory): void {
    if (deduction.name === t('deductions.usual_name', { category: deduction.category }))
      deduction.name = t('deductions.usual_name', { category });
    deduction.category = category;
  }

  function setFixed(is_fixed: boolean): void {
    delete deduction[is_fixed ? 'basis_points' : 'amount'];
    deduction[is_fixed ? 'amount' : 'basis_points'] = 0;
  }
</script>

<div class="stack deduction" role="group" aria-label={deduction.name}>
  <div class="columns" style:--column="120px">
    <TextField
      label={t('deductions.name')}
      bind:value={() => deduction.name, (name) => (deduction.name = name ?? '')}
    />
    <SelectField
      label={t('deductions.goes_to')}
      options={DEDUCTION_CATEGORIES.map((category) => [category, t('deduction_category', { category })] as const)}
      bind:value={() => deduction.category, setCategory}
    />
    <SelectField
      label={t('deductions.taken_as')}
      options={[
        [false, t('deductions.a_share')],
        [true, t('deductions.an_amount')],
      ]}
      bind:value={() => deduction.amount !== undefined, setFixed}
    />
    {#if deduction.amount !== undefined}
      <ParsedField
        label={t('deductions.amount')}
        parser={amountIn(format.currency)}
        fault={deduction.amount === 0 ? t('deductions.size_needed') : ''}
        bind:value={() => deduction.amount ?? 0, (amount: number) => (deduction.amount = amount)}
      />
    {:else}
      <ParsedField
        label={t('deductions.share')}
        parser={PERCENTAGE}
        fault={share_fault}
        bind:value={() => deduction.basis_points ?? 0, (share: number) => (deduction.basis_points = share)}
      />
    {/if}
  </div>
  <Button kind="bare" icon={Trash} onclick={onremove}>{t('deductions.remove')}</Button>
</div>

<style>
  .deduction {
    padding: var(--space-3) var(--space-3) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    gap: var(--space-1);
  }
</style>
