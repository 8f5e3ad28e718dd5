<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import BaggedCard from '#lib/overview/BaggedCard.svelte';
  import { areBagsInPlay } from '#lib/chips/bagging.ts';
  import BaggingCard from '#lib/chips/BaggingCard.svelte';
  import { CountDrafts } from '#lib/chips/count-drafts.svelte.ts';
  import CountGrid from '#lib/chips/CountGrid.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { clockToggleOf } from '#lib/tournament/clock-toggle.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  const tournament = useTournament();
  const drafts = new CountDrafts(tournament, true);
  const { view } = $derived(tournament);
  const is_bagged = $derived(view.status === 'bagged');
  // A count that is typed while play goes on would be out of date at once.
  const has_play_stopped = $derived(clockToggleOf(tournament).command !== 'clock/pause' && !view.hand);

  let grid: { goTo: (player: PlayerRow) => void } | undefined = $state();
</script>

<PageTitle title={is_bagged ? t('bag.bags') : t('bag.title')} back={pageOf(view, '/tables')} />
{#if is_bagged || view.status === 'running'}
  {#if is_bagged}
    <BaggedCard is_above_bags />
    {#if view.event && areBagsInPlay(view)}
      <p class="small muted">{t('bag.in_play')}</p>
      {#if view.event.final_status !== 'completed'}
        <Button href={pageOf({ id: view.event.final_id }, '/tables/counts')}>{t('bag.final_day_counts')}</Button>
      {/if}
    {:else if tournament.may_act}
      <p class="small muted">{t('bag.how_to_correct')}</p>
    {/if}
  {:else if tournament.may_act}
    <BaggingCard {drafts} ongoto={(player) => grid?.goTo(player)} />
  {/if}
  {#if has_play_stopped}<CountGrid {drafts} bind:this={grid} />{/if}
{:else}
  <EmptyState icon={Package} title={t('bag.nothing_to_bag')} detail={t('bag.nothing_to_bag_hint')} />
{/if}
