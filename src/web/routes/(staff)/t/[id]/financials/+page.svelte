<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import Calculator from '@lucide/svelte/icons/calculator';
  import CircleDollarSign from '@lucide/svelte/icons/circle-dollar-sign';
  import Download from '@lucide/svelte/icons/download';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Pencil from '@lucide/svelte/icons/pencil';
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import EnvelopesCard from '#lib/mystery/EnvelopesCard.svelte';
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
  import FigureList from '#lib/ui/FigureList.svelte';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  const { view } = $derived(tournament);
  const { money } = $derived(tournament.format);
  const { collected, rake, bounty_pool, overlay, added_money, prize_pool } = $derived(view.money);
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
      <section class="card">
        <h2 class="eyebrow">{t('money.prize_pool')}</h2>
        <p class="total figures toned">{money(prize_pool)}</p>
        <FigureList
          lines={[
            [t('money.collected'), money(collected), sold],
            rake > 0 && [t('money.less_rake'), money(rake)],
            bounty_pool > 0 && [t('money.less_bounties'), money(bounty_pool)],
            ...view.money.deduction_list.map(({ name, amount }): [string, string] => [
              t('deductions.less', { name }),
              money(amount),
            ]),
            overlay > 0 && [
              t('money.plus_overlay'),
              money(overlay),
              view.config.guarantee > 0 ? t('money.guaranteed', { amount: money(view.config.guarantee) }) : '',
            ],
            added_money > 0 && [t('money.plus_added_money'), money(added_money)],
          ]}
        />
      </section>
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
      {#if (view.started_at_ms !== null && tournament.is_in_play && !view.satellite && view.shootout?.round === view.shootout?.round_count) || view.deals.length > 0}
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
      <section class="card">
        <div class="row">
          <h2 class="eyebrow grow">{t('prizes.payouts')}</h2>
          {#if view.payouts_provisional}<span class="badge" data-tone="warning">{t('prizes.provisional')}</span>{/if}
        </div>
        <PrizeList />
        <p class="small muted note">
          {#if view.field_size === 0}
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
            {#if season_id}<MenuLine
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
  .total {
    font-size: min(2.75rem, 11.5vw);
    font-weight: 750;
    letter-spacing: -0.035em;
  }
  .note {
    margin-block: var(--space-2);
  }
</style>
