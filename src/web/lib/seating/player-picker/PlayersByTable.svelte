<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import { steadyList } from '#lib/ui/steady-list.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  interface Props {
    /** These are the tables as they stood when the list opened. */
    tables: SeatedTable[];
    /** These players belong in the list now. Any who were not at those tables are added at its end. */
    present: PlayerRow[];
    canPick: (player: PlayerRow) => boolean;
    onpick: (player: PlayerRow) => void;
  }

  let { tables, present, canPick, onpick }: Props = $props();

  const tournament = useTournament();
  const { pending, floor } = $derived(tournament);
  const listed_ids = $derived(new Set(tables.flatMap(({ players }) => players.map(({ player_id }) => player_id))));
  const arrivals = $derived.by(
    steadyList(
      () => present.filter(({ player_id }) => !listed_ids.has(player_id)),
      ({ player_id }) => player_id,
    ),
  );

  /** Says what has become of a player who may no longer be where they are listed. */
  function newsOf({ player_id, table_id, seat }: PlayerRow): string | undefined {
    const now = pending.player(player_id);
    const note = pending.noteOf(player_id);
    if (note) return note;
    if (now?.status !== 'active') return now?.status === 'waiting' ? t('entries.waiting') : t('entries.out');
    const is_in_place = listed_ids.has(player_id) && now.table_id === table_id && now.seat === seat;
    return is_in_place ? undefined : floor.seatOf(now);
  }
</script>

{#snippet choice(listed: PlayerRow, seat?: number | null)}
  {const player = $derived(pending.player(listed.player_id) ?? listed)}
  {const news = $derived(newsOf(listed))}
  <div>
    <Choice mark={seat ?? undefined} title={listed.name} disabled={!canPick(player)} onclick={() => onpick(player)}>
      {#if news}<span class="news badge" data-tone="warning"><span class="clip">{news}</span></span>{/if}
    </Choice>
  </div>
{/snippet}

<!-- Each name keeps its place whatever another device does, so a tap never lands on the wrong player. -->
{#each tables as { id, name, players } (id)}
  <ChoiceGroup label={name}>
    {#each players as player (player.player_id)}{@render choice(player, player.seat)}{/each}
  </ChoiceGroup>
{/each}
{#if arrivals.length > 0}
  <ChoiceGroup label={t('seating.just_arrived')}>
    {#each arrivals as player (player.player_id)}{@render choice(player)}{/each}
  </ChoiceGroup>
{/if}

<style>
  div > :global(button) {
    position: relative;
  }
  /* The news sits on the button's edge, since a line inside it could make the row taller. */
  .news {
    position: absolute;
    top: -2px;
    right: var(--space-2);
    max-width: calc(100% - 2 * var(--space-2));
    padding-block: 0;
    line-height: 1.2;
  }
</style>
