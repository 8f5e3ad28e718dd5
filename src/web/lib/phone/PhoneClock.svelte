<script lang="ts">
  import { levelTitle, PHASES, phaseName } from '#lib/clock/phase.ts';
  import { isFarOff } from '#lib/public/planned-start.ts';
  import { describeStage } from '#lib/public/status-line.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';

  let { feed }: { feed: PublicFeed } = $props();

  const { view, clock, phase, format } = $derived(feed);
  const { level, next_round } = $derived(clock);
  const start_ms = $derived(view.status === 'registering' ? view.notices.planned_start_ms : null);
  const far_start_ms = $derived(start_ms !== null && isFarOff(start_ms, clock.server_time_ms) ? start_ms : null);
  const is_on = $derived(view.timing !== 'over');
  const winners = $derived(view.finishers.filter(({ place }) => place === 1).map(({ name }) => name));
  const stage = $derived.by(() => {
    // The TV's lines for these stages would repeat the figures below, or are meant for the dealers.
    if (view.status === 'registering' && view.event_part !== 'final') return t('room.registration_is_open');
    if (view.status === 'registering' && view.event?.is_draw_published) return '';
    return view.hand_number === null || view.satellite?.is_last_hand
      ? describeStage(view, clock, format)
      : t('phone.hand', { hand: view.hand_number });
  });
</script>

<section
  class="card stack figures"
  aria-label={t('room.clock')}
  data-tone={PHASES[phase].tone}
  style:--gap="var(--space-1)"
>
  <h2 class="eyebrow toned">
    {phase === 'playing' || phase === 'break' ? levelTitle(clock) : phaseName(phase, view.event_part)}
    {start_ms === null
      ? ''
      : `· ${far_start_ms ? format.date(start_ms) : t('phone.starts_at', { time: format.time(start_ms) })}`}
  </h2>
  {#if is_on}
    <p
      class={[
        'time',
        { far: far_start_ms, toned: phase !== 'playing' && phase !== 'waiting', pulsing: feed.live_clock.warning },
      ]}
      role="timer"
    >
      {far_start_ms
        ? format.time(far_start_ms)
        : formatCountdown(start_ms === null ? clock.remaining_ms : Math.max(0, start_ms - clock.server_time_ms))}
    </p>
    {#if level.level_type === 'round'}
      <p class="blinds">{format.blinds(level)}</p>
      <p class="toned">{format.terms(level, [next_round])}</p>
    {:else}
      {#if phase === 'break'}<p class="blinds">
          {t('room.back_at', { time: format.time(clock.server_time_ms + clock.remaining_ms) })}
        </p>{/if}
      <p class="toned">{format.chipUp(level)}</p>
    {/if}
    <p class="small muted">
      {[
        next_round && t('phone.next_blinds', { blinds: format.blinds(next_round) }),
        view.status === 'running' &&
          clock.next_break_ms !== null &&
          t('phone.break_in', { countdown: formatCountdown(clock.next_break_ms) }),
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  {:else if view.finishers[0]?.ticket}
    <p class="blinds wrap">{t('satellite.all_won')}</p>
  {:else if winners.length > 0}
    <p class="blinds wrap">
      {winners.length > 1 ? t('phone.tie_for_first', { winners }) : t('phone.wins', { winner: winners })}
    </p>
  {/if}
  <p class="wrap small muted">{stage}</p>
</section>

<style>
  section {
    text-align: center;
  }
  .time {
    font-size: min(18vw, 5rem);
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1;
  }
  .far {
    font-size: min(14vw, 4rem);
  }
  .blinds {
    font-size: var(--text-title);
    font-weight: 700;
  }
</style>
