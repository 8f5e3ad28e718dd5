<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import type { CountDrafts } from './count-drafts.svelte.ts';
  import TableCounts from './TableCounts.svelte';

  let { drafts }: { drafts: CountDrafts } = $props();

  /** Only this many tables have fields at once, so that 300 tables are as quick as three. */
  const TABLES_A_PAGE = 12;
  const MOST_TABLES_UNSEARCHED = 3;

  const tournament = useTournament();

  let search = $state('');
  let wanted_page = $state(0);
  const in_use = $derived(tournament.floor.tables.filter(({ players }) => players.length > 0));
  const found = $derived.by(() => {
    if (!search.trim()) return in_use;
    const matches = nameFilter(search);
    return in_use.filter(({ name, players }) => matches(name) || players.some((player) => matches(player.name)));
  });
  const pages = $derived(
    Array.from({ length: Math.ceil(found.length / TABLES_A_PAGE) }, (_, index) =>
      found.slice(index * TABLES_A_PAGE, (index + 1) * TABLES_A_PAGE),
    ),
  );
  const page = $derived(Math.max(0, Math.min(wanted_page, pages.length - 1)));

  /** Turns to a player's table, and puts the focus in their field. */
  export function goTo({ player_id, table_id }: PlayerRow): void {
    if (!found.some(({ id }) => id === table_id)) search = '';
    wanted_page = Math.floor(found.findIndex(({ id }) => id === table_id) / TABLES_A_PAGE);
    drafts.focus(player_id);
  }

  function moveOnFrom(table: SeatedTable): void {
    const next = found[found.indexOf(table) + 1]?.players[0];
    // Leaving the field saves it, and it may be on a page that is about to go.
    (document.activeElement as HTMLElement).blur();
    if (next) goTo(next);
    else scrollTo({ top: 0 });
  }

  function titleOfPage(tables: SeatedTable[]): string {
    const [first, last] = [tables[0]?.name ?? '', tables.at(-1)?.name ?? ''];
    return tables.length > 1 ? t('counts.table_range', { first, last }) : first;
  }
</script>

{#if in_use.length > MOST_TABLES_UNSEARCHED}
  <div class="columns finder" style:--column="240px">
    <SearchBox label={t('counts.find')} bind:value={search} />
    {#if pages.length > 1}
      <SelectField
        label={t('seating.tables')}
        options={pages.map((tables, index) => [index, titleOfPage(tables)] as const)}
        bind:value={() => page, (index) => (wanted_page = index)}
      />
    {/if}
  </div>
{/if}
<div class="tables">
  {#each pages[page] ?? [] as table (table.id)}
    {const counts = $derived(table.players.flatMap((player) => drafts.countOf(player) ?? []))}
    <section class="card" aria-label={table.name}>
      <div class="row">
        <h2 class="grow clip">{table.name}</h2>
        {#if counts.length > 0}<span class="small muted figures">{tournament.format.number(sum(counts))}</span>{/if}
        <span class="badge figures" data-tone={counts.length === table.players.length ? 'accent' : 'quiet'}>
          {t('counts.of_players', { counted: counts.length, players: table.players.length })}
        </span>
      </div>
      <TableCounts {table} {drafts} ondone={() => moveOnFrom(table)} />
    </section>
  {:else}
    <p class="muted">{search ? t('counts.nothing_found') : t('counts.nobody_seated')}</p>
  {/each}
</div>

<style>
  .finder {
    align-items: end;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  section {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  h2 {
    font-size: inherit;
  }
  section > .row {
    padding-bottom: var(--space-2);
  }
</style>
