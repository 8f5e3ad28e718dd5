<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { t } from '#lib/text/table.ts';
  import type { SeatMark } from './seat-marks.ts';
  import type { SeatPlace } from './seat-places.ts';
  import type { Seat } from '#lib/table-page/state/table-controls.svelte.ts';

  interface Props {
    seat: Seat;
    place: SeatPlace;
    has_button: boolean;
    /** The seat looks like a place to put the button, so that nobody taps it for a bust out of habit. */
    asks_button: boolean;
    mark?: SeatMark;
    /** With nothing to do on a tap, the seat is only to look at. */
    ontap?: () => void;
  }

  let { seat, place, has_button, asks_button, mark, ontap }: Props = $props();

  const { player, is_blocked } = $derived(seat);
  const takes_button = $derived(asks_button && !is_blocked);
  const occupant = $derived(player?.name ?? t(is_blocked ? 'table.seat_blocked' : 'table.seat_empty'));
  const label = $derived(
    [t('phone.seat', { seat: seat.seat }), occupant, mark?.text, has_button && t('table.has_button')]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div class={place.side} style:grid-row={place.row} data-tone={mark?.tone}>
  <button
    type="button"
    class={{ empty: !player, marked: mark, chosen: mark?.is_chosen, takes_button }}
    aria-label={label}
    disabled={!ontap}
    onclick={ontap}
  >
    <span class="number figures">
      {#if is_blocked}<Ban size={16} aria-hidden="true" />{:else if takes_button}{t(
          'table.button_letter',
        )}{:else}{seat.seat}{/if}
    </span>
    <span class="name clip-lines">{occupant}</span>
  </button>
  {#if mark}<span class="mark" aria-hidden="true">{mark.text}</span>{/if}
  {#if has_button && !asks_button}<span class="dealer" aria-hidden="true">{t('table.button_letter')}</span>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-self: center;
    height: min(84%, 5.5em);
    min-height: var(--target);
    margin-block: 2px;
  }
  .left {
    grid-column: 1;
  }
  .right {
    grid-column: 2;
  }
  .far {
    grid-column: 1 / -1;
    justify-self: center;
    width: min((100% - 32px) / 2, 10.2em);
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.4em;
    padding: var(--space-1) 0.3em var(--space-1) 0.5em;
    border-radius: 1em;
    background: var(--raised);
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.35);
  }
  .number {
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: var(--card);
    font-weight: 750;
  }
  .name {
    --lines: 2;
    font-weight: 600;
    line-height: 1.15;
  }
  .empty {
    border: 1px dashed var(--edge);
    background: var(--card);
    box-shadow: none;
    color: var(--muted);
  }
  .empty .name {
    font-weight: 400;
  }
  .takes_button {
    border: 2px dashed var(--text);
  }
  .takes_button .number {
    background: white;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.6);
    color: black;
  }
  .marked {
    outline: 2px solid var(--tone);
    outline-offset: -2px;
  }
  .chosen {
    background: var(--tone);
    color: var(--on-colour);
  }
  .chosen .number {
    color: var(--tone);
  }
  .marked:focus-visible {
    outline-color: var(--accent);
    outline-offset: 2px;
  }
  .mark {
    position: absolute;
    top: -0.85em;
    right: 1em;
    padding: 0 0.6em;
    border: 1px solid var(--tone);
    border-radius: 1em;
    background: var(--card);
    color: var(--tone);
    font-size: 0.75em;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  /* The button lies on the felt in front of its seat. It is white in both themes, as the real one is. */
  .dealer {
    position: absolute;
    top: calc(50% - 0.9em);
    left: calc(100% + 2px);
    width: 1.8em;
    border-radius: 50%;
    background: white;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.6);
    color: black;
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1.8;
    text-align: center;
    pointer-events: none;
  }
  .right .dealer {
    left: calc(-1.8em - 2px);
  }
  .far .dealer {
    top: calc(100% - 0.6em);
    left: calc(50% - 0.9em);
  }
</style>
