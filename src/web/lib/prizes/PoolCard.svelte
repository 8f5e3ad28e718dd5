<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';

  interface Props {
    pool: StaffView['money'];
    terms: Pick<StaffView['config'], 'guarantee' | 'guarantee_covers'>;
    /** This says what was sold for the money that was collected. */
    sold: string;
    /** An event of several days pays these out of its pool, before its table of prizes. */
    event: { flight_cashes: number; stack_payments: number } | null;
    format: Format;
  }

  let { pool, terms, sold, event, format }: Props = $props();

  const { money } = $derived(format);
  const { collected, rake, bounty_pool, overlay, added_money, prize_pool } = $derived(pool);
  const { flight_cashes, stack_payments } = $derived(event ?? { flight_cashes: 0, stack_payments: 0 });
  const { guarantee, guarantee_covers } = $derived(terms);
  const has_bounties = $derived(bounty_pool > 0 && guarantee_covers === 'prizes_and_bounties');
  const title = $derived(event ? t('event.prize_pool') : t('money.prize_pool'));
</script>

<section class="card">
  <h2 class="eyebrow">{title}</h2>
  <p class="total figures toned">{money(prize_pool)}</p>
  <FigureList
    lines={[
      [t('money.collected'), money(collected), sold],
      rake > 0 && [t('money.less_rake'), money(rake)],
      bounty_pool > 0 && [t('money.less_bounties'), money(bounty_pool)],
      ...pool.deduction_list.map(({ name, amount }): [string, string] => [
        t('deductions.less', { name }),
        money(amount),
      ]),
      overlay > 0 && [
        t('money.plus_overlay'),
        money(overlay),
        guarantee > 0 ? t('money.guaranteed', { amount: money(guarantee), has_bounties }) : '',
      ],
      added_money > 0 && [t('money.plus_added_money'), money(added_money)],
      flight_cashes > 0 && [t('multi_day.money.flight_cashes'), money(flight_cashes)],
      stack_payments > 0 && [t('multi_day.money.stack_payments'), money(stack_payments)],
    ]}
  />
</section>

<style>
  .total {
    font-size: min(2.75rem, 11.5vw);
    font-weight: 750;
    letter-spacing: -0.035em;
  }
</style>
