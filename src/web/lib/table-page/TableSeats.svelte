<script lang="ts">
  import { t } from '#lib/text/table.ts';
  import type { TableView } from '#rules/views/table-links/table-view.ts';
  import type { SeatMark } from './seat-marks.ts';
  import { placeOf, rowCountOf } from './seat-places.ts';
  import type { Seat } from '#lib/table-page/state/table-controls.svelte.ts';
  import TableSeat from './TableSeat.svelte';

  interface Props {
    view: TableView;
    /** A tap on a seat says that the button is there. */
    asks_button: boolean;
    markOf: (seat: Seat) => SeatMark | undefined;
    /** Gives what a tap on the seat does now, if anything. */
    tapOf: (seat: Seat) => (() => void) | undefined;
  }

  let { view, asks_button, markOf, tapOf }: Props = $props();
</script>

<div class="seats" style:--rows={rowCountOf(view.seats.length)}>
  <div class="baize" aria-hidden="true"><span class="eyebrow">{t('table.dealer')}</span></div>
  {#each view.seats as seat (seat.seat)}
    <TableSeat
      {seat}
      place={placeOf(seat.seat, view.seats.length)}
      has_button={view.button === seat.seat}
      {asks_button}
      mark={markOf(seat)}
      ontap={tapOf(seat)}
    />
  {/each}
</div>

<style>
  /* The rows share the height that the page has left, and fewer seats have larger names. */
  .seats {
    position: relative;
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: max(32px, 100% - 20.4em);
    width: min(100%, 28em);
    margin-inline: auto;
    padding-block: 0.3em 1.2em;
    font-size: min(clamp(0.9375em, var(--screen) / var(--rows) / 12, 1.15em), 4.4vw);
  }
  .baize {
    position: absolute;
    inset: 0 10%;
    display: grid;
    place-items: end center;
    border: 0.5em solid var(--rail);
    border-radius: 99em;
    background: var(--baize);
    box-shadow: inset 0 0 2.5em rgb(0 0 0 / 0.3);
  }
  .eyebrow {
    color: var(--text);
    font-size: 0.7em;
  }
  @media (min-height: 46em) {
    .seats {
      padding-block: 1em 1.8em;
    }
    .baize {
      padding-bottom: 0.5em;
    }
  }
</style>
