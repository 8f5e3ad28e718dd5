<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import BountiesToPay from '#lib/bounties/BountiesToPay.svelte';
  import TroubleNotices from '#lib/box/TroubleNotices.svelte';
  import DayEventCard from '#lib/multi-day/day/DayEventCard.svelte';
  import DayTasks from '#lib/multi-day/day/DayTasks.svelte';
  import { dayTitle } from '#lib/public/event-text.ts';
  import MysteryTasks from '#lib/mystery/MysteryTasks.svelte';
  import MilestoneCard from '#lib/satellites/MilestoneCard.svelte';
  import BaggedCard from '#lib/overview/BaggedCard.svelte';
  import BracketLine from '#lib/shootouts/staff/BracketLine.svelte';
  import SidePotCard from '#lib/side-pots/SidePotCard.svelte';
  import SignUpsCard from '#lib/sign-ups/SignUpsCard.svelte';
  import ShareButton from '#lib/sharing/ShareButton.svelte';
  import { useWaitingCards } from '#lib/table-reports/waiting-cards.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import FinalTasks from '#lib/finals/FinalTasks.svelte';
  import BreakFix from '#lib/finish-time/BreakFix.svelte';
  import FinishLine from '#lib/finish-time/FinishLine.svelte';
  import HandForHandCard from '#lib/hand-for-hand/HandForHandCard.svelte';
  import StaffLeagueNight from '#lib/leagues/StaffLeagueNight.svelte';
  import MoneyTasks from '#lib/money/MoneyTasks.svelte';
  import PlannedGame from '#lib/overview/PlannedGame.svelte';
  import PurchaseWindows from '#lib/overview/PurchaseWindows.svelte';
  import ClockCard from '#lib/overview/ClockCard.svelte';
  import ActivityList from '#lib/activity/ActivityList.svelte';
  import WinnerCard from '#lib/overview/WinnerCard.svelte';
  import BuyInSheet from '#lib/entries/buy-ins/BuyInSheet.svelte';
  import RunningPenalties from '#lib/penalties/RunningPenalties.svelte';
  import AnnouncementsLine from '#lib/screens/AnnouncementsLine.svelte';
  import SeatingTasks from '#lib/seating/SeatingTasks.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import StatGrid from '#lib/ui/StatGrid.svelte';

  const RECENT_LINES = 6;
  const MAX_TABLES_LISTED = 5;

  const tournament = useTournament();
  const cards = useWaitingCards();
  const sheets = useSheets();

  const { view, clock, format, floor, is_for_another_day } = $derived(tournament);
  const { number, money } = $derived(format);
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
  const table_sizes = $derived.by(() => {
    if (view.shootout?.is_drawn)
      return t('shootouts.table_states', {
        in_play: view.shootout.tables_in_play,
        finished: floor.finished_tables.length,
      });
    const sizes = floor.tables.map(({ players }) => players.length);
    if (sizes.length <= MAX_TABLES_LISTED) return sizes.join(' · ');
    const by_size = Map.groupBy(
      sizes.toSorted((a, b) => b - a),
      (size) => size,
    );
    return [...by_size]
      .map(([size, tables]) => t('overview.tables_of_size', { count: tables.length, size }))
      .join(' · ');
  });
  const in_play = $derived(view.status !== 'completed' && view.status !== 'cancelled');
  const tickets_taken = $derived(view.satellite?.tickets_taken ?? 0);
  const has_figures = $derived(view.status !== 'cancelled' && (!is_for_another_day || view.field_size > 0));
  const has_deal = $derived(view.deals.some(({ state }) => state === 'confirmed'));
</script>

