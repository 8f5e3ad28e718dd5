<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import Coins from '@lucide/svelte/icons/coins';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { t } from '#lib/text/table.ts';
  import type { Icon } from '#lib/ui/icon.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ChipsSheet from './ChipsSheet.svelte';
  import type { Task, TableControls } from '#lib/table-page/state/table-controls.svelte.ts';

  let { controls }: { controls: TableControls } = $props();

  const sheets = useSheets();
  const TOOLS: [Exclude<Task, 'bust'> | 'counts', Icon][] = [
    ['button', CircleDot],
    ['rebuy', Repeat],
    ['counts', Coins],
    ['floor', BellRing],
  ];

  /** The question is above the seats, which may have been scrolled away. */
  function ask(task: Task): void {
    controls.choose(task);
    scrollTo(0, 0);
  }

  function count(): void {
    sheets.open(ChipsSheet, {
      title: t('table.tool.counts'),
      advice: t('table.counts.advice'),
      players: () => controls.feed.players,
      typed: controls.beginCount(),
      onsend: () => controls.sendCount(),
    });
  }
</script>

<div class="tools">
  {#each TOOLS.filter(([tool]) => controls.feed.can(tool)) as [tool, Glyph] (tool)}
    <button
      type="button"
      class={{ floor: tool === 'floor' }}
      data-tone={tool === 'floor' ? 'warning' : undefined}
      onclick={() => (tool === 'counts' ? count() : ask(tool))}
    >
      <Glyph size={22} color="var(--tone)" aria-hidden="true" />
      {t(`table.tool.${tool}`)}
    </button>
  {/each}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  button {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    gap: 0;
    min-width: var(--target);
    min-height: var(--dock-row);
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    background: var(--tint);
    font-size: 0.8125em;
    font-weight: 650;
  }
  .floor {
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--rim);
    color: var(--tone);
  }
</style>
