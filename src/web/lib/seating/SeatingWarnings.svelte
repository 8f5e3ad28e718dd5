<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { goto } from '$app/navigation';
  import PlayerNames from '#lib/player-links/PlayerNames.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { TableClash } from '#rules/views/seating/table-clashes.ts';

  const MAX_NAMED = 6;

  const tournament = useTournament();
  const { dismissed } = useDevice();
  const nameOf = (id: string): string => tournament.floor.player(id)?.name ?? '';

  const { clashes } = $derived(tournament.room);
  // Each table and player is dismissed by itself, so the card comes back for a new one, and not when one drops out.
  const clash_ids = $derived(
    clashes.flatMap(({ tournament_id, table_ids, player_ids }) =>
      [...table_ids, ...player_ids].map((id) => `${tournament.view.id}/${tournament_id}/${id}`),
    ),
  );
  const has_clash = $derived(clash_ids.some((id) => !dismissed.has(id)));

  function namesShared({ table_ids, player_ids }: TableClash): string[] {
    const names = [...table_ids.map((id) => tournament.floor.tableName(id)), ...player_ids.map(nameOf)];
    const most = Math.ceil(MAX_NAMED / clashes.length);
    return names.length > most
      ? [...names.slice(0, most), t('seating.clash.more', { count: names.length - most })]
      : names;
  }

  function titleOf({ tournament_id, tournament_name, table_ids }: TableClash): string {
    if (table_ids.length > 0) return t('seating.clash.one', { tournament: tournament_name });
    const flight = tournament.view.event?.flights.find(({ id }) => id === tournament_id);
    return t('seating.clash.playing', { tournament: flight?.name ?? tournament_name, is_flight: flight !== undefined });
  }

  function showPlayers({ player_ids: [first, second] }: TableClash): Promise<void> {
    return goto(pageOf(tournament.view, '/players'), { state: { shown_player_id: second ? undefined : first } });
  }

  function describeClash(clash: TableClash): string {
    return t('seating.clash.with_tournament', { tournament: clash.tournament_name, names: namesShared(clash) });
  }
</script>

{#if has_clash || tournament.view.seated_together.length > 0}
  <div class="warnings stack">
    {#if has_clash}
      {const only = $derived(clashes.length === 1 ? clashes[0] : undefined)}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={only ? titleOf(only) : t('seating.clash.several', { count: clashes.length })}
        detail={only ? t('bare_value', { value: namesShared(only) }) : clashes.map(describeClash).join(' ')}
      >
        {#if only?.table_ids.length === 0}
          <Button onclick={() => showPlayers(only)}>
            {t('seating.clash.open', { count: only.player_ids.length })}
          </Button>
        {/if}
        <Button kind="bare" icon={X} label={t('seating.clash.hide')} onclick={() => dismissed.add(clash_ids)} />
      </Notice>
    {/if}
    {#each tournament.view.seated_together.slice(0, MAX_NAMED) as pair (pair.join())}
      <Notice
        tone="quiet"
        icon={TriangleAlert}
        title={t('seating.apart.seated_together', { names: pair.map(nameOf) })}
        detail={t('seating.apart.marked')}
      >
        <PlayerNames players={pair.map((player_id) => ({ player_id, name: nameOf(player_id) }))} />
      </Notice>
    {/each}
  </div>
{/if}

<style>
  /* Unlike the tasks, the warnings can wait, so on Overview they go below the clock. */
  .warnings {
    order: 1;
  }
</style>
