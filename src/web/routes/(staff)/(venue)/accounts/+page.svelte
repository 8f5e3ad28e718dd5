<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import Gauge from '@lucide/svelte/icons/gauge';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Wallet from '@lucide/svelte/icons/wallet';
  import { snapshot } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { balanceLabel, type FormatMoney } from '#lib/accounts/account-text.ts';
  import CreditLimitSheet from '#lib/accounts/CreditLimitSheet.svelte';
  import SettleOldSheet from '#lib/accounts/SettleOldSheet.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Pager from '#lib/players/Pager.svelte';
  import TicketsLine from '#lib/tickets/TicketsLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import VirtualList from '#lib/ui/VirtualList.svelte';
  import { MAX_SEARCH_LENGTH } from '#rules/core/limits.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { AccountRow } from '#rules/views/accounts/account-view.ts';

  type List = 'balances' | 'winnings';

  const PAGE_SIZE = 100;

  const session = useSession();
  const sheets = useSheets();

  let list: List = $state('balances');
  let query = $state('');
  let offset = $state(0);
  const found = fetched(async () => {
    const asked = { list, q: query.slice(0, MAX_SEARCH_LENGTH), limit: PAGE_SIZE, offset };
    const reply = await session.watch('GET /accounts', { query: asked });
    return reply && { ...reply, asked };
  });
  const totals = $derived(found.value?.totals ?? []);
  const page = $derived(found.value?.asked.list === list ? found.value : undefined);
  const formats = $derived(
    new Map(totals.map(({ currency }) => [currency, moneyFormatter(currency, session.venue.locale)])),
  );
  const moneyIn = (currency: string): FormatMoney => formats.get(currency) ?? session.format.money;

  // Going back from a player's page returns to the same list and search.
  snapshot({
    capture: (): [List, string, number] => [list, query, offset],
    restore: (left: [List, string, number]): void => void ([list, query, offset] = left),
  });
</script>

<div class="narrow stack">
  <PageTitle title={t('accounts.title')} back={resolve('/(staff)/(venue)')} />
  {#each totals as { currency, owed, credit, unpaid_winnings } (currency)}
    <StatGrid
      title={t('accounts.totals_in', { currency })}
      stats={[
        list === 'balances' && [t('accounts.debts'), moneyIn(currency)(owed)],
        list === 'balances' && [t('accounts.credit'), moneyIn(currency)(credit)],
        list === 'winnings' && [t('accounts.unpaid_winnings'), moneyIn(currency)(unpaid_winnings)],
      ]}
    />
  {/each}
  {#if session.has_tickets}<TicketsLine />{/if}
  {#if session.may('admin')}
    <div class="row">
      <Button wide icon={Gauge} onclick={() => sheets.open(CreditLimitSheet, {})}>
        {session.credit_limit
          ? t('accounts.limit.of', { limit: session.format.money(session.credit_limit.amount) })
          : t('accounts.limit.title')}
      </Button>
      <Button wide icon={CheckCheck} onclick={() => sheets.open(SettleOldSheet, {})}>
        {t('accounts.settle_old.open')}
      </Button>
    </div>
  {/if}
  {#if list === 'winnings' || totals.some(({ unpaid_winnings }) => unpaid_winnings > 0)}
    <SegmentedControl
      label={t('accounts.title')}
      options={[
        ['balances', t('accounts.balances')],
        ['winnings', t('accounts.unpaid_winnings')],
      ]}
      bind:value={() => list, (chosen: List) => ([list, offset] = [chosen, 0])}
    />
  {/if}
  {#if !page}
    <Skeleton heights={[48, 240]} />
  {:else if page.items.length === 0 && page.asked.q === '' && page.asked.offset === 0}
    <EmptyState icon={Wallet} title={t(`accounts.none.${list}`)} detail={t(`accounts.none.${list}.hint`)} />
  {:else}
    {#if list === 'winnings'}<p class="small muted">{t('accounts.winnings_explained')}</p>{/if}
    <SearchBox
      label={t('ui.search_by_name')}
      bind:value={() => query, (text: string) => ([query, offset] = [text, 0])}
    />
    {#if page.items.length === 0}
      <EmptyState icon={SearchX} title={t('players.nobody_matches')} detail={t('lobby.try_fewer_letters')} />
    {:else}
      <div class="card list">
        <VirtualList
          label={t(list === 'balances' ? 'accounts.balances' : 'accounts.unpaid_winnings')}
          items={page.items}
          key={({ player_id, currency }: AccountRow) => `${player_id} ${currency}`}
        >
          {#snippet children(row)}
            <a href="{resolve('/(staff)/(venue)/players/[id]', { id: row.player_id })}?account={row.currency}">
              {#if row.oldest}
                <p class="grow">
                  <strong class="clip">{row.name}</strong>
                  <small class="small muted clip">
                    {[session.format.date(row.oldest.since_ms), row.oldest.tournament?.name]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </p>
              {:else}
                <strong class="grow clip-lines">{row.name}</strong>
              {/if}
              {#if list === 'winnings'}
                <span class="figures">{moneyIn(row.currency)(row.unpaid_winnings)}</span>
              {:else}
                <span class="figures toned" data-tone={row.balance < 0 ? 'warning' : 'accent'}>
                  {balanceLabel(row, moneyIn(row.currency))}
                </span>
              {/if}
            </a>
          {/snippet}
        </VirtualList>
      </div>
    {/if}
    <Pager size={PAGE_SIZE} has_more={page.has_more} bind:offset />
  {/if}
</div>

<style>
  .list {
    --row-height: 3.625rem;
    padding: 0;
    overflow: clip;
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding-inline: var(--space-4);
    box-shadow: 0 1px var(--line);
  }
  p {
    display: grid;
  }
  strong,
  span {
    font-weight: 600;
  }
  span {
    max-width: 55%;
    text-align: end;
  }
</style>
