<script lang="ts">
  import { compactNumber } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { linearAxis, logAxis } from '#lib/ui/charts/axes.ts';
  import LineChart from '#lib/ui/charts/LineChart.svelte';
  import { expectedStacks } from '#rules/structure/expected-stacks.ts';
  import type { Level } from '#rules/structure/level.ts';

  interface Props {
    levels: readonly Level[];
    total_chips: number;
    players: number;
  }

  let { levels, total_chips, players }: Props = $props();

  const rounds = $derived(expectedStacks(levels, total_chips, players));
  const blinds = $derived(rounds.map(({ start_minutes, big_blind }) => [start_minutes, big_blind] as const));
  const stacks = $derived(
    rounds.flatMap(({ start_minutes, average_big_blinds: stack }) =>
      stack === null ? [] : [[start_minutes, stack] as const],
    ),
  );
  const x = $derived(
    linearAxis(
      blinds.map(([minutes]) => minutes),
      (minutes) => t('format.hours', { hours: minutes / 60 }),
      60,
    ),
  );
</script>

{#if stacks.length > 0}
  <div class="card columns" style:--column="280px" style:row-gap="var(--space-5)">
    <LineChart
      title={t('structure_editor.big_blind')}
      summary={t('structure_editor.big_blind_chart_summary', {
        first: blinds[0]?.[1] ?? 0,
        last: blinds.at(-1)?.[1] ?? 0,
      })}
      stepped
      series={[{ colour: 'var(--accent)', points: blinds }]}
      {x}
      y={logAxis(
        blinds.map(([, chips]) => chips),
        compactNumber,
      )}
    />
    <LineChart
      title={t('structure_editor.average_stack_in_big_blinds')}
      summary={t('structure_editor.stack_chart_summary', { first: stacks[0]?.[1] ?? 0, last: stacks.at(-1)?.[1] ?? 0 })}
      series={[{ colour: 'var(--break)', points: stacks }]}
      {x}
      y={linearAxis(
        stacks.map(([, stack]) => stack),
        compactNumber,
      )}
    />
  </div>
{/if}
