<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { optional, PERCENTAGE, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import type { FlightRules } from '#rules/multi-day/flight-rules.ts';
  import type { Level } from '#rules/structure/level.ts';
  import { roundNumber } from '#rules/structure/structure.ts';

  let { rules = $bindable(), levels }: { rules: FlightRules; levels: Level[] } = $props();

  const WHOLE_FIELD = 10_000;

  const { ends_after_round, ends_at_basis_points } = $derived(rules);
</script>

<div class="columns" style:--column="130px">
  <ParsedField
    label={t('multi_day.form.ends_after_level')}
    placeholder={t('ui.none')}
    parser={optional(wholeNumber(1, roundNumber(levels, levels.length)))}
    bind:value={
      () => ends_after_round ?? undefined, (round: number | undefined) => (rules.ends_after_round = round ?? null)
    }
  />
  <ParsedField
    label={t('multi_day.form.ends_at_share')}
    placeholder={t('ui.none')}
    parser={optional(PERCENTAGE)}
    fault={ends_at_basis_points === WHOLE_FIELD ? t('multi_day.form.share_too_large') : ''}
    bind:value={
      () => ends_at_basis_points ?? undefined,
      (share: number | undefined) => (rules.ends_at_basis_points = share || null)
    }
  />
</div>
{#if ends_after_round && ends_at_basis_points}
  <p class="small muted">{t('multi_day.form.whichever_is_first')}</p>
{:else if !ends_after_round && !ends_at_basis_points}
  <p class="small muted">{t('multi_day.form.ends_when_bagged')}</p>
{/if}
<SegmentedControl
  label={t('multi_day.form.stack')}
  options={[
    ['best', t('multi_day.stack.best')],
    ['first', t('multi_day.stack.first')],
  ]}
  bind:value={rules.stack}
/>
<p class="small muted">{t(`multi_day.form.stack_hint.${rules.stack}`)}</p>
