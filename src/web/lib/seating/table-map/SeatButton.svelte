<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lock from '@lucide/svelte/icons/lock';
  import { pointsOnHead } from '#lib/leagues/league-night.ts';
  import { useShowPlayer } from '#lib/player-links/player-links.ts';
  import PenaltyBadge from '#lib/penalties/PenaltyBadge.svelte';
  import { countdownOf } from '#lib/penalties/penalty-countdowns.ts';
  import { t } from '#lib/text/staff.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { SeatTools } from './seat-tools.svelte.ts';

  interface Props {
    table: SeatedTable;
    seat: number;
    /** With no tools, the seat is only to look at. */
    tools?: SeatTools;
  }

  let { table, seat, tools }: Props = $props();

  const occupant = $derived(table.occupants[seat - 1]);
  const tournament = useTournament();
  const pending_note = $derived(tournament.pending.noteOf(occupant?.player_id));
  const is_blocked = $derived(table.blocked_seats.includes(seat));
  const can_tap = $derived(tools?.canTap(table, seat) ?? false);
  const drag = $derived(tools?.drag);
  const carried = $derived((drag?.held ?? drag?.offer)?.player);
  const is_dragged = $derived(Boolean(occupant) && occupant?.player_id === carried?.player_id);
  const offer = $derived(drag?.offerAt({ table_id: table.id, seat }));
  const question = $derived(offer && t(`seating.drag.tap_to.${offer.command}`));
  const is_available = $derived(!occupant && (can_tap || Boolean(drag?.changeAt(table, seat))));
  const drop = $derived(drag?.change?.table_id === table.id && drag.change.seat === seat ? drag.change.command : null);
  const points = $derived(pointsOnHead(tournament.view.league, occupant?.player_id));
  const showPlayer = useShowPlayer();
  /** For someone who can't move players, a tap on a seat leads straight to its player. */
  const shown_player = $derived(tools && !tournament.may_run ? occupant : null);
  const penalty_left = $derived(countdownOf(tournament, occupant?.player_id));
  const notes = $derived(
    [
      question,
      pending_note,
      penalty_left && t('penalties.left', { left: penalty_left }),
      points > 0 && t('points_bounty.on_head', { points }),
      occupant?.locked && t('seating.seat_locked'),
      table.button === seat && t('seating.seat_has_button'),
    ].filter(Boolean),
  );
</script>

<button
  type="button"
  class={{ empty: !occupant, available: is_available, dragged: is_dragged, pending: pending_note }}
  aria-label={[
    t('seating.seat_number', { seat }),
    occupant?.name ?? (is_blocked ? t('seating.seat_blocked') : t('seating.seat_empty')),
    ...notes,
  ].join(', ')}
  aria-pressed={occupant && tools && !shown_player ? occupant === tools.selected : undefined}
  data-tone={pending_note && 'warning'}
  data-table-id={tools && table.id}
  data-seat={seat}
  disabled={!can_tap && !shown_player}
  onclick={() => (shown_player ? showPlayer(shown_player.player_id) : tools?.tap(table, seat))}
>
  <span class="number figures">
    {#if is_blocked}<Ban size={16} aria-hidden="true" />{:else}{seat}{/if}
    {#if pending_note}<Hourglass size={11} color="var(--tone)" aria-hidden="true" />{/if}
    {#if points > 0}<Crosshair size={13} color="var(--accent)" aria-hidden="true" />{/if}
    {#if occupant?.locked}<Lock size={11} aria-hidden="true" />{/if}
  </span>
  {#if occupant}<span class="name clip-lines">{occupant.name}</span>{/if}
  {#if drop}<span class="drop">{t(`seating.drag.on_seat.${drop}`)}</span>{/if}
  {#if question}
    <span class="drop question">
      {question}{#if occupant}<span class="name clip">{occupant.name}</span>{/if}
    </span>
  {/if}
  {#if occupant && penalty_left}<PenaltyBadge player_id={occupant.player_id} />{/if}
  {#if table.button === seat}<span class="dealer"></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    width: 100%;
    height: 52px;
    padding-inline: 3px;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 2px 6px rgb(0 0 0 / 0.3);
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: center;
  }
  /* A touch stays with the element that it began on, so that must be one which no update removes during a drag. */
  button > :global(*) {
    pointer-events: none;
  }
  .number {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 700;
  }
  .name {
    font-weight: 600;
  }
  .pending {
    box-shadow: inset 0 0 0 2px var(--tone);
  }
  .empty {
    justify-items: center;
    background: none;
    box-shadow: none;
  }
  .empty .number {
    width: 32px;
    height: 32px;
    border: 1px dashed var(--edge);
    border-radius: 50%;
    background: var(--card);
  }
  .available .number {
    width: 44px;
    height: 44px;
    border: 2px solid var(--accent);
    color: var(--accent);
    font-size: 1rem;
  }
  [aria-pressed='true'] {
    background: var(--accent);
  }
  [aria-pressed='true'] :is(.number, .name) {
    color: var(--on-colour);
  }
  .dragged {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
    background: var(--card);
    box-shadow: none;
    color: var(--muted);
  }
  /* This reaches beyond the seat, so that it shows around a fingertip. */
  .drop {
    position: absolute;
    z-index: 1;
    inset: -4px;
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-colour);
    font-size: 0.875rem;
    font-weight: 700;
  }
  .question {
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: stretch;
    padding-inline: 3px;
    font-size: 0.75rem;
  }
  /* The dealer's button is white in both themes, as the real one is. */
  .dealer::after {
    content: 'D';
    position: absolute;
    top: -7px;
    right: -1px;
    width: 22px;
    border-radius: 50%;
    background: white;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.6);
    color: black;
    font-weight: 800;
    line-height: 22px;
  }
</style>
