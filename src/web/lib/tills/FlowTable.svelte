<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import FigureTable from '#lib/ui/FigureTable.svelte';
  import type { DeskMoney } from '#rules/views/money/desk-money.ts';

  let { methods, money }: { methods: DeskMoney['methods']; money: (amount: number) => string } = $props();
</script>

<FigureTable
  headings={[t('money.cash_up.method'), t('money.cash_up.in'), t('money.cash_up.out'), t('money.cash_up.net')]}
  rows={methods
    .filter((flow) => flow.method === 'cash' || flow.in !== 0 || flow.out !== 0)
    .map((flow) => ({
      name: t(`money.method.${flow.method}`),
      figures: [flow.in, flow.out, flow.in - flow.out].map(money),
    }))}
  total={2}
/>
