<script lang="ts">
  import { t } from '#lib/text/tv.ts';
  import PagedList from '#lib/tv/lists/PagedList.svelte';
  import type { PublicView } from '#rules/views/tournament/public-view.ts';

  type Move = PublicView['seat_moves'][number];

  let { moves }: { moves: Move[] } = $props();

  /** A panel holds this many moves of two lines. More take one line each, so that a final table fits on one page. */
  const MAX_ON_TWO_LINES = 5;

  const shared_table = $derived(moves.every(({ table }) => table === moves[0]?.table) ? moves[0]?.table : undefined);
  const tableAndSeatOf = ({ table, seat }: Move): string => t('room.table_and_seat', { table, seat });
  const shortSeatOf = (move: Move): string => (shared_table ? t('tv.seat', { seat: move.seat }) : tableAndSeatOf(move));
</script>

{#if moves.length <= MAX_ON_TWO_LINES}
  <PagedList
    title={t('room.please_move')}
    width={44}
    height={12}
    size={4.3}
    textOf={(move: Move) => `${move.name}\n${tableAndSeatOf(move)}`}
    other_height={1.2}
    items={moves}
  >
    {#snippet children(move: Move)}
      <span class="move grow">
        <span class="clip-lines">{move.name}</span><strong class="toned clip">{tableAndSeatOf(move)}</strong>
      </span>
    {/snippet}
  </PagedList>
{:else}
  <PagedList
    title={shared_table ? t('tv.please_move_to', { table: shared_table }) : t('room.please_move')}
    width={40}
    height={5.2}
    textOf={(move: Move) => move.name + shortSeatOf(move)}
    other_width={1.9}
    items={moves}
  >
    {#snippet children(move: Move)}
      <span class="grow clip-lines">{move.name}</span>
      <strong class="seat toned clip-lines">{shortSeatOf(move)}</strong>
    {/snippet}
  </PagedList>
{/if}

<style>
  .move {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.2;
  }
  .seat {
    flex: none;
    max-width: 55%;
    text-align: right;
  }
</style>
