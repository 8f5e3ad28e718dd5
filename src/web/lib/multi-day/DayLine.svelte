<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { phaseName, PHASES, type Phase } from '#lib/clock/phase.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import type { Timing } from '#rules/calendar/schedule.ts';

  interface Props {
    day: { id: string; timing: Timing; event_part: string | null };
    title: string;
    phase: Phase;
    /** A fact that doesn't apply is given as false. */
    facts: (string | false | null)[];
  }

  let { day, title, phase, facts }: Props = $props();

  const badge = $derived.by(() => {
    if (day.timing === 'scheduled') return t('calendar.scheduled');
    return day.timing === 'not_played' ? t('calendar.not_played') : phaseName(phase, day.event_part);
  });
</script>

<a href={pageOf(day, '')} data-tone={PHASES[phase].tone}>
  <span class="grow words">
    <span class="row heading"><strong class="wrap">{title}</strong><span class="badge">{badge}</span></span>
    <span class="small muted figures">{facts.filter(Boolean).join(' · ')}</span>
  </span>
  <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
</a>

<style>
  a {
    padding-block: var(--space-3);
  }
  .words {
    display: grid;
    gap: 2px;
  }
  .heading {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }
  strong {
    font-weight: 600;
  }
</style>
