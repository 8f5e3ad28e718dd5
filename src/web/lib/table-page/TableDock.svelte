<!-- Holds all that is tapped besides the seats, at the foot of the screen and in reach of a thumb. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import { FLOOR_REASONS } from '#rules/table-reports/floor-reasons.ts';
  import BustPanel from './BustPanel.svelte';
  import HandPanel from './HandPanel.svelte';
  import type { ReportNews } from '#lib/table-page/state/report-news.svelte.ts';
  import ReportList from './ReportList.svelte';
  import type { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';
  import TableTools from './TableTools.svelte';

  let { controls, news }: { controls: TableControls; news: ReportNews } = $props();

  const { feed, draft, reporter, chosen } = $derived(controls);
  const { hand, just_out, is_trusted } = $derived(feed.view);
  const { latest, earlier } = $derived(news);
</script>

{#snippet cancel()}
  <Button onclick={() => controls.choose(null)}>{t('table.cancel')}</Button>
{/snippet}

<footer class="stack" style:--rows={hand ? 3 : 2}>
  {#if draft.current}
    <BustPanel {controls} current={draft.current} />
  {:else if chosen === 'floor'}
    <div class="choices reasons" data-tone="warning">
      {#each FLOOR_REASONS as reason (reason)}
        <Button kind="solid" onclick={() => controls.send(() => reporter.callFloor(reason))}>
          {t(`table.reason.${reason}`)}
        </Button>
      {/each}
      {@render cancel()}
    </div>
  {:else if chosen}
    {#if chosen === 'rebuy' && just_out.length > 0}
      <div class="choices just-out">
        <h2 class="eyebrow">{t('table.just_out')}</h2>
        {#each just_out as player (player.player_id)}
          <Button kind="soft" onclick={() => controls.send(() => reporter.rebuy(player))}>{player.name}</Button>
        {/each}
      </div>
    {/if}
    <div class="choices">{@render cancel()}</div>
  {:else}
    <div class="latest">
      <div aria-live="polite">
        <ReportList label={t('table.latest_report')} reports={latest ? [latest] : []} {reporter} />
      </div>
      {#if !latest}
        <div class="row">
          <p class="grow small muted">{t(is_trusted ? 'table.is_trusted' : 'table.is_not_trusted')}</p>
          {#if earlier.length > 0}
            <Button kind="bare" icon={ArrowDown} onclick={() => scrollTo(0, document.body.scrollHeight)}>
              {t('table.reports')}
            </Button>
          {/if}
        </div>
      {/if}
    </div>
    {#if hand}<HandPanel {controls} number={hand.number} />{/if}
    <TableTools {controls} />
  {/if}
</footer>

<style>
  /* Whatever it shows, the dock has one height, so that no seat moves while a report is put together. */
  footer {
    --dock-row: max(56px, 3.4rem, 5.6vmin);
    --gap: var(--space-2);
    align-content: end;
    min-height: calc(var(--rows) * (var(--dock-row) + var(--gap)) - var(--gap));
  }
  .latest {
    --text-small: 0.93em;
    display: grid;
    align-content: center;
    min-height: var(--dock-row);
    font-size: 0.875em;
  }
  .latest :global(li) {
    gap: var(--space-2);
    padding-block: 0;
  }
  .choices {
    --target: var(--dock-row);
    display: grid;
    gap: var(--space-2);
    font-size: 0.875em;
  }
  .reasons {
    grid-template-columns: repeat(auto-fit, minmax(max(6em, 30%), 1fr));
  }
  .reasons > :global(:last-child) {
    grid-column: span 2;
  }
  .just-out {
    grid-auto-flow: column;
    grid-template-columns: min-content;
    align-items: center;
  }
</style>
