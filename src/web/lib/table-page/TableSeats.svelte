<script lang="ts">
  import { t } from '#lib/text/table.ts';
  import type { TableView } from '#rules/views/table-links/table-view.ts';
  import type { SeatMark } from './seat-marks.ts';
  import { placeOf, rowCountOf } from './seat-places.ts';
  import type { Seat } from './table-controls.svelte.ts';
  import TableSeat from './TableSeat.svelte';

  interface Props {
    view: TableView;
    markOf: (seat: Seat) => SeatMark | undefined;
    /** Gives what a tap on the seat does now, if anything. */
    tapOf: (seat: Seat) => (() => void) | undefined;
  }

  let { view, markOf, tapOf }: Props = $props();
</script>

<div class="seats" style:--rows={rowCountOf(view.seats.length)}>
  <div class="baize" aria-hidden="true"><span class="eyebrow">{t('table.dealer')}</span></div>
  {#each view.seats as seat (seat.seat)}
    <TableSeat
      {seat}
      place={placeOf(seat.seat, view.seats.length)}
      has_button={view.button === seat.seat}
      mark={markOf(seat)}
      ontap={tapOf(seat)}
    />
  {/each}
</div>

<style>
  /* A row's height follows the screen and nothing else, so that no seat moves while a report is put together. */
  .seats {
    --aisle: max(32px, 15%);
    --row: clamp(52px, (100vh - var(--around-seats)) / var(--rows) - 0.8em, 5.5em);
    position: relative;
    display: grid;
    grid-auto-rows: minmax(var(--row), auto);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8em var(--aisle);
    padding-block: 1.4em 2.6em;
    font-size: min(0.9375em, 4.3vw);
  }
  .baize {
    position: absolute;
    inset: 0 13%;
    display: grid;
    place-items: end center;
    padding-bottom: 0.45em;
    border: 0.6em solid var(--rail);
    border-radius: 9em;
    background: var(--baize);
    box-shadow: inset 0 0 2.5em rgb(0 0 0 / 0.3);
  }
  .eyebrow {
    color: var(--text);
    font-size: 0.7em;
  }
</style>
