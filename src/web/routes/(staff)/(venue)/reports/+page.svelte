<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Coins from '@lucide/svelte/icons/coins';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { downloadFile } from '#lib/api/download.ts';
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import BusinessDaySheet from '#lib/reports/BusinessDaySheet.svelte';
  import RangeBar from '#lib/reports/RangeBar.svelte';
  import Report from '#lib/reports/Report.svelte';
  import { oneDay, writeHour } from '#lib/reports/report-range.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { countDays, Day, type DayRange } from '#rules/calendar/days.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import { sectionsOf } from '#rules/reports/sections.ts';

  /** A longer report is too much work to do again after every sale. */
  const MAX_DAYS_KEPT_FRESH = 31;

  const session = useSession();
  const sheets = useSheets();

  const business_day = fetched(() => {
    session.track('GET /reports/takings');
    return session.watch('GET /venue/business-day');
  });
  const today = $derived(business_day.value?.today);
  const asked = $derived(Object.fromEntries(page.url.searchParams));
  const range = $derived.by((): DayRange | undefined => {
    const { from = '', to = from } = asked;
    if (Day.safeParse(from).success && Day.safeParse(to).success && from <= to) return { from, to };
    return today === undefined ? undefined : oneDay(today);
  });
  const query = $derived(range && { ...range, currency: asked.currency ?? session.venue.currency });
  const search = $derived(String(new URLSearchParams({ ...query })));

  const answer = fetched(async () => {
    if (!query || today === undefined) return null;
    session.track('GET /venue/business-day');
    if (query.to >= today && countDays(query) <= MAX_DAYS_KEPT_FRESH) session.track('GET /reports/takings');
    const asked_for = search;
    const reply = await send('GET /reports/takings', { query });
    if (!(reply instanceof Refusal)) return { asked_for, takings: reply };
    return reply.code === 'no_answer' ? null : { asked_for, fault: textOf(reply.message) };
  });
  // One range's figures must never stand under another's dates.
  const { takings, fault } = $derived(
    answer.value?.asked_for === search ? answer.value : { takings: undefined, fault: undefined },
  );
  const sections = $derived(takings ? sectionsOf(takings) : []);

  function show(changes: Partial<DayRange & { currency: string }>): void {
    const next = new URLSearchParams({ ...asked, ...range, ...changes });
    void goto(resolve(`/(staff)/(venue)/reports?${next}`), { replace: true, reset: false });
  }
</script>

<PageTitle title={t('reports.title')} back={resolve('/(staff)/(venue)')}>
  {#if sections.length > 0}
    <Button
      icon={Download}
      label={t('reports.export')}
      onclick={() => downloadFile(`/reports/takings/export?${search}`)}
    />
    <Button icon={Printer} label={t('reports.print')} onclick={() => print()} />
  {/if}
</PageTitle>
{#if range && today}<RangeBar {range} {today} onchoose={show} />{/if}
{#if takings}
  {const { currency, other_currencies } = $derived(takings)}
  {const others = $derived(new Set([...other_currencies, session.venue.currency].filter((one) => one !== currency)))}
  {#if others.size > 0}
    <Notice
      tone="info"
      icon={Coins}
      title={t('reports.only_in', { currency })}
      detail={other_currencies.length > 0 ? t('report.other_currencies', { currencies: other_currencies }) : undefined}
    >
      {#each others as other (other)}
        <Button onclick={() => show({ currency: other })}>{t('reports.show_currency', { currency: other })}</Button>
      {/each}
    </Notice>
  {/if}
  {#if takings.days.length === 0}
    <EmptyState icon={ChartColumn} title={t('reports.no_money')} detail={t('reports.choose_other_days')} />
  {/if}
  {#if sections.length > 0}<Report {takings} {sections} />{/if}
{:else if fault}
  <EmptyState icon={ChartColumn} title={t('reports.not_made')} detail={fault}>
    <Button onclick={answer.reload}>{t('reports.try_again')}</Button>
  </EmptyState>
{:else}
  <Skeleton heights={[80, 240, 200]} />
{/if}
{#if business_day.value && takings}
  {const { ends_at_hour } = $derived(business_day.value)}
  <div class="row">
    <p class="grow small muted">{t('reports.day_ends', { time: writeHour(ends_at_hour, session.venue.locale) })}</p>
    {#if session.may('admin')}
      <Button onclick={() => sheets.open(BusinessDaySheet, { ends_at_hour })}>{t('reports.change_hour')}</Button>
    {/if}
  </div>
{/if}
