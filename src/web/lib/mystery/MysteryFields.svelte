<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { MAX_PLAYERS } from '#rules/core/limits.ts';
  import type { BountyRules } from '#rules/entries/bounty-rules.ts';
  import { USUAL_START } from '#rules/mystery/usual-start.ts';

  let { rules = $bindable(), has_final_day }: { rules: BountyRules; has_final_day: boolean } = $props();

  const STARTS = ['money', 'players_left', 'final_day'] as const;
  type Start = (typeof STARTS)[number];

  const start = $derived<Start>(
    rules.from_final_day ? 'final_day' : rules.from_players_left ? 'players_left' : 'money',
  );
  const starts = $derived(STARTS.filter((one) => one !== 'final_day' || has_final_day || one === start));

  function setStart(start: Start): void {
    rules.from_players_left = start === 'players_left' ? USUAL_START.from_players_left : undefined;
    rules.from_final_day = start === 'final_day' || undefined;
    rules.waits_for_entry = start !== 'final_day' || undefined;
  }
</script>

<div class="columns" style:--column="160px">
  <SelectField
    label={t('mystery_form.start')}
    options={starts.map((one) => [one, t(`mystery_form.start.${one}`)] as const)}
    bind:value={() => start, setStart}
  />
  {#if rules.from_players_left}
    <ParsedField
      label={t('mystery_form.players_left')}
      parser={wholeNumber(2, MAX_PLAYERS)}
      bind:value={
        () => rules.from_players_left ?? USUAL_START.from_players_left, (count) => (rules.from_players_left = count)
      }
    />
  {/if}
</div>
{#if start !== 'final_day' || rules.waits_for_entry}
  <TickLine
    title={t('mystery_form.waits')}
    bind:is_ticked={() => rules.waits_for_entry ?? false, (waits) => (rules.waits_for_entry = waits || undefined)}
  />
{/if}
<p class="small muted">{t(rules.waits_for_entry ? 'mystery_form.start_hint.waits' : 'mystery_form.start_hint')}</p>
<SegmentedControl
  label={t('mystery_form.draw')}
  options={[
    [false, t('mystery_form.draw.felt')],
    [true, t('mystery_form.draw.paper')],
  ]}
  bind:value={() => rules.uses_paper ?? false, (uses_paper) => (rules.uses_paper = uses_paper || undefined)}
/>
