<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { sum } from '#rules/core/sums.ts';
  import type { DeskMoney } from '#rules/views/money/desk-money.ts';
  import FlowTable from './FlowTable.svelte';

  let { desk, money }: { desk: DeskMoney; money: (amount: number) => string } = $props();

  const { methods, for_other_nights, for_accounts, for_tickets, taken_elsewhere } = $derived(desk);
  const for_credit = $derived(for_accounts - for_tickets);
  const net = $derived(sum(methods.map((flow) => flow.in - flow.out)));
</script>

<FlowTable {methods} {money} />
<!-- These lines lead from the desk's money to the tournament's own, which the rest of the cash-up accounts for. -->
{#if for_other_nights !== 0 || for_credit !== 0 || for_tickets !== 0 || taken_elsewhere !== 0}
  <div>
    <FigureList
      lines={[
        [t('tills.desk.net'), money(net)],
        for_other_nights !== 0 && [
          t(for_other_nights > 0 ? 'tills.desk.taken_for_others' : 'tills.desk.paid_for_others'),
          money(-for_other_nights),
        ],
        for_tickets !== 0 && [t('report.figure.tickets_cashed'), money(-for_tickets)],
        for_credit !== 0 && [
          t(for_credit > 0 ? 'tills.desk.taken_for_accounts' : 'tills.desk.paid_from_accounts'),
          money(-for_credit),
        ],
        taken_elsewhere !== 0 && [
          t(taken_elsewhere > 0 ? 'tills.desk.taken_elsewhere' : 'tills.desk.paid_elsewhere'),
          money(taken_elsewhere),
        ],
        [t('tills.desk.own'), money(net - for_other_nights - for_accounts + taken_elsewhere)],
      ]}
    />
  </div>
{/if}
{#if desk.tills.length > 0}<p class="small muted">{t('tills.desk.in_tills')}</p>{/if}

<style>
  div {
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-small);
  }
</style>
