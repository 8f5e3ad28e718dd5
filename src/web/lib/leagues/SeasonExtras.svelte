<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { HUNDREDTHS, noneForZero, optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { MAX_DROPPED_NIGHTS, MAX_FINALISTS, type BountyTarget } from '#rules/leagues/scoring.ts';
  import type { SeasonRules } from '#rules/leagues/season.ts';

  let { rules = $bindable() }: { rules: SeasonRules } = $props();

  const FIRST_BOUNTY_POINTS = 5;

  function aimBounty(on: BountyTarget | null): void {
    rules.points_bounty = on && { on, points: rules.points_bounty?.points ?? FIRST_BOUNTY_POINTS };
  }
</script>

<div class="columns" style:--column="120px">
  <ParsedField
    label={t('season.worst_nights_dropped')}
    placeholder={t('ui.none')}
    parser={noneForZero(wholeNumber(0, MAX_DROPPED_NIGHTS))}
    bind:value={rules.drop_worst}
  />
  <ParsedField
    label={t('season.finalists')}
    placeholder={t('ui.none')}
    parser={optional(wholeNumber(2, MAX_FINALISTS))}
    bind:value={() => rules.finalists ?? undefined, (count: number | undefined) => (rules.finalists = count ?? null)}
  />
</div>
<SegmentedControl
  label={t('season.points_bounty')}
  options={[
    [null, t('season.bounty_on.nobody')],
    ['leader', t('season.bounty_on.leader')],
    ['last_winner', t('season.bounty_on.last_winner')],
  ]}
  bind:value={() => rules.points_bounty?.on ?? null, aimBounty}
/>
{#if rules.points_bounty}<ParsedField
    label={t('season.bounty_points')}
    hint={t('season.bounty_hint')}
    parser={HUNDREDTHS}
    bind:value={rules.points_bounty.points}
  />{/if}
