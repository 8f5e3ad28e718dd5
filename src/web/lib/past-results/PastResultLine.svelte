<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import type { PastFigures } from '#rules/past-results/past-night.ts';

  let { name, result, format }: { name: string; result: PastFigures; format: Format } = $props();

  const { place, prize, bounty_won, knockouts, points, paid } = $derived(result);
  const facts = $derived(
    [
      points !== null && t('entries.point_count', { count: points }),
      knockouts && t('bounties.knockout_count', { count: knockouts }),
      bounty_won && t('bounties.amount_won', { amount: format.money(bounty_won) }),
      paid !== null && t('past_night.paid_amount', { amount: format.money(paid) }),
    ].filter(Boolean),
  );
</script>

<span class={['place figures', place === 1 || prize ? 'toned' : 'muted']}>
  {place === null ? '–' : t('ordinal', { place })}
</span>
<span class="who grow wrap">
  <strong>{name}</strong>
  {#if facts.length > 0}<span class="small muted">{facts.join(' · ')}</span>{/if}
</span>
{#if prize}<strong class="figures">{format.money(prize)}</strong>{/if}

<style>
  .place {
    flex: none;
    min-width: 2.4em;
    font-weight: 650;
  }
  .who {
    display: grid;
    padding-block: var(--space-2);
    line-height: 1.25;
  }
  .who strong {
    font-weight: 600;
  }
</style>
