<script lang="ts">
  import ReportLine from '#lib/report-sending/ReportLine.svelte';
  import type { ShownReport } from '#lib/report-sending/shown-report.ts';
  import { describeReport } from './describe-report.ts';
  import type { TableReporter } from '#lib/table-page/state/table-reporter.svelte.ts';

  interface Props {
    label: string;
    reports: ShownReport[];
    reporter: TableReporter;
    onread?: () => void;
  }

  let { label, reports, reporter, onread }: Props = $props();
</script>

<ul class="lines" aria-label={label}>
  {#each reports as report (report.id)}
    <ReportLine
      {report}
      title={describeReport(report)}
      sender={reporter.sender}
      withdraw={() => reporter.withdraw(report)}
      {onread}
    />
  {/each}
</ul>
