<script lang="ts">
  import { untrack } from 'svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import CardPanel from './CardPanel.svelte';
  import type { Card } from './cards/card.ts';
  import { useWaitingCards } from './waiting-cards.svelte.ts';

  const waiting = useWaitingCards();
  const { report_alerts } = useDevice();

  /** A card keeps its row until the sheet closes, and new ones join the end, so that answering one moves no other. */
  let rows: Card[] = $state.raw([]);
  $effect.pre(() => {
    const { cards } = waiting;
    const kept = untrack(() => rows).map((row) => cards.find(({ id }) => id === row.id) ?? row);
    const added = cards.filter((card) => !kept.includes(card));
    const isUrgent = ({ priority }: Card): boolean => priority === 'urgent';
    rows = [...kept, ...added.filter(isUrgent), ...added.filter((card) => !isUrgent(card))];
  });

  // A row can still grow, as when its report goes stale, and the list's height then changes.
  let height = $state(0);
</script>

<Sheet title={t('report_cards.title')} tall>
  <div class="stack" style:--gap="var(--space-2)" bind:clientHeight={height}>
    {#each rows as card (card.id)}
      <CardPanel {card} is_gone={!waiting.cards.includes(card)} position={height} />
    {/each}
  </div>
  {#if waiting.count > waiting.cards.length}
    <p class="small muted">{t('report_cards.more', { count: waiting.count - waiting.cards.length })}</p>
  {/if}
  {#snippet footer()}
    <span class="grow">{t('report_cards.alerts')}</span>
    <div class="switch">
      <SegmentedControl
        label={t('report_cards.alerts')}
        options={[
          ['on', t('account.on')],
          ['off', t('account.off')],
        ]}
        bind:value={report_alerts.value}
      />
    </div>
  {/snippet}
</Sheet>

<style>
  .switch {
    width: 140px;
  }
</style>
