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
    --aisle: max(32px, 100% - 20.4em);
    --row: clamp(56px, (var(--screen) - var(--around-seats)) / var(--rows), 7em);
    position: relative;
    display: grid;
    grid-auto-rows: minmax(var(--row), auto);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    column-gap: var(--aisle);
    width: min(100%, 28em);
    margin-inline: auto;
    padding-block: 1.4em 2.4em;
    font-size: min(0.9375em, 4.3vw);
  }
  .baize {
    position: absolute;
    inset: 0 10%;
    display: grid;
    place-items: end center;
    padding-bottom: 0.6em;
    border: 0.6em solid var(--rail);
    border-radius: 99em;
    background: var(--baize);
    box-shadow: inset 0 0 2.5em rgb(0 0 0 / 0.3);
  }
  .eyebrow {
    color: var(--text);
    font-size: 0.7em;
  }
  @media (max-height: 40em) {
    .seats {
      padding-block: 0.3em 1.8em;
    }
    .baize {
      padding-bottom: 0.2em;
    }
  }
</style>
