<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import type { EventPage } from './event-changes.ts';

  let { event, format }: { event: EventPage; format: Format } = $props();

  const SEARCHED_FROM = 20;
  const MAX_SHOWN = 200;

  let search = $state('');
  const flight_names = $derived(new Map(event.flights.map(({ id, name }) => [id, name])));
  const matches = $derived(nameFilter(search));
  const found = $derived(
    event.bags.map((bag, index) => ({ ...bag, rank: index + 1 })).filter(({ name }) => matches(name)),
  );

  function factsOf({ flight_id, table, seat, head }: EventPage['bags'][number]): string {
    return [
      t('event.flight', { name: flight_names.get(flight_id) ?? '' }),
      event.is_draw_published && table !== null && t('room.table_and_seat', { table, seat: String(seat) }),
      head > 0 && t('multi_day.head', { amount: format.money(head) }),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<section class="card stack" aria-label={t('multi_day.bags')} style:--gap="var(--space-2)">
  <h2 class="eyebrow">{t('multi_day.bags')}</h2>
  {#if event.bags.length >= SEARCHED_FROM}<SearchBox label={t('phone.search_by_name')} bind:value={search} />{/if}
  <ol class="lines figures">
    {#each found.slice(0, MAX_SHOWN) as bag (bag.player_id)}
      <li>
        <span class="rank muted">{bag.rank}</span>
        <PlayerLink to={bag.player_id} class="grow">
          <span class="wrap">{bag.name}</span>
          <span class="small muted">{factsOf(bag)}</span>
          {#each bag.given_up as { flight_id, chips } (flight_id)}
            <span class="small toned" data-tone="warning">
              {t('multi_day.given_up', { chips, flight: flight_names.get(flight_id) ?? '' })}
            </span>
          {/each}
        </PlayerLink>
        <strong>{format.number(bag.chips)}</strong>
      </li>
    {:else}
      <li class="muted">{search ? t('phone.nobody_by_that_name') : t('multi_day.no_bags')}</li>
    {/each}
    {#if found.length > MAX_SHOWN}
      <li class="muted">{t('phone.search_for_the_rest', { count: found.length - MAX_SHOWN })}</li>
    {/if}
  </ol>
</section>

<style>
  li {
    padding-block: var(--space-2);
  }
  .rank {
    min-width: 1.5em;
  }
</style>
