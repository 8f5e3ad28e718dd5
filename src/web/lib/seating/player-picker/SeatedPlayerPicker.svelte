<script lang="ts">
  import { untrack } from 'svelte';
  import { afterPaint } from '#lib/after-paint.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import { steadyList } from '#lib/ui/steady-list.ts';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import PlayersByTable from './PlayersByTable.svelte';
  import { fitsTwoScreens, tablesInPlay } from './small-field.ts';

  interface Props {
    /** In a large field, this is the table whose players are listed. */
    table_id: string | null;
    /** These players have been picked already. */
    except: string[];
    onpick: (player: PlayerRow) => void;
  }

  let { table_id = $bindable(), except, onpick }: Props = $props();

  const MAX_FOUND = 30;
  const SCREENFUL = 20;

  const tournament = useTournament();
  let query = $state('');
  // A hundred tables take a slow phone too long to draw before it answers the tap.
  let most_tables = $state(SCREENFUL);
  $effect(() => afterPaint(() => (most_tables = Infinity)));

  const { pending, floor } = $derived(tournament);
  const in_play = $derived(tablesInPlay(floor));
  const seated = $derived([...in_play.flatMap(({ players }) => players), ...pending.unseated]);

  // These lists are each made once, by the TD's own tap or key, so that another device's action moves nothing in them.
  const small_field = untrack(() => {
    // Another bust on the same hand is most likely at the same table.
    const first = floor.table(pending.player(except[0])?.table_id);
    return fitsTwoScreens(in_play) ? in_play.toSorted((a, b) => Number(b === first) - Number(a === first)) : null;
  });
  const table = $derived(table_id === null ? undefined : untrack(() => floor.table(table_id)));
  const found = $derived(query ? untrack(() => search(query)) : []);
  const tables = $derived.by(
    steadyList(
      () => in_play,
      ({ id }) => id,
    ),
  );

  function canPick({ player_id }: PlayerRow): boolean {
    return !except.includes(player_id) && pending.player(player_id)?.status === 'active';
  }

  function search(text: string): PlayerRow[] {
    const matches = nameFilter(text);
    const by_id = new Map(seated.filter((row) => matches(row.name) && canPick(row)).map((row) => [row.player_id, row]));
    return [...by_id.values()].slice(0, MAX_FOUND);
  }

  function currentRowOf(listed: PlayerRow): PlayerRow {
    return pending.player(listed.player_id) ?? listed;
  }

  function pickFirst(): void {
    const [first] = found;
    if (first && canPick(first)) onpick(currentRowOf(first));
  }
</script>

<!-- Finds a seated player by name. A large field goes by table and seat, the way a dealer calls them. -->
<SearchBox label={t('ui.search_by_name')} onenter={pickFirst} bind:value={query} />

{#if query}
  <ChoiceGroup label={found.length > 0 ? t('seating.players') : t('seating.nobody_seated_matches')} across={1}>
    {#each found.map(currentRowOf) as player (player.player_id)}
      <Choice
        title={player.name}
        detail={pending.noteOf(player.player_id) ?? describeStatus(player, floor)}
        disabled={!canPick(player)}
        onclick={() => onpick(player)}
      />
    {/each}
  </ChoiceGroup>
{:else if table}
  {const present = $derived(seated.filter((row) => row.table_id === table_id || row.table_id === null))}
  <PlayersByTable tables={[table]} {present} {canPick} {onpick} />
{:else if small_field}
  <PlayersByTable tables={small_field} present={seated} {canPick} {onpick} />
{:else}
  <ChoiceGroup label={t('seating.table')}>
    {#each tables.slice(0, most_tables) as { id, name } (id)}
      {const count = $derived(floor.table(id)?.players.length ?? 0)}
      <Choice
        title={name}
        detail={t('entries.player_count', { count })}
        disabled={count === 0}
        onclick={() => (table_id = id)}
      />
    {/each}
  </ChoiceGroup>
  <PlayersByTable tables={[]} present={pending.unseated} {canPick} {onpick} />
{/if}
