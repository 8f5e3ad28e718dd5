<script lang="ts">
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { dateAt, longDate } from './game-text.ts';

  let { at_ms, venue }: { at_ms: number; venue: PublicVenue } = $props();
</script>

<span class="tile" role="img" aria-label={longDate(at_ms, venue)}>
  <span class="eyebrow toned">{dateAt(at_ms, venue, { weekday: 'short' })}</span>
  <strong class="figures">{dateAt(at_ms, venue, { day: 'numeric' })}</strong>
  <span class="small muted">{dateAt(at_ms, venue, { month: 'short' })}</span>
</span>

<style>
  .tile {
    display: grid;
    flex: none;
    justify-items: center;
    min-width: 3.75rem;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--wash);
    line-height: 1.15;
  }
  strong {
    font-size: 1.625rem;
    letter-spacing: -0.03em;
  }
</style>
