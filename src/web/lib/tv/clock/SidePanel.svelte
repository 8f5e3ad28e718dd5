<script lang="ts">
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import CalledClocks from './CalledClocks.svelte';
  import LeadersView from '#lib/tv/lists/LeadersView.svelte';
  import PagedList from '#lib/tv/lists/PagedList.svelte';
  import type { Panel } from './side-panel.ts';
  import SeatMoves from './SeatMoves.svelte';
  import SeatingView from '#lib/tv/lists/SeatingView.svelte';

  type Share = { name: string; amount: number };

  let { feed, panel }: { feed: PublicFeed; panel: Panel } = $props();

  const { view, clock, format } = $derived(feed);
  const deal = $derived(view.proposed_deal);
</script>

<aside data-tone={panel === 'called_clock' ? 'warning' : 'accent'}>
  {#if panel === 'called_clock'}
    <CalledClocks {feed} />
  {:else if panel === 'deal' && deal}
    <PagedList
      title={t('tv.proposed_deal')}
      width={46}
      textOf={({ name, amount }: Share) => name + format.money(amount)}
      other_width={1.4}
      items={[
        ...deal.shares,
        ...(deal.play_for > 0 ? [{ name: t('tv.left_to_play_for'), amount: deal.play_for }] : []),
        ...(view.mystery?.in_deal ? [{ name: t('mystery.in_deal'), amount: view.mystery.in_deal }] : []),
      ]}
    >
      {#snippet children({ name, amount }: Share)}
        <span class="grow clip-lines">{name}</span><strong class="toned">{format.money(amount)}</strong>
      {/snippet}
    </PagedList>
  {:else if panel === 'moves'}
    <SeatMoves moves={view.seat_moves.filter(({ until_ms }) => clock.server_time_ms < until_ms)} />
  {:else if panel === 'leaders'}
    <LeadersView {feed} is_panel />
  {:else}
    <SeatingView {feed} movers_only={view.status === 'running'} is_panel />
  {/if}
</aside>

<style>
  aside {
    height: 100%;
    padding: calc(2 * var(--unit));
    border-radius: calc(3 * var(--unit));
    background: var(--card);
  }
</style>
