<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { Format } from '#lib/format.ts';
  import { describeFlightRules } from '#lib/tournament/flight-text.ts';
  import { EventChanges } from '#lib/multi-day/page/event-changes.ts';
  import EventBags from '#lib/multi-day/page/EventBags.svelte';
  import EventDays from '#lib/multi-day/page/EventDays.svelte';
  import FlightActions from '#lib/multi-day/page/FlightActions.svelte';
  import NextJob from '#lib/multi-day/page/NextJob.svelte';
  import BelowCashNotice from '#lib/prizes/BelowCashNotice.svelte';
  import PoolCard from '#lib/prizes/PoolCard.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';

  const session = useSession();
  const changes = new EventChanges(session, useToasts(), useSheets());
  const found = fetched(async () => {
    session.track('GET /multi-day-events/{id}');
    const reply = await send('GET /multi-day-events/{id}', { id: page.params.id ?? '' });
    // Any other refusal may pass, so the page keeps what it has.
    return reply instanceof Refusal && reply.code !== 'event_not_found' ? null : reply;
  });
  const event = $derived(found.value instanceof Refusal ? undefined : found.value);
  // Once the seats are drawn another flight is unlikely, so adding one comes last.
  const is_drawn = $derived(event?.is_draw_published && event.bagged_players > 0);
</script>

<PageTitle title={event?.name ?? t('multi_day.whole_event')} back={resolve('/(staff)/(venue)')} />

{#if found.value instanceof Refusal}
  <EmptyState icon={SearchX} title={textOf(found.value.message)} detail={t('multi_day.not_found_hint')} />
{:else if event}
  {const format = $derived(new Format(session.venue, event.currency))}
  {const { number, money } = $derived(format)}
  <p class="small muted rules">{describeFlightRules(event.rules)}</p>
  <NextJob {event} />
  <div class="columns" style:--column="340px">
    <div class="stack">
      <StatGrid
        title={t('overview.players')}
        stats={[
          [
            t('tv.entries'),
            number(event.entries),
            event.entries > event.field_size ? t('lobby.player_count', { count: event.field_size }) : '',
          ],
          [
            t('multi_day.bagged'),
            number(event.bagged_players),
            event.bagged_chips > 0 ? t('multi_day.chip_total', { chips: event.bagged_chips }) : '',
          ],
        ]}
      />
      <EventDays {event} />
      {#if !is_drawn}<FlightActions {event} {changes} {format} />{/if}
      {#if event.final_status !== 'cancelled'}
        <PoolCard pool={event.money} terms={event} sold="" {event} {format} />
        {#if event.payouts[0] && event.money.prize_pool > 0}
          <StatGrid
            title={t('prizes.payouts')}
            stats={[
              [
                t('overview.first_prize'),
                money(event.payouts[0].amount),
                event.payouts_provisional ? t('overview.so_far') : '',
              ],
              [t('overview.places_paid'), number(event.payouts.length)],
            ]}
          />
        {/if}
        <BelowCashNotice place={event.first_place_below_cash} rules={event.rules} {format} />
      {/if}
    </div>
    {#if event.final_status !== 'cancelled'}
      <div class="stack">
        <EventBags {event} {format} />
        {#if is_drawn}<FlightActions {event} {changes} {format} />{/if}
      </div>
    {/if}
  </div>
{:else}
  <Skeleton heights={[80, 220, 160]} />
{/if}

<style>
  .rules {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