{#snippet finalTasks()}
  {#if view.event}<DayTasks event={view.event} />{/if}
  {#if view.final}<FinalTasks final={view.final} ondoor={() => sheets.open(BuyInSheet, {})} />{/if}
{/snippet}

{#snippet signUps()}<SignUpsCard ondoor={() => sheets.open(BuyInSheet, {})} />{/snippet}

<PageTitle title={dayTitle(view)} unseen />

<div class="columns" style:--column="340px">
  <div class="stack">
    <TroubleNotices />
    {#if is_for_another_day}
      <PlannedGame onbuy={() => sheets.open(BuyInSheet, {})}>{@render finalTasks()}</PlannedGame>
    {:else if view.status === 'completed'}
      <WinnerCard>
        <div class="row after-the-win">
          <Button kind="solid" wide href={pageOf(view, '/results')}>{t('overview.see_the_results')}</Button>
          <ShareButton id={view.id} kind="plain" />
        </div>
      </WinnerCard>
      <MysteryTasks />
    {:else if view.status === 'cancelled'}
      <Notice
        tone="quiet"
        icon={Ban}
        title={t('overview.cancelled')}
        detail={t('overview.everyone_refunded', { amount: money(view.money.refunded) })}
      >
        <Button href={pageOf(view, '/financials')}>{t('overview.see_the_refunds')}</Button>
      </Notice>
    {:else}
      <!--
        Tasks come first, since below the clock a phone would show them under the floating Undo. The header has the
        time.
      -->
      <div class="stack">
        {@render finalTasks()}
        {#if view.status === 'bagged'}<BaggedCard />{/if}
        <HandForHandCard is_offered_on_card={cards.shown_job === 'hands'} />
        <MilestoneCard />
        {#if view.timing !== 'over' && view.status !== 'bagged'}<SeatingTasks job_on_card={cards.shown_job} />{/if}
        <MysteryTasks />
        {#if view.status === 'registering'}{@render signUps()}{/if}
        <RunningPenalties />
        {#if view.finish}<BreakFix />{/if}
        <ClockCard />
        {#if view.finish}<FinishLine by_ms={view.finish.by_ms} />{/if}
      </div>
    {/if}

    <MoneyTasks />
    <AnnouncementsLine />
    {#if view.event}<DayEventCard event={view.event} />{/if}
    {#if view.shootout && view.status === 'completed'}<BracketLine shootout={view.shootout} />{/if}
    {#if view.status === 'running'}{@render signUps()}{/if}
    {#if tournament.may_sell && tournament.is_in_play}<BountiesToPay />{/if}

    {#if view.status === 'registering' && !view.final && view.event_part !== 'final' && !is_for_another_day}
      <Notice
        icon={UserPlus}
        title={view.players_needed > 0
          ? t('overview.players_needed', { count: view.players_needed })
          : t('overview.ready_to_start')}
        detail={t('money.price_for_chips', {
          price: money(view.config.buy_in.price),
          chips: number(view.config.buy_in.chips),
        })}
      >
        {#if tournament.may_buy_in}<Button kind="solid" onclick={() => sheets.open(BuyInSheet, {})}>
            {t('shell.buy_in')}
          </Button>{/if}
      </Notice>
    {/if}

    {#if view.status !== 'cancelled'}
      <StaffLeagueNight />
      {#each view.side_pots as pot (pot.id)}<SidePotCard {pot} />{/each}
    {/if}
    {#if has_figures}
      <StatGrid
        title={t('overview.players')}
        stats={[
          [t('overview.registered'), number(view.field_size)],
          in_play && [t('overview.players_left'), number(view.players_left)],
          in_play && [t('overview.busted'), number(view.field_size - view.players_left - tickets_taken)],
          in_play && tickets_taken > 0 && [t('entries.status.ticket'), number(tickets_taken)],
          view.entries > view.field_size && [t('entries.re_entries'), number(view.entries - view.field_size)],
          view.rebuys > 0 && [t('entries.rebuys'), number(view.rebuys)],
          view.add_ons > 0 && [t('entries.add_ons'), number(view.add_ons)],
        ]}
      />
    {/if}

    {#if in_play && has_figures}
      <a class="card row tables" href={pageOf(view, '/tables')}>
        <span class="muted">{t('overview.table_count', { count: floor.tables.length })}</span>
        <strong class="grow clip figures">{table_sizes}</strong>
        {#if !view.is_balanced}
          <span class="badge" data-tone="warning">{t('overview.uneven')}</span>
        {:else if !view.balance && view.entries > 0 && !view.shootout}
          <span class="badge">{t('overview.balanced')}</span>
        {/if}
      </a>
      {#if view.status === 'running'}<PurchaseWindows />{/if}
    {/if}
  </div>

  <div class="stack">
    {#if has_figures}
      <StatGrid
        title={t('overview.money')}
        stats={[
          [
            view.event ? t('event.prize_pool') : t('money.prize_pool'),
            money(view.money.prize_pool),
            view.payouts_provisional ? t('overview.so_far') : '',
          ],
          view.satellite !== null && [
            t('satellite.tickets'),
            number(view.satellite.tickets),
            t('tv.prize_each', { prize: money(view.satellite.ticket_value) }),
          ],
          !has_deal && !view.satellite && [t('overview.first_prize'), money(view.payouts[0]?.amount ?? 0)],
          [t('overview.places_paid'), number(view.payouts.length)],
        ]}
      />
    {/if}
    {#if in_play && !is_for_another_day}
      <StatGrid
        title={t('overview.chips')}
        stats={[
          [t('overview.average_stack'), number(view.average_stack), format.bigBlinds(view.average_stack, round)],
          [t('overview.chips_in_play'), number(view.chips_in_play)],
        ]}
      />
    {/if}
    <section class="card activity">
      <div class="row">
        <h2 class="eyebrow grow">{t('overview.recent_activity')}</h2>
        <Button kind="bare" tone="accent" href={pageOf(view, '/more/activity')}>{t('overview.see_all')}</Button>
      </div>
      <ActivityList lines={tournament.feed.activity.lines.slice(0, RECENT_LINES)} />
    </section>
  </div>
</div>

<style>
  .after-the-win {
    flex-wrap: wrap;
  }
  .tables {
    gap: var(--space-3);
    min-height: 56px;
    padding-block: 0;
  }
  .activity {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
</style>
