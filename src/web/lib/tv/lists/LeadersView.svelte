<script lang="ts">
  import { describeAge } from '#lib/chips/count-age.ts';
  import { describeCounts, leadersOf, type Leader } from '#lib/chips/leaders.ts';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';
  import PagedList from './PagedList.svelte';

  type Row = Leader<PublicRow>;

  /** A panel has shorter rows, with no room for big blinds. */
  let { feed, is_panel = false }: { feed: PublicFeed; is_panel?: boolean } = $props();

  const MAX_SHOWN = 20;
  /** A count that is this much older than the newest was not taken with it, and shows its own age. */
  const SAME_ROUND_OF_COUNTING_MS = 20 * 60_000;

  const { view, clock, format } = $derived(feed);
  const field = fetchedLive(() => feed, 'GET /public/{public_key}/players');
  const leaders = $derived(leadersOf(field.value?.items ?? []));
  const newest_ms = $derived(leaders.reduce((newest, { counted_at_ms }) => Math.max(newest, counted_at_ms), 0));
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
  const is_exact = $derived(view.status !== 'running' || leaders.length === 0);
  const title = $derived(
    is_exact
      ? t('count.leaders')
      : `${t('count.leaders')} · ${describeCounts(leaders, view.players_left, clock.server_time_ms, format)}`,
  );

  const bigBlindsOf = ({ chips }: Row): string => (is_panel ? '' : format.bigBlinds(chips, round));
  const blinds_letters = $derived(leaders[0] ? bigBlindsOf(leaders[0]).length : 0);
  const ageOf = ({ counted_at_ms }: Row): string =>
    !is_exact && newest_ms - counted_at_ms > SAME_ROUND_OF_COUNTING_MS
      ? describeAge(counted_at_ms, clock.server_time_ms, format)
      : '';
</script>

<PagedList
  {title}
  items={leaders.slice(0, MAX_SHOWN)}
  width={is_panel ? 46 : undefined}
  height={is_panel ? 5.2 : undefined}
  textOf={(row: Row) => row.name + ageOf(row) + format.number(row.chips)}
  other_width={is_panel ? 3.6 : 4.6 + 0.62 * blinds_letters}
  empty={field.value ? t('count.none_yet') : ''}
>
  {#snippet children(row: Row)}
    <span class="rank muted">{row.rank}</span>
    <span class="grow clip-lines">{row.name}</span>
    {#if ageOf(row)}<span class="age muted">{ageOf(row)}</span>{/if}
    <strong class="toned">{format.number(row.chips)}</strong>
    {#if bigBlindsOf(row)}<span class="blinds muted" style:--letters={blinds_letters}>{bigBlindsOf(row)}</span>{/if}
  {/snippet}
</PagedList>

<style>
  .rank {
    flex: none;
    min-width: 1.3em;
    text-align: right;
  }
  .age {
    font-size: 0.7em;
  }
  .blinds {
    flex: none;
    /* The leader's figure is the longest, and every row is as wide so that the chips line up. */
    min-width: calc(var(--letters) * 0.62em);
    text-align: right;
  }
</style>
