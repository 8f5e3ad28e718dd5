<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Ticket from '@lucide/svelte/icons/ticket';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import Pager from '#lib/players/Pager.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TicketList from '#lib/tickets/TicketList.svelte';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import ExportSheet from '#lib/ui/sheets/ExportSheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { MAX_SEARCH_LENGTH } from '#rules/core/limits.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';

  type List = 'unspent' | 'used';

  const PAGE_SIZE = 50;

  const session = useSession();
  const sheets = useSheets();

  let list: List = $state('unspent');
  let query = $state('');
  let offset = $state(0);
  const found = fetched(() =>
    session.watch('GET /tickets', { query: { list, q: query.slice(0, MAX_SEARCH_LENGTH), limit: PAGE_SIZE, offset } }),
  );
</script>

<div class="narrow stack">
  <PageTitle title={t('tickets.title')} back={resolve('/(staff)/(venue)')}>
    {#if session.may('floor')}
      <Button
        icon={Download}
        label={t('tickets.export')}
        onclick={() => sheets.open(ExportSheet, { title: t('tickets.export'), path: '/tickets/export' })}
      />
    {/if}
  </PageTitle>
  {#each found.value?.totals ?? [] as { currency, count, amount } (currency)}
    <StatGrid
      title={t('accounts.totals_in', { currency })}
      stats={[
        [t('report.balance.tickets'), session.format.number(count)],
        [t('tickets.worth'), moneyFormatter(currency, session.venue.locale)(amount)],
      ]}
    />
  {/each}
  <SegmentedControl
    label={t('tickets.title')}
    options={[
      ['unspent', t('tickets.list.unspent')],
      ['used', t('tickets.list.used')],
    ]}
    bind:value={() => list, (chosen: List) => ([list, offset] = [chosen, 0])}
  />
  <SearchBox label={t('ui.search_by_name')} bind:value={() => query, (text: string) => ([query, offset] = [text, 0])} />
  {#if !found.value}
    <Skeleton heights={[240]} />
  {:else if found.value.items.length === 0}
    <EmptyState icon={Ticket} title={t('tickets.none')} detail={t('tickets.none.hint')} />
  {:else}
    <TicketList tickets={found.value.items} />
  {/if}
  <Pager size={PAGE_SIZE} has_more={found.value?.has_more ?? false} bind:offset />
</div>
