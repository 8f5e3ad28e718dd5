<script lang="ts">
  import { dateAt, longDate, type VenueClocks } from './game-text.ts';

  let { at_ms, venue, is_small }: { at_ms: number; venue: VenueClocks; is_small?: boolean } = $props();
</script>

<span class={['tile', { is_small }]} role="img" aria-label={longDate(at_ms, venue)}>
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
  .is_small {
    min-width: 3.25rem;
    padding-block: var(--space-1);
    line-height: 1.05;
  }
  .is_small strong {
    font-size: 1.25rem;
  }
</style>
