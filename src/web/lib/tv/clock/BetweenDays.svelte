<!-- Between two days' play no clock runs, so these few figures leave most of the screen to a list. -->
<script lang="ts">
  import { levelTitle, phaseName } from '#lib/clock/phase.ts';
  import { isFarOff } from '#lib/public/planned-start.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import Figure from './Figure.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const { view, clock, format } = $derived(feed);
  const { level, server_time_ms: now_ms } = $derived(clock);
  const is_flight = $derived(view.event_part === 'flight');
  const is_suspended = $derived(view.status === 'bagged' && !is_flight);
  const start_ms = $derived(
    is_suspended ? view.resumes_at_ms : view.event?.final_status === 'registering' && view.event.final_starts_at_ms,
  );
</script>

<section aria-label={t('room.the_field')}>
  <div class="toned">
    <Figure
      label={is_suspended ? phaseName('bagged') : t('event.is_through')}
      value={format.number(view.players_left)}
      size={15}
    />
  </div>
  {#if start_ms}
    <Figure
      label={t('event.next_play', { part: is_suspended ? 'none' : (view.event_part ?? 'none') })}
      value={format.time(start_ms)}
      note={is_flight || isFarOff(start_ms, now_ms)
        ? format.date(start_ms)
        : formatCountdown(Math.max(0, start_ms - now_ms))}
    />
  {/if}
  {#if !is_flight}
    <Figure
      label={`${levelTitle(clock)} · ${formatCountdown(clock.remaining_ms)}`}
      value={level.level_type === 'round' ? format.blinds(level) : ''}
    />
  {/if}
  {#if view.prize_pool > 0}
    <Figure label={t(is_flight ? 'event.prize_pool' : 'room.prize_pool')} value={format.money(view.prize_pool)} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(3 * var(--unit));
    text-align: center;
  }
  @media (orientation: portrait) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
  }
</style>
