<!--
  Shows a sheet that answers a report. It closes if the report is answered elsewhere, goes stale or gains a rebuy, so
  that the TD neither takes money twice nor drops a rebuy that the sheet never showed.
-->
<script lang="ts">
  import type { Component } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import type { ReportCard } from '#rules/views/table-reports/card-views.ts';

  let { report, Content, props }: { report: ReportCard; Content: Component<object>; props: object } = $props();

  const tournament = useTournament();
  const { outbox } = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const latest = $derived(tournament.view.table_reports.cards.find(({ report_id }) => report_id === report.report_id));
  const news = $derived.by(() => {
    if (!latest) return describeAnswer();
    if (latest.obstacle?.kind === 'stale' && report.obstacle?.kind !== 'stale') return latest.obstacle.text;
    return rebuysOn(latest) === rebuysOn(report) ? null : t('report_cards.changed', { text: latest.text });
  });

  function rebuysOn({ players }: ReportCard): number {
    return players.filter(({ rebuy }) => rebuy).length;
  }

  /** The feed's newest line is about the answer only if it came with the view that the report has left. */
  function describeAnswer(): string {
    const [line] = tournament.feed.activity.lines;
    return line?.seq === tournament.view.seq && line.operator_name
      ? t('shell.undone_elsewhere', { name: line.operator_name, text: line.text })
      : t('report_cards.gone');
  }

  $effect(() => {
    const text = news;
    if (text === null || outbox.is_sending) return;
    // If the answer was this device's own, the sheet closes by itself first.
    const timer = setTimeout(() => {
      sheets.close();
      toasts.show('warning', text);
    });
    return () => clearTimeout(timer);
  });
</script>

<Content {...props} />
