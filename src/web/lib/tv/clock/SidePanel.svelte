<script lang="ts">
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { secondsLeft } from '#rules/clock/format-time.ts';
  import { calledClockAt } from '#rules/screens/active-notices.ts';
  import FittedText from './FittedText.svelte';
  import LeadersView from '#lib/tv/lists/LeadersView.svelte';
  import PagedList from '#lib/tv/lists/PagedList.svelte';
  import type { Panel } from './side-panel.ts';
  import SeatMoves from './SeatMoves.svelte';
  import SeatingView from '#lib/tv/lists/SeatingView.svelte';
  import { measureWidth } from '#lib/ui/measure-width.ts';

  type Share = { name: string; amount: number };

  let { feed, panel }: { feed: PublicFeed; panel: Panel } = $props();

  const { view, clock, format } = $derived(feed);
  const called = $derived(calledClockAt(view.notices, clock.server_time_ms));
  const deal = $derived(view.proposed_deal);
</script>

<aside data-tone={panel === 'called_clock' ? 'warning' : 'accent'}>
  {#if panel === 'called_clock' && called}
    <section class="called" aria-label={t('tv.clock_called')} {@attach measureWidth}>
      <h2 class="toned">{t('tv.clock_called')}</h2>
      <div class={['toned', { pulsing: called.left_ms <= 5000 }]}>
        <FittedText text={called.left_ms > 0 ? String(secondsLeft(called.left_ms)) : t('tv.time_is_up')} size={30} />
      </div>
      <p class="clip-lines">{called.table}</p>
    </section>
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
  .called {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    font-size: calc(6 * var(--unit));
    font-weight: 650;
    text-align: center;
  }
  h2 {
    font-size: inherit;
  }
</style>
