<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import MoveCashSheet from './MoveCashSheet.svelte';
  import { mayHandleCash, moneyIn } from './shift-steps.ts';

  interface Props {
    /** This much cash is about to be paid out. With none, the warning is for a till that has paid out too much already. */
    payout?: number;
    currency: string;
    /** The top-up has a sheet of its own, so another sheet can't offer it. */
    offers_top_up?: boolean;
  }

  let { payout = 0, currency, offers_top_up }: Props = $props();

  const session = useSession();
  const sheets = useSheets();

  const money = $derived(moneyIn(session, currency));
  const shift = $derived(session.till_prompt.shift_in_use);
  const lacking = $derived(payout - (shift?.money.find((one) => one.currency === currency)?.expected ?? 0));
</script>

{#if shift && lacking > 0}
  {const params = $derived({ till: shift.till_name, amount: money(lacking) })}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={payout > 0 ? t('tills.lacks', { ...params, payout: money(payout) }) : t('tills.overdrawn', params)}
    detail={t('tills.record_what_came_in')}
  >
    {#if offers_top_up && mayHandleCash(session, shift)}
      <Button
        onclick={() => sheets.open(MoveCashSheet, { shift, kind: 'top_up', suggested: { amount: lacking, currency } })}
      >
        {t('tills.top_up')}
      </Button>
    {/if}
  </Notice>
{/if}
