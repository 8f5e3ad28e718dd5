<script lang="ts">
  import { forecastStartMs } from '#lib/finish-time/live-outlook.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { positionOf } from '#rules/finish-time/outlook.ts';
  import { forecastEnd } from '#rules/structure/expected-finish.ts';
  import type { Level } from '#rules/structure/level.ts';
  import { roundNumber } from '#rules/structure/structure.ts';

  /** `running` is the index of the clock's level among `levels`. */
  let { levels, running }: { levels: readonly Level[]; running: number } = $props();

  const tournament = useTournament();
  const { view, clock, format } = $derived(tournament);
  const field = $derived(view.forecast_field);
  const end = $derived(field && forecastEnd(levels, field, { ...positionOf(clock), level: running }));
</script>

{#if field}
  <StatGrid
    title={t('structure_editor.expected_finish')}
    stats={end === null
      ? [[t('structure_editor.expected_finish'), t('structure_editor.after_the_last_level')]]
      : [
          [t('structure_editor.expected_finish'), format.time(forecastStartMs(tournament) + end.left_ms)],
          [t('structure_editor.to_play'), format.hours(end.left_ms)],
          [t('structure_editor.in_level'), String(roundNumber(levels, end.level))],
        ]}
  />
{/if}
