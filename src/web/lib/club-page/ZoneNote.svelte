<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { t } from '#lib/text/club.ts';
  import type { Game } from '#rules/views/club-page/game.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { isInAnotherZone } from './game-text.ts';

  let { games, venue }: { games: readonly Pick<Game, 'starts_at_ms'>[]; venue: PublicVenue } = $props();
</script>

{#if isInAnotherZone(games, venue)}
  <p class="row small muted">
    <Globe size={16} aria-hidden="true" />
    {t('game.times_are_the_venues', { zone: venue.time_zone.replaceAll('_', ' ') })}
  </p>
{/if}
