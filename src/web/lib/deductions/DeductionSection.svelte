<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { MAX_DEDUCTIONS } from '#rules/core/limits.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { Deduction } from '#rules/deductions/deduction.ts';
  import { DEDUCTION_CATEGORIES } from '#rules/money/deduction-categories.ts';
  import { describeDeduction } from './deduction-text.ts';
  import DeductionFields from './DeductionFields.svelte';

  let { deductions = $bindable(), format }: { deductions: Deduction[]; format: Format } = $props();

  const USUAL_BASIS_POINTS = 300;

  const is_too_much = $derived(sum(deductions.map(({ basis_points = 0 }) => basis_points)) > 10_000);

  function add(): void {
    const category = DEDUCTION_CATEGORIES.find((one) => deductions.every((other) => other.category !== one)) ?? 'staff';
    deductions.push({ name: t('deductions.usual_name', { category }), basis_points: USUAL_BASIS_POINTS, category });
  }
</script>

<Collapsible
  title={t('deductions.title')}
  status={deductions.map((one) => describeDeduction(one, format)).join(' · ') || t('ui.none')}
>
  <p class="small muted">{t('deductions.explanation')}</p>
  {#each deductions as deduction, index (deduction)}
    <DeductionFields
      {format}
      {is_too_much}
      onremove={() => deductions.splice(index, 1)}
      bind:deduction={() => deduction, (changed: Deduction) => (deductions[index] = changed)}
    />
  {/each}
  <Button icon={Plus} disabled={deductions.length >= MAX_DEDUCTIONS} onclick={add}>{t('deductions.add')}</Button>
</Collapsible>
