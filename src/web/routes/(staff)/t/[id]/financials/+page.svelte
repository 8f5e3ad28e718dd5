<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import Calculator from '@lucide/svelte/icons/calculator';
  import CircleDollarSign from '@lucide/svelte/icons/circle-dollar-sign';
  import Download from '@lucide/svelte/icons/download';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Pencil from '@lucide/svelte/icons/pencil';
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import DayTakings from '#lib/multi-day/day/DayTakings.svelte';
  import EnvelopesCard from '#lib/mystery/EnvelopesCard.svelte';
  import BelowCashNotice from '#lib/prizes/BelowCashNotice.svelte';
  import PoolCard from '#lib/prizes/PoolCard.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import ReserveSheet from '#lib/leagues/ReserveSheet.svelte';
  import { suggestedBubblePrize } from '#lib/prizes/suggested-bubble-prize.ts';
  import BubbleSheet from '#lib/prizes/BubbleSheet.svelte';
  import TopBounties from '#lib/bounties/TopBounties.svelte';
  import MoneyTasks from '#lib/money/MoneyTasks.svelte';
  import PrizeList from '#lib/prizes/PrizeList.svelte';
  import RefundsCard from '#lib/money/RefundsCard.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { tillsPage } from '#lib/tills/till-pages.ts';
  import ExportSheet from '#lib/ui/sheets/ExportSheet.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  const { view } = $derived(tournament);
  const { money } = $derived(tournament.format);
  const { bounty_pool } = $derived(view.money);
  const is_flight = $derived(view.event_part === 'flight');
  const { season_id } = $derived(view.config);
  const unit = $derived(view.config.payouts.rounding_unit ?? 1);
  const sold = $derived(
    [
      t('entries.entry_count', { count: view.entries }),
      view.rebuys > 0 && t('entries.rebuy_count', { count: view.rebuys }),
      view.add_ons > 0 && t('entries.add_on_count', { count: view.add_ons }),
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<PageTitle title={t('shell.tab.financials')} unseen />
<MoneyTasks />

<div class="columns" style:--column="340px">
  <div class="stack">
    {#if view.status === 'cancelled'}
      <RefundsCard />
    {:else}
      <PoolCard
        pool={view.money}
        terms={view.config}
        sold={view.event ? t('entries.entry_count', { count: view.event.entries }) : sold}
        event={view.event}
        format={tournament.format}
      />
      {#if view.event}<DayTakings event={view.event} sold={is_flight ? sold : ''} />{/if}
    {/if}
    <div class="card lines">
      <MenuLine
        icon={Calculator}
        title={t('money.cash_up.title')}
        detail={t('money.cash_up.hint')}
        href={pageOf(view, '/financials/cash-up')}
      />
      {#if session.has_tills && session.may('cashier')}
        <MenuLine icon={Banknote} title={t('tills.title')} detail={t('tills.menu_detail')} href={tillsPage(view.id)} />
      {/if}
      {#if (view.started_at_ms !== null && tournament.is_in_play && !is_flight && !view.satellite && view.shootout?.round === view.shootout?.round_count) || view.deals.length > 0}
        <MenuLine
          icon={Handshake}
          title={t('deals.title')}
          detail={t('deals.hint')}
          href={pageOf(view, '/financials/deal')}
        />
      {/if}
      {#if session.receipts.mode !== 'off'}<MenuLine
          icon={ReceiptText}
          title={t('receipts.title')}
          href={pageOf(view, '/financials/receipts')}
        />{/if}
      <MenuLine
        icon={Download}
        title={t('money.export_the_ledger')}
        onclick={() =>
          sheets.open(ExportSheet, {
            title: t('money.export_the_ledger'),
            path: `/tournaments/${view.id}/ledger/export`,
          })}
      />
    </div>
  </div>

  {#if view.status !== 'cancelled'}
    <div class="stack">
      {#if view.event}<BelowCashNotice
          place={view.event.first_place_below_cash}
          rules={view.config.flights}
          format={tournament.format}
        />{/if}
      <section class="card">
        <div class="row">
          <h2 class="eyebrow grow">{is_flight ? t('multi_day.money.final_day_payouts') : t('prizes.payouts')}</h2>
          {#if view.payouts_provisional}<span class="badge" data-tone="warning">{t('prizes.provisional')}</span>{/if}
        </div>
        <PrizeList />
        <p class="small muted note">
          {#if is_flight}
            {t('multi_day.money.flight_note')}
          {:else if view.field_size === 0 && !view.event}
            {t('prizes.none_yet')}
          {:else if view.satellite}
            {t('satellites.payout_note', { value: money(view.satellite.ticket_value) })}
          {:else if view.payout_rounding_unit !== unit}
            {t('prizes.smaller_unit', { unit: money(unit), smaller_unit: money(view.payout_rounding_unit) })}
          {:else if !view.config.payouts.amounts && view.deals.length === 0}
            {t('prizes.rounding', { unit: money(unit) })}
          {/if}
        </p>
        {#if tournament.may_act}
          <div class="lines">
            <MenuLine icon={Pencil} title={t('prizes.change')} href={pageOf(view, '/financials/prizes')} />
            {#if season_id && !is_flight}<MenuLine
                icon={PiggyBank}
                title={t('money.pay_in_reserve')}
                onclick={() => sheets.open(ReserveSheet, { season_id })}
              />{/if}
            {#if suggestedBubblePrize(view)}<MenuLine
                icon={CircleDollarSign}
                title={t('prizes.add_bubble_prize')}
                onclick={() => sheets.open(BubbleSheet, {})}
              />{/if}
          </div>
        {/if}
      </section>
      {#if view.mystery && bounty_pool > 0}<EnvelopesCard mystery={view.mystery} />{/if}
      {#if view.mystery ? view.players.some(({ bounty_won }) => bounty_won > 0) : bounty_pool > 0}<TopBounties />{/if}
    </div>
  {/if}
</div>

<style>
  .note {
    margin-block: var(--space-2);
  }
</style>
