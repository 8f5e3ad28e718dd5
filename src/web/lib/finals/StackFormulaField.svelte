<script lang="ts">
  import FormulaField from '#lib/formulas/FormulaField.svelte';
  import { t } from '#lib/text/staff.ts';
  import { STACK_VARIABLE_NAMES } from '#rules/formulas/variables.ts';

  let { text = $bindable() }: { text: string } = $props();
</script>

<FormulaField names={STACK_VARIABLE_NAMES} hint={t('final.formula_hint')} bind:text />
