<script lang="ts">
  import { untrack } from 'svelte';
  import { CHIP_COUNT } from '#lib/chips/chip-count-parser.ts';
  import { acceptReport } from './answer-report.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { optional } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ReportCard } from '#rules/views/table-reports/card-views.ts';

  let { report }: { report: ReportCard } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const rows: { player_id: string; name: string; chips: number | undefined }[] = $state(
    untrack(() => report.counts.map((count) => ({ ...count }))),
  );
  const counts = $derived(rows.flatMap(({ player_id, chips }) => (chips === undefined ? [] : { player_id, chips })));
  let form: HTMLFormElement | undefined = $state();

  async function accept(): Promise<void> {
    if (form?.reportValidity()) await sheets.closeAfter(acceptReport(tournament, report, { counts }));
  }
</script>

<Sheet title={t('counts.at_table', { table: tournament.floor.tableName(report.table_id) })}>
  <form class="columns" style:--column="130px" onsubmit={(event) => event.preventDefault()} bind:this={form}>
    {#each rows as row (row.player_id)}
      <ParsedField label={row.name} parser={optional(CHIP_COUNT)} bind:value={row.chips} />
    {/each}
  </form>
  {#snippet footer()}
    <Button kind="solid" wide disabled={counts.length === 0} onclick={accept}>{t('report_cards.accept')}</Button>
  {/snippet}
</Sheet>
