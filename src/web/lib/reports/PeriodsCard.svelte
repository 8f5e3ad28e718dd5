<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import type { DayRange } from '#rules/calendar/days.ts';
  import { verbatim } from '#rules/core/message.ts';
  import { flowHeadings, flowRow, type ReportCell } from '#rules/reports/sections.ts';
  import type { Takings } from '#rules/reports/takings-schema.ts';
  import { periodsOf, type Period } from './chart-periods.ts';
  import FlowChart from './FlowChart.svelte';
  import { writeDay } from './report-range.ts';
  import ReportTable from './ReportTable.svelte';

  interface Props {
    takings: Takings;
    money: (amount: number) => string;
    onopen: (name: string, cell: ReportCell, range: DayRange) => void;
  }

  let { takings, money, onopen }: Props = $props();

  const ROW_FORMATS = {
    day: { weekday: 'short', day: 'numeric', month: 'short' },
    month: { month: 'short', year: 'numeric' },
    year: { year: 'numeric' },
  } as const;

  const session = useSession();
  const { unit, periods } = $derived(periodsOf(takings));
  const title = $derived(t('reports.chart_title', { unit }));
  const nameOf = ({ from }: Period): string => writeDay(from, session.venue.locale, ROW_FORMATS[unit]);
  const axis_formats = $derived({
    day: { day: 'numeric', month: 'short' },
    month: { month: 'short', year: periods.length > 12 ? 'numeric' : undefined },
    year: { year: 'numeric' },
  } as const);
  const best = $derived(periods.reduce((most, period) => (period.in > most.in ? period : most)));
  const rows = $derived(
    periods
      .filter((period) => period.in !== 0 || period.out !== 0)
      .map((period) => ({ ...flowRow(verbatim(nameOf(period)), period), period })),
  );
</script>

<section class="card stack" style:--gap="var(--space-1)" aria-label={title}>
  <h2 class="eyebrow">{title}</h2>
  <FlowChart
    {periods}
    currency={takings.currency}
    summary={t('reports.chart_summary', { when: nameOf(best), amount: money(best.in) })}
    labelOf={({ from }) => writeDay(from, session.venue.locale, axis_formats[unit])}
  />
  <div class="as-table">
    <Collapsible title={t('reports.as_a_table')}>
      <ReportTable
        {title}
        headings={flowHeadings()}
        {rows}
        {money}
        onopen={(name, cell, { period }) => onopen(name, cell, period)}
      />
    </Collapsible>
  </div>
</section>

<style>
  section {
    padding-bottom: var(--space-1);
  }
  @media print {
    .as-table {
      display: none;
    }
  }
</style>
