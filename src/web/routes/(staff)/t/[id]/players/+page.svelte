<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import SearchX from '@lucide/svelte/icons/search-x';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import PlayerSheet from '#lib/entries/PlayerSheet.svelte';
  import BuyInSheet from '#lib/entries/buy-ins/BuyInSheet.svelte';
  import PlayerLine from '#lib/entries/PlayerLine.svelte';
  import { comparisonFor, type SortColumn } from '#lib/entries/player-sorting.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import VirtualList from '#lib/ui/VirtualList.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import { scannedPlayerId } from '#rules/players/player-card.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  const COLUMNS: SortColumn[] = ['name', 'seat', 'played', 'net', 'place'];

  const tournament = useTournament();
  const sheets = useSheets();

  let query = $state('');
  let showing: 'all' | 'in' | 'out' = $state('all');
  let column: SortColumn = $state('place');
  let is_reversed = $state(false);

  const { view } = $derived(tournament);
  const rows = $derived.by(() => {
    const matches = nameFilter(query);
    const shown = [...tournament.pending.newcomers, ...tournament.by_name.rows].filter(
      ({ name, status }) => showing !== (status === 'busted' ? 'in' : 'out') && matches(name),
    );
    shown.sort(comparisonFor(column, tournament));
    return is_reversed ? shown.reverse() : shown;
  });

  function openBuyIn(player_id: string | null | undefined): void {
    if (!player_id || !tournament.may_sell) return;
    query = '';
    sheets.open(BuyInSheet, { player_id });
  }

  onMount(() => {
    const { buy_in_id, shown_player_id } = page.state;
    openBuyIn(buy_in_id);
    if (shown_player_id) sheets.open(PlayerSheet, { player_id: shown_player_id });
  });

  function sortBy(next: SortColumn): void {
    is_reversed = next === column && !is_reversed;
    column = next;
  }
</script>

<PageTitle title={t('shell.tab.players')} unseen />

{#if view.players.length + tournament.pending.newcomers.length === 0}
  <EmptyState icon={UserPlus} title={t('entries.none_yet')} detail={t('entries.none_yet_hint')}>
    {#if tournament.may_buy_in}<Button kind="solid" onclick={() => sheets.open(BuyInSheet, {})}>
        {t('shell.buy_in')}
      </Button>{/if}
  </EmptyState>
{:else}
  <div class="columns" style:--column="280px">
    <SearchBox
      label={t('entries.search_players')}
      scans
      onenter={() => openBuyIn(scannedPlayerId(query))}
      bind:value={query}
    />
    <SegmentedControl
      label={t('entries.show')}
      options={[
        ['all', t('entries.show_all', { count: view.players.length })],
        ['in', t('entries.show_in', { count: view.players_left })],
        ['out', t('entries.show_out', { count: view.field_size - view.players_left })],
      ]}
      bind:value={showing}
    />
  </div>

  <div class="card list">
    <div class="head player-columns">
      {#each COLUMNS as each (each)}
        {const heading = $derived(t(`entries.column.${each}`))}
        {const Arrow = $derived(is_reversed ? ArrowUp : ArrowDown)}
        <button
          type="button"
          class={['row eyebrow', { net: each === 'net' || each === 'played' }]}
          aria-label={t('entries.sort_by', { column: heading })}
          aria-pressed={each === column}
          onclick={() => sortBy(each)}
        >
          {heading}
          {#if each === column}<Arrow size={14} aria-hidden="true" />{/if}
        </button>
      {/each}
    </div>
    <VirtualList label={t('shell.tab.players')} items={rows} key={({ player_id }: PlayerRow) => player_id}>
      {#snippet children(player)}<PlayerLine {player} />{/snippet}
    </VirtualList>
    {#if rows.length === 0}<EmptyState
        icon={SearchX}
        title={t('entries.nobody_matches')}
        detail={t('entries.nobody_matches_hint')}
      />{/if}
  </div>
{/if}

<style>
  .list {
    --row-height: 3.625rem;
    padding: 0;
    overflow: clip;
  }
  .list :global(.player-columns) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4rem 4.5rem;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-4);
  }
  /* A phone has no room for the time played and the net, which are a tap away. */
  .list :global(.net) {
    display: none;
    justify-content: end;
  }
  @media (min-width: 44em) {
    .list :global(.player-columns) {
      grid-template-columns: minmax(0, 1fr) 7.5rem repeat(3, 6.5rem);
    }
    .list :global(.net) {
      display: flex;
    }
  }
  /* With large text the name has a line to itself, above the seat and the place. */
  @media (max-width: 19em) {
    .list {
      --row-height: 5.5rem;
    }
    .list :global(.player-columns) {
      grid-template-columns: minmax(0, 1fr) auto;
      align-content: center;
      row-gap: 0;
    }
    .list :global(li .player-columns > :first-child) {
      grid-column: 1 / -1;
    }
    .list .head {
      display: flex;
      justify-content: space-between;
    }
  }
  .head {
    position: sticky;
    z-index: 1;
    top: var(--header-height);
    background: var(--card);
    box-shadow: 0 1px var(--line);
  }
  .head button {
    gap: var(--space-1);
    height: var(--target);
  }
  .head button:last-child {
    justify-content: end;
  }
  [aria-pressed='true'] {
    color: var(--accent);
  }
</style>
