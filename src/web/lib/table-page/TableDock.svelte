<!-- Holds all that is tapped besides the seats, at the foot of the screen and in reach of a thumb. -->
<script lang="ts">
  import type { ShownReport } from '#lib/report-sending/shown-report.ts';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import { FLOOR_REASONS } from '#rules/table-reports/floor-reasons.ts';
  import BustPanel from './BustPanel.svelte';
  import HandPanel from './HandPanel.svelte';
  import ReportList from './ReportList.svelte';
  import type { TableControls } from './table-controls.svelte.ts';
  import TableTools from './TableTools.svelte';

  let { controls, latest }: { controls: TableControls; latest: ShownReport[] } = $props();

  const { feed, draft, reporter, chosen } = $derived(controls);
</script>

<footer class="stack">
  {#if draft.current}
    <BustPanel {controls} current={draft.current} />
  {:else if chosen}
    {#if chosen === 'floor'}
      <h2>{t('table.ask.floor')}</h2>
      <div class="choices" data-tone="warning">
        {#each FLOOR_REASONS as reason (reason)}
          <Button kind="solid" onclick={() => controls.send(() => reporter.callFloor(reason))}>
            {t(`table.reason.${reason}`)}
          </Button>
        {/each}
      </div>
    {:else if chosen === 'rebuy' && feed.view.just_out.length > 0}
      <h2 class="eyebrow">{t('table.just_out')}</h2>
      <div class="choices">
        {#each feed.view.just_out as player (player.player_id)}
          <Button kind="soft" onclick={() => controls.send(() => reporter.rebuy(player))}>{player.name}</Button>
        {/each}
      </div>
    {/if}
    <Button onclick={() => controls.choose(null)}>{t('table.cancel')}</Button>
  {:else}
    <div class={{ unseen: latest.length === 0 }} aria-live="polite">
      <ReportList label={t('table.latest_report')} reports={latest} {reporter} />
    </div>
    {#if feed.view.hand}<HandPanel {controls} number={feed.view.hand.number} />{/if}
    <TableTools {controls} />
  {/if}
</footer>

<style>
  footer {
    --gap: var(--space-2);
  }
  .choices {
    --target: 56px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8em, 40%), 1fr));
    gap: var(--space-2);
  }
</style>
