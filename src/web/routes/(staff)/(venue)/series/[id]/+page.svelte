<script lang="ts">
  import CalendarOff from '@lucide/svelte/icons/calendar-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { send } from '#lib/api/send.ts';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { SeriesChanges, type SeriesDate } from '#lib/calendar/series-changes.ts';
  import SeriesDateLine from '#lib/calendar/SeriesDateLine.svelte';
  import SeriesDateSheet from '#lib/calendar/SeriesDateSheet.svelte';
  import ClubLinkButton from '#lib/club-page/ClubLinkButton.svelte';
  import SeriesSheet from '#lib/new-tournament/SeriesSheet.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';

  const SHOWN_AT_FIRST = 8;

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const id = $derived(page.params.id ?? '');
  const found = fetched(async () => {
    session.track('GET /series/{id}');
    const reply = await send('GET /series/{id}', { id });
    return reply instanceof Refusal && reply.code !== 'series_not_found' ? null : reply;
  });
  const series = $derived(found.value instanceof Refusal ? undefined : found.value);
  const changes = $derived(new SeriesChanges(id, session, toasts));
  const calendar = $derived(new CalendarFormat(session.venue));
  const may_edit = $derived(session.may('floor') && series?.is_ended === false);
  const kept_count = $derived(series?.dates.filter(({ is_left_over }) => is_left_over).length ?? 0);

  let shows_all = $state(false);
  // A date that was moved or skipped is always listed, however far ahead it is.
  const shown = $derived(
    series?.dates.filter((date, index) => shows_all || index < SHOWN_AT_FIRST || date.is_skipped || date.moved_to) ??
      [],
  );
  const by_year = $derived(Map.groupBy(shown, ({ day }) => day.slice(0, 4)));

  function openDate(opened_on: SeriesDate): void {
    sheets.open(SeriesDateSheet, { opened_on, dates: () => series?.dates ?? [], changes });
  }
</script>

<div class="narrow stack">
  <PageTitle title={series?.name ?? t('series.list')} back={resolve('/(staff)/(venue)')} />
  {#if found.value instanceof Refusal}
    <EmptyState icon={CalendarOff} title={textOf(found.value.message)} detail={t('series.where_they_are')} />
  {:else if !series}
    <Skeleton heights={[40, 420]} />
  {:else}
    <div class="row">
      <p class="grow">
        {calendar.repeat(series.repeat)}<br />
        <span class="small muted">
          {t('money.price_for_chips', {
            price: session.format.money(series.config.buy_in.price),
            chips: session.format.number(series.config.buy_in.chips),
          })}
          {series.config.sign_up?.cap ? `· ${t('sign_ups.settings.summary', { cap: series.config.sign_up.cap })}` : ''}
        </span>
      </p>
      {#if may_edit}
        <Button icon={Pencil} onclick={() => sheets.open(SeriesSheet, { series, changes })}>{t('series.edit')}</Button>
      {/if}
    </div>
    {#if series.is_ended}
      <Notice tone="quiet" icon={CalendarOff} title={t('series.has_ended')} detail={t('series.makes_no_more')}>
        {#if session.may('floor')}<Button onclick={() => changes.resume(series.name)}>{t('series.resume')}</Button>{/if}
      </Notice>
    {/if}
    {#if kept_count > 0}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={t('series.dates_kept', { count: kept_count })}
        detail={t('series.why_dates_are_kept')}
      />
    {/if}
    {#each by_year as [year, dates], index (year)}
      <div class="year row">
        <h2 class="eyebrow grow">{year}</h2>
        {#if index === 0}<ClubLinkButton />{/if}
      </div>
      <div class="card lines">
        {#each dates as date (date.day)}<SeriesDateLine
            {date}
            usual_time={series.repeat.time}
            {calendar}
            onopen={() => openDate(date)}
          />{/each}
      </div>
    {/each}
    {#if shown.length < series.dates.length}
      <Button onclick={() => (shows_all = true)}>{t('series.show_later_dates')}</Button>
    {/if}
    {#if may_edit}
      <Button kind="bare" tone="danger" onclick={() => changes.end(series.name)}>{t('series.end')}</Button>
    {/if}
  {/if}
</div>

<style>
  .year {
    flex-wrap: wrap;
    min-height: var(--target);
    margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-3));
    font-size: 0.9375rem;
  }
  h2 {
    min-width: max-content;
  }
</style>
