<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import ReadOutList from '#lib/ui/ReadOutList.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import type { ReadOut } from '#rules/commands/seating/read-out.ts';
  import { readOutTitle } from './read-out-title.ts';

  interface Props {
    read_out: ReadOut;
    /** This starts the clock. It is given when the TD came to the draw by tapping Start. */
    start?: () => Promise<unknown>;
  }

  let { read_out, start }: Props = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const toasts = useToasts();

  // The seats on a list that has been undone are wrong, whichever device undid it, so it must not be read out.
  const standing = fetched(() => tournament.read('GET /tournaments/{id}/read-outs'));
  let is_undoing = false;
  $effect(() => {
    if (standing.value?.items.some(({ action_id }) => action_id === read_out.action_id) ?? true) return;
    sheets.close();
    if (!is_undoing) toasts.show('warning', t('seating.read_out.undone'));
  });

  async function undo(): Promise<void> {
    is_undoing = true;
    await sheets.closeAfter(tournament.undo(read_out.action_id));
    is_undoing = false;
  }

  // A final table is called seat by seat. Any other list is read round each table that the players are leaving.
  const is_final = $derived(read_out.kind === 'final_table');
  const groups = $derived(
    is_final
      ? Map.groupBy(
          read_out.moves.toSorted((a, b) => a.to.seat - b.to.seat),
          ({ to }) => to.table_id,
        )
      : Map.groupBy(read_out.moves, ({ from }) => from.table_id),
  );

  function note({ player_id, from, to, waits_a_hand }: ReadOut['moves'][number]): string {
    const has_button = read_out.buttons.some(({ table_id, seat }) => table_id === to.table_id && seat === to.seat);
    const stays = from.table_id === to.table_id && from.seat === to.seat;
    const partners = read_out.pairs_joined
      .filter((pair) => pair.includes(player_id))
      .flat()
      .flatMap((id) => (id === player_id ? [] : (tournament.floor.player(id)?.name ?? [])));
    return [
      read_out.locked_ids.includes(player_id) && t('seating.read_out.locked'),
      partners.length > 0 && t('seating.read_out.joins', { names: partners }),
      stays && t('seating.read_out.stays'),
      has_button && t('seating.read_out.has_button'),
      waits_a_hand && t('seating.read_out.waits'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Sheet title={readOutTitle(read_out, tournament.floor)}>
  {#each groups as [table_id, moves] (table_id)}
    {const table = $derived(tournament.floor.tableName(table_id))}
    <ReadOutList
      title={is_final ? t('seating.read_out.at_table', { table }) : t('seating.read_out.from_table', { table })}
      label={t('seating.read_out.new_seats')}
    >
      {#each moves as move (move.player_id)}
        <li>
          {#if !is_final}<span class="muted figures">{move.from.seat}</span>{/if}
          <PlayerLink to={move.player_id} class="grow">
            <strong class="wrap">{tournament.floor.player(move.player_id)?.name}</strong>
            <span class="small toned" data-tone="warning">{note(move)}</span>
          </PlayerLink>
          <strong class="toned figures">
            {is_final ? t('seating.seat_number', { seat: move.to.seat }) : tournament.floor.seatOf(move.to)}
          </strong>
        </li>
      {/each}
    </ReadOutList>
  {/each}
  {#if read_out.kind === 'break'}
    <p class="small muted">
      {t('seating.read_out.who_waits')}
    </p>
  {/if}
  {#snippet footer()}
    {#if tournament.may_run}<Button icon={Undo2} onclick={undo}>
        {t('ui.undo')}
      </Button>{/if}
    {#if start && tournament.view.status === 'registering'}
      <Button kind="solid" wide onclick={() => sheets.closeAfter(start())}>{t('seating.read_out.start')}</Button>
    {:else}
      <Button kind="solid" wide onclick={() => sheets.close()}>{t('ui.done')}</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  li > :global(.grow) {
    line-height: 1.2;
  }
</style>
