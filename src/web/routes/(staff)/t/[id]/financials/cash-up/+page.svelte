<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import DeductionPayouts from '#lib/money/DeductionPayouts.svelte';
  import WaitingDraws from '#lib/mystery/WaitingDraws.svelte';
  import { rakeName } from '#lib/settings/rake-name.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import DeskFlows from '#lib/tills/DeskFlows.svelte';
  import TillsUsed from '#lib/tills/TillsUsed.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PlayerBalances from '#lib/money/PlayerBalances.svelte';
  import CashBox from '#lib/money/CashBox.svelte';

  import HitmenSheet from '#lib/bounties/HitmenSheet.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { netOf } from '#rules/money/cash-book.ts';
  import { sum } from '#rules/core/sums.ts';
  import { isPayee } from '#rules/money/deduction-categories.ts';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const cash_up = fetched(() => {
    // Money for an account or another night changes the box with no action of this tournament.
    session.track('GET /tournaments/{id}/cash-up');
    return tournament.read('GET /tournaments/{id}/cash-up');
  });

  const { money } = $derived(tournament.format);
  const { event } = $derived(tournament.view);
  // The view's money is the whole event's. Each day keeps its own rake, and the rest is settled on the final day.
  const rake_by_category = $derived(event ? [] : tournament.view.money.rake_by_category);
  const { deduction_list, overlay, added_money } = $derived(
    event?.part === 'flight' ? { deduction_list: [], overlay: 0, added_money: 0 } : tournament.view.money,
  );
  const deductions_due = $derived(tournament.view.payees.map(({ due }) => due));
</script>

<PageTitle title={t('money.cash_up.title')} back={pageOf(tournament.feed, '/financials')} />

{#if cash_up.value}
  {const { tills, accounts, missing_hitmen, bounty_chips, cash, ...totals } = $derived(cash_up.value)}
  <div class="columns" style:--column="340px">
    <div class="stack">
      <StatGrid
        title={t('money.cash_up.outstanding')}
        stats={[
          [t('money.cash_up.to_pay_out'), money(totals.owed_to_players + sum(deductions_due.filter((due) => due > 0)))],
          [
            t('money.cash_up.to_collect'),
            money(
              sum(accounts.map(({ due, advance }) => Math.max(0, -netOf(due) - advance))) -
                sum(deductions_due.filter((due) => due < 0)),
            ),
          ],
          [t('money.cash_up.still_to_win'), money(totals.still_to_win)],
          totals.tickets_won > 0 && [
            t('satellites.kept_for_tickets'),
            money(totals.tickets_won),
            totals.tickets_cashed > 0 ? t('satellites.of_which_cashed', { amount: money(totals.tickets_cashed) }) : '',
          ],
          totals.carried > 0 && [t('multi_day.money.carried_out'), money(totals.carried)],
          totals.carried < 0 && [t('multi_day.money.carried_in'), money(-totals.carried)],
          totals.rolled_over > 0 && [t('side_pots.cash_up.rolled_over'), money(totals.rolled_over)],
          totals.rolled_over < 0 && [t('side_pots.cash_up.rolled_in'), money(-totals.rolled_over)],
        ]}
      />
      {#if totals.carried !== 0}
        {const way = $derived(totals.carried > 0 ? 'set_aside' : 'bring_in')}
        <Notice
          tone="info"
          icon={PiggyBank}
          title={t(`multi_day.money.${way}`, { amount: money(Math.abs(totals.carried)) })}
          detail={t(`multi_day.money.${way}_hint`)}
        />
      {/if}
      {#if totals.rolled_over !== 0}
        {const way = $derived(totals.rolled_over > 0 ? 'set_aside' : 'bring_in')}
        <Notice
          tone="info"
          icon={PiggyBank}
          title={t(`side_pots.cash_up.${way}`, { amount: money(Math.abs(totals.rolled_over)) })}
          detail={t(`side_pots.cash_up.${way}_hint`)}
        />
      {/if}
      <WaitingDraws />
      {#each missing_hitmen as knockout (knockout.action_id + knockout.player_id)}
        <Notice
          tone="warning"
          icon={Crosshair}
          title={t('bounties.who_knocked_out', { name: tournament.floor.player(knockout.player_id)?.name ?? '' })}
          detail={knockout.is_sealed
            ? t('mystery.no_hitman')
            : t('bounties.no_hitman', { amount: money(knockout.head) })}
        >
          {#if tournament.may_act}<Button kind="solid" onclick={() => sheets.open(HitmenSheet, { knockout })}>
              {t('bounties.name_hitman')}
            </Button>{/if}
        </Notice>
      {/each}
      <section class="card stack" style:--gap="var(--space-1)">
        <h2 class="eyebrow">{t('money.cash_up.balances')}</h2>
        <PlayerBalances {accounts} />
      </section>
      <DeductionPayouts />
    </div>

    <div class="stack">
      <section class="card stack" aria-label={t('money.cash_box.title')}>
        <DeskFlows desk={cash_up.value} {money} />
        <!-- Where named tills took all the money, the night's box has nothing to count. -->
        {#if tills.length === 0 || cash.counted !== null || tills.some(({ till_id }) => till_id === tournament.id)}
          <CashBox {cash} carried_in={Math.max(0, -totals.carried)} />
        {/if}
      </section>
      {#if tills.length > 0}<TillsUsed tournament_id={tournament.id} {tills} format={tournament.format} />{/if}
      <section class="card">
        <h2 class="eyebrow">{t('money.cash_up.house')}</h2>
        <FigureList
          lines={[
            event !== null && [t('multi_day.money.own_rake'), money(event.takings.rake)],
            ...rake_by_category.map(({ category, amount }): [string, string] => [rakeName(category), money(amount)]),
            ...deduction_list
              .filter(({ category }) => !isPayee(category))
              .map(({ name, amount }): [string, string] => [name, money(amount)]),
            overlay > 0 && [t('money.cash_up.overlay'), money(-overlay)],
            added_money > 0 && [t('prizes.added_money'), money(-added_money)],
            [t('money.cash_up.house_keeps'), money(totals.house_keeps)],
            bounty_chips !== null && [
              t('money.cash_up.bounty_chips'),
              t('money.cash_up.bounty_chips_cashed', { cashed: bounty_chips.cashed, issued: bounty_chips.issued }),
            ],
          ]}
        />
      </section>
    </div>
  </div>
{:else}
  <Skeleton heights={[80, 240, 240]} />
{/if}
