<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { monthOf, yearOf, type Day, type DayRange } from '#rules/calendar/days.ts';
  import RangeSheet from './RangeSheet.svelte';
  import { isSameRange, oneDay, stepped, writeRange } from './report-range.ts';

  let { range, today, onchoose }: { range: DayRange; today: Day; onchoose: (range: DayRange) => void } = $props();

  const session = useSession();
  const sheets = useSheets();

  const NAMES = ['today', 'month', 'year'] as const;
  type Choice = (typeof NAMES)[number] | 'other';
  const ranges = $derived({ today: oneDay(today), month: monthOf(today), year: yearOf(today) });

  function choose(choice: Choice): void {
    if (choice === 'other') sheets.open(RangeSheet, { range, today, onchoose });
    else onchoose(ranges[choice]);
  }
</script>

<div class="columns" style:--column="280px">
  <SegmentedControl
    label={t('reports.range')}
    options={[...NAMES, 'other' as const].map((name): [Choice, string] => [name, t(`reports.choose.${name}`)])}
    bind:value={(): Choice => NAMES.find((name) => isSameRange(ranges[name], range)) ?? 'other', choose}
  />
  <div class="row">
    <Button repeats icon={ChevronLeft} label={t('reports.earlier')} onclick={() => onchoose(stepped(range, -1))} />
    <p class="grow" aria-live="polite">{writeRange(range, session.venue.locale)}</p>
    <Button
      repeats
      icon={ChevronRight}
      label={t('reports.later')}
      disabled={range.to >= today}
      onclick={() => onchoose(stepped(range, 1))}
    />
  </div>
</div>

<style>
  p {
    font-size: var(--text-large);
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }
</style>
