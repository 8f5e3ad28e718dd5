<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { levelTitle, phaseOf, PHASES, phaseName } from '#lib/clock/phase.ts';
  import { Format } from '#lib/format.ts';
  import { dayTitle } from '#lib/public/event-text.ts';
  import { t } from '#lib/text/tv.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import { extrapolateClock } from '#rules/clock/extrapolate.ts';
  import type { TvNotice } from '#lib/tv/room-notices.ts';
  import { describeStart } from '#lib/public/planned-start.ts';
  import TvFooter from './TvFooter.svelte';
  import TvFrame from './TvFrame.svelte';
  import PagedList from '#lib/tv/lists/PagedList.svelte';
  import type { ScreenAssignment } from './screen-check-in.svelte.ts';

  interface Props {
    assignment: ScreenAssignment;
    age_ms: number;
    is_offline: boolean;
    notices: TvNotice[];
  }

  type Row = ScreenAssignment['lobby'][number];

  let { assignment, age_ms, is_offline, notices }: Props = $props();

  const { venue, lobby } = $derived(assignment);
  const portrait = new MediaQuery('(orientation: portrait)');
</script>

<TvFrame
  {venue}
  title={venue.name}
  corner={is_offline ? t('tv.offline_reconnecting') : ''}
  tone={is_offline ? 'offline' : 'accent'}
  is_held={is_offline}
>
  <PagedList
    title={t('tv.tournaments')}
    items={lobby}
    empty={t('tv.no_tournament_is_on')}
    width={170}
    height={portrait.current ? 32 : 18}
    size={portrait.current ? 6.5 : 7.5}
    textOf={dayTitle}
    other_width={portrait.current ? 1 : 7}
    other_height={portrait.current ? 3.4 : 0.7}
  >
    {#snippet children(row: Row)}
      {const format = $derived(new Format(venue, row.currency))}
      {const clock = $derived(extrapolateClock(row.clock, age_ms))}
      {const phase = $derived(phaseOf(row.status, clock))}
      {const facts = $derived([
        row.status !== 'registering'
          ? t('tv.players_left', { left: format.number(row.players_left), field: format.number(row.field_size) })
          : row.event_part === 'final'
            ? t('event.through', { players: row.players_left })
            : t('tv.registered', { count: format.number(row.field_size) }),
        row.prize_pool > 0 && t('tv.lobby_pool', { amount: format.money(row.prize_pool) }),
        row.registration_open && t('tv.open_at_price', { price: format.money(row.price) }),
      ])}
      <span class="event grow" data-tone={PHASES[phase].tone}>
        <strong class="name clip-lines">{dayTitle(row)}</strong>
        <span class="facts muted">{facts.filter(Boolean).join(' · ')}</span>
        <strong class="time toned">
          {phase === 'waiting' ? phaseName(phase, row.event_part) : formatCountdown(clock.remaining_ms)}
        </strong>
        <span class="level muted">
          {#if phase === 'waiting'}
            {const start_ms = $derived(row.notices.planned_start_ms)}
            {start_ms === null ? '' : describeStart(start_ms, clock.server_time_ms, format)}
          {:else if phase === 'playing' && clock.level.level_type === 'round'}
            {levelTitle(clock)} · {format.blinds(clock.level)}
          {:else}
            {phaseName(phase)}
          {/if}
        </span>
      </span>
    {/snippet}
  </PagedList>
  {#snippet footer()}{#if notices.length > 0}<TvFooter {notices} />{/if}{/snippet}
</TvFrame>

<style>
  .event {
    display: grid;
    grid-template: 'name name time' auto 'facts level level' auto / minmax(0, 1fr) 4em auto;
    align-items: end;
    column-gap: 0.5em;
    line-height: 1.3;
  }
  .name {
    grid-area: name;
  }
  .facts {
    grid-area: facts;
  }
  .time {
    grid-area: time;
  }
  .level {
    grid-area: level;
  }
  .facts,
  .level {
    font-size: 0.55em;
    white-space: normal;
  }
  @media (orientation: landscape) {
    .time,
    .level {
      text-align: right;
    }
  }
  @media (orientation: portrait) {
    .event {
      grid-template: 'name' 'facts' 'time' 'level' / minmax(0, 1fr);
    }
  }
</style>
