<script lang="ts">
  import Blocks from '@lucide/svelte/icons/blocks';
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { describeTurnout } from '#lib/calendar/describe-turnout.ts';
  import { SeriesChanges } from '#lib/calendar/series-changes.ts';
  import { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { pageOfEvent } from '#lib/multi-day/pages.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import type { ListedTournament } from '#lib/tournament/lobby-entries.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
  import type { Day } from '#rules/calendar/days.ts';
  import { readSetupChoices, type Draft } from './setup-choices.ts';
  import SetupForm from './SetupForm.svelte';

  const session = useSession();
  const toasts = useToasts();
  const calendar = new CalendarFormat(session.venue);
  const replies = fetched(async () => {
    const [choices, last, tournaments] = await Promise.all([
      readSetupChoices(session),
      session.read('GET /last-night'),
      session.read('GET /tournaments', { query: { limit: 100 } }),
    ]);
    return choices && last && tournaments && { choices, night: last.night, tournaments: tournaments.items };
  });
  const earlier = $derived.by(() => {
    const night = replies.value?.night;
    if (!night) return null;
    const detail = t('new_tournament.last_time', { name: night.name, date: calendar.date(night.date_ms) });
    return {
      ...night,
      day: calendar.localTimeOf(night.date_ms).day,
      title: t('new_tournament.same_as_last_time'),
      detail,
    };
  });

  function isPlannedSince(day: Day, { status, starts_at_ms }: ListedTournament): boolean {
    return status === 'registering' && starts_at_ms !== null && calendar.localTimeOf(starts_at_ms).day >= day;
  }

  /** The setup is whole, so it replaces every part of the template that the API asks for. */
  async function create(
    template_id: string,
    { name, setup, start, days, has_usual_tables, currency }: Draft,
  ): Promise<void> {
    const body = { name, template_id, config: setup, currency };
    if (days) {
      // Unless the TD has chosen tables, the box gives different ones to the flights that may run at once.
      const config = has_usual_tables ? { ...setup, tables: undefined } : setup;
      const created = await session.write('POST /multi-day-events', { body: { ...body, config, ...days.input } });
      return created ? goto(pageOfEvent(created)) : undefined;
    }
    const { repeat } = start;
    if (!repeat) {
      const starts_at_local = start.start ?? undefined;
      const created = await session.write('POST /tournaments', { body: { ...body, starts_at_local } });
      return created ? goto(resolve('/(staff)/t/[id]', { id: created.id })) : undefined;
    }
    const series = await session.write('POST /series', { body: { ...body, repeat } });
    if (!series) return;
    const changes = new SeriesChanges(series.id, session, toasts);
    await goto(resolve('/(staff)/(venue)/series/[id]', { id: series.id }));
    toasts.show('success', t('series.begun', { name }), [undoAction(() => changes.end(name))]);
  }
</script>

<Sheet title={t('new_tournament.title')}>
  {#if !replies.value}
    <Skeleton heights={[150, 70, 380]} />
  {:else}
    {const { choices, tournaments } = $derived(replies.value)}
    {const template = $derived(choices.templates[0])}
    {const on_now = $derived(tournaments.filter(({ timing }) => timing === 'now'))}
    <!-- A TD who used to set each night up by hand may not know that the calendar has done it. -->
    {#each on_now.filter((row) => isPlannedSince(choices.business_day.today, row)) as row (row.id)}
      <Notice
        icon={CalendarCheck}
        title={t('calendar.is_set_up_already', { name: row.name })}
        detail={[calendar.time(row.date_ms), ...describeTurnout(row)].join(' · ')}
      >
        <Button kind="solid" href={resolve('/(staff)/t/[id]', { id: row.id })}>{t('calendar.open')}</Button>
      </Notice>
    {/each}
    {#if template}
      <SetupForm
        {choices}
        {earlier}
        start={new StartChoice(choices.business_day)}
        taken_names={on_now.map(({ name }) => name)}
        action={t('new_tournament.create')}
        onsubmit={(draft) => create(template.id, draft)}
      />
    {:else}
      <EmptyState
        icon={Blocks}
        title={t('new_tournament.every_template_is_archived')}
        detail={t('new_tournament.restore_or_make_one')}
      >
        <Button kind="solid" href={resolve('/(staff)/(venue)/library')}>{t('new_tournament.templates')}</Button>
      </EmptyState>
    {/if}
  {/if}
</Sheet>
