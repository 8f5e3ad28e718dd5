<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import type { CalendarFormat } from './calendar-format.ts';
  import type { SeriesDate } from './series-changes.ts';

  interface Props {
    date: SeriesDate;
    /** The series' own time is at the top of its page, so a line gives only one that differs. */
    usual_time: string;
    calendar: CalendarFormat;
    onopen: () => void;
  }

  let { date, usual_time, calendar, onopen }: Props = $props();

  const session = useSession();
  const { tournament_id, is_skipped, has_started } = $derived(date);
  const may_change = $derived(session.may('floor') && !has_started);
  const start = $derived(calendar.localTimeOf(date.starts_at_ms));
  const facts = $derived(
    [
      start.time !== usual_time && calendar.time(date.starts_at_ms),
      date.moved_to && start.day !== date.day && t('series.moved_from', { date: calendar.day(date.day) }),
      date.signed_up > 0 && t('calendar.signed_up', { count: date.signed_up }),
      date.field_size > 0 && t('calendar.bought_in', { count: date.field_size }),
    ].filter(Boolean),
  );
</script>

{#snippet contents()}
  <span class="words grow">
    <strong class={{ is_skipped, muted: is_skipped }}>{calendar.date(date.starts_at_ms)}</strong>
    {#if facts.length > 0}<span class="small muted">{facts.join(' · ')}</span>{/if}
  </span>
  {#if is_skipped}
    <span class="badge" data-tone="quiet">{t('series.skipped')}</span>
  {:else if date.is_left_over}
    <span class="badge" data-tone="warning">{t('series.kept')}</span>
  {/if}
  {#if may_change || tournament_id}<ChevronRight size={18} color="var(--muted)" aria-hidden="true" />{/if}
{/snippet}

{#if may_change}
  <button type="button" onclick={onopen}>{@render contents()}</button>
{:else if tournament_id}
  <a href={pageOf({ id: tournament_id }, '')}>{@render contents()}</a>
{:else}
  <div>{@render contents()}</div>
{/if}

<style>
  .words {
    display: grid;
    padding-block: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
  .is_skipped {
    text-decoration: line-through;
  }
</style>
