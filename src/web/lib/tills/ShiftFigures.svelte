<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import type { ShiftMoney } from '#rules/views/tills/shift-views.ts';
  import FlowTable from './FlowTable.svelte';
  import OverOrShort from './OverOrShort.svelte';
  import { moneyIn } from './shift-steps.ts';

  /** These are a shift's figures in one currency. */
  let { figures }: { figures: ShiftMoney } = $props();

  const session = useSession();
  const { methods, float, top_ups, drops, expected, counted, difference, change_since_count } = $derived(figures);
  const money = $derived(moneyIn(session, figures.currency));
</script>

<div class="row">
  <div class="grow">
    <p class="small muted">{counted === null ? t('tills.should_hold') : t('money.cash_box.counted')}</p>
    <p class="cash figures">{money(counted ?? expected)}</p>
  </div>
  {#if difference !== null}<OverOrShort {difference} {money} />{/if}
</div>
{#if change_since_count !== 0}
  <p class="small toned" data-tone="warning">
    {t('tills.changed_since_count', { was: money(expected - change_since_count), is: money(expected) })}
  </p>
{:else if expected < 0 && counted === null}
  <p class="small toned" data-tone="warning">{t('tills.below_zero')}</p>
{/if}
<div>
  <FlowTable {methods} {money} />
  <div class="ruled">
    <FigureList
      lines={[
        [t('tills.float'), money(float)],
        top_ups > 0 && [t('tills.top_ups'), money(top_ups)],
        drops > 0 && [t('tills.drops'), money(-drops)],
        counted !== null && [t('tills.should_have_held'), money(expected)],
      ]}
    />
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
  .grow {
    min-width: max-content;
  }
  .cash {
    font-size: min(2rem, 10vw);
    font-weight: 750;
    letter-spacing: -0.03em;
  }
  .ruled {
    border-top: 1px solid var(--line);
  }
</style>
