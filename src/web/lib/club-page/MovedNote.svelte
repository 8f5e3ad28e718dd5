<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import { t } from '#lib/text/club.ts';
  import type { Game } from '#rules/views/club-page/game.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { dateAt, longDate } from './game-text.ts';

  let { game, venue }: { game: Game; venue: PublicVenue } = $props();

  /** A game that kept its day is told from its old start by the time, and any other by the date. */
  function describe(from_ms: number, to_ms: number): string {
    const is_same_day = longDate(from_ms, venue) === longDate(to_ms, venue);
    const date = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    return t('game.moved_from', { start: dateAt(from_ms, venue, is_same_day ? { timeStyle: 'short' } : date) });
  }
</script>

{#if game.moved_from_ms !== null && game.starts_at_ms !== null}
  <p class="row small toned" data-tone="warning">
    <CalendarClock size={16} aria-hidden="true" />
    <strong>{describe(game.moved_from_ms, game.starts_at_ms)}</strong>
  </p>
{/if}
