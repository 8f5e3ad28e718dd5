<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import CircleDollarSign from '@lucide/svelte/icons/circle-dollar-sign';
  import Handshake from '@lucide/svelte/icons/handshake';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillNotices from '#lib/tills/TillNotices.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { ordinal } from '#rules/core/message.ts';
  import { isOnBubble } from '#rules/prizes/bubble.ts';
  import { isTimeForBubblePrize, suggestedBubblePrize } from '#lib/prizes/suggested-bubble-prize.ts';
  import BubbleSheet from '#lib/prizes/BubbleSheet.svelte';
  import { saleTermsOf } from './sales.ts';
  import TopUpSheet from './TopUpSheet.svelte';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  const { view } = $derived(tournament);
  const { money, number } = $derived(tournament.format);
  const paid = $derived(view.payouts.length);
  const bubble = $derived(isTimeForBubblePrize(view) ? suggestedBubblePrize(view) : null);
  const is_add_on_break = $derived(
    tournament.mayTopUp('add_on') &&
      tournament.is_under_way &&
      tournament.clock.level.level_type !== 'round' &&
      view.players.some((row) => row.status === 'active' && saleTermsOf(tournament, 'add_on', row)),
  );
  const unsettled = $derived(view.players.filter(({ due }) => due !== 0).length);
  const has_deductions_due = $derived(view.payees.some(({ due }) => due !== 0));
</script>

<!-- These notices show the next task with the money, if there is one. -->
{#if session.has_tills && tournament.may_sell}<TillNotices tournament_id={view.id} />{/if}

{#if view.deals.some(({ state }) => state !== 'confirmed') && tournament.is_in_play}
  <Notice tone="info" icon={Handshake} title={t('money.task.deal_proposed')}>
    <Button kind="solid" href={pageOf(view, '/financials/deal')}>{t('money.task.see_deal')}</Button>
  </Notice>
{/if}

{#if view.money.unconfirmed_overlay > 0 && view.status !== 'registering'}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('money.task.overlay')}
    detail={t('money.task.overlay_amount', { amount: money(view.money.unconfirmed_overlay) })}
  >
    {#if tournament.may_act}
      <Button href={pageOf(view, '/financials/prizes')}>{t('money.task.change_prizes')}</Button>
      <Button kind="solid" onclick={() => tournament.sendWithUndo('confirm-overlay', {})}>
        {t('money.task.confirm_overlay')}
      </Button>
    {/if}
  </Notice>
{/if}

{#each view.bubble_prizes.filter(({ lapsed }) => lapsed) as { action_id, amount } (action_id)}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('money.task.bubble_lapsed', { amount: money(amount) })}
    detail={t('money.task.bubble_lapsed_why')}
  >
    {#if tournament.may_act}<Button onclick={() => tournament.undo(action_id)}>
        {t('money.task.remove_bubble')}
      </Button>{/if}
  </Notice>
{/each}

{#if is_add_on_break && view.config.add_on}
  {const { price, chips } = $derived(view.config.add_on)}
  <Notice
    icon={PackagePlus}
    title={t('money.task.add_ons_on_sale')}
    detail={t('money.price_for_chips', { price: money(price), chips: number(chips) })}
  >
    <Button kind="solid" onclick={() => sheets.open(TopUpSheet, { kind: 'add_on' })}>{t('money.task.sell')}</Button>
  </Notice>
{/if}

{#if bubble}
  <Notice
    icon={CircleDollarSign}
    title={isOnBubble(view.players_left, paid)
      ? t('money.task.on_bubble')
      : t('money.task.near_bubble', { count: view.players_left - paid })}
    detail={t('money.task.bubble_offer', { place: ordinal(paid + 1), amount: money(bubble) })}
  >
    {#if tournament.may_act}<Button kind="solid" onclick={() => sheets.open(BubbleSheet, {})}>
        {t('money.task.add_bubble_prize')}
      </Button>{/if}
  </Notice>
{/if}

{#if view.timing === 'over' && (unsettled > 0 || has_deductions_due)}
  <Notice
    tone="warning"
    icon={Calculator}
    title={unsettled > 0 ? t('money.task.unsettled', { count: unsettled }) : t('deductions.unsettled')}
  >
    <Button kind="solid" href={pageOf(view, '/financials/cash-up')}>{t('money.task.cash_up')}</Button>
  </Notice>
{/if}
