<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Hand from '@lucide/svelte/icons/hand';
  import Pause from '@lucide/svelte/icons/pause';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { clockToggleOf } from '#lib/tournament/clock-toggle.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { sum } from '#rules/core/sums.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { isLargeGap } from './bagging.ts';
  import type { CountDrafts } from './count-drafts.svelte.ts';

  let { drafts, ongoto }: { drafts: CountDrafts; ongoto: (player: PlayerRow) => void } = $props();

  const tournament = useTournament();
  const { view, floor } = $derived(tournament);
  const seated = $derived(floor.tables.flatMap(({ players }) => players));
  const missing = $derived(seated.filter((player) => !drafts.countOf(player)));
  const counted_earlier = $derived(
    missing.flatMap(({ player_id, chips }) => (chips && !drafts.isWaiting(player_id) ? [{ player_id, chips }] : [])),
  );
  const total = $derived(sum(seated.map((player) => drafts.countOf(player) ?? 0)));
  const gap = $derived(total - view.chips_in_play);
  const is_running = $derived(clockToggleOf(tournament).command === 'clock/pause');
  const is_large_gap = $derived(isLargeGap(gap, view));

  /** A figure that is still in its field is saved first. The box then bags only the total that was on screen. */
  async function bag(): Promise<void> {
    const seen = { counted: total, chips_in_play: view.chips_in_play };
    await Promise.all(seated.map((player) => drafts.save(player)));
    if (!drafts.has_faults) await tournament.sendWithUndo('bag', {}, { seen });
  }
</script>

{#if view.hand}
  <Notice tone="hands" icon={Hand} title={t('bag.in_a_hand')} detail={t('bag.in_a_hand_hint')}>
    <Button href={pageOf(view, '/tables')}>{t('seating.tables')}</Button>
  </Notice>
{:else if is_running}
  <Notice tone="warning" icon={Pause} title={t('bag.clock_runs')} detail={t('bag.clock_runs_hint')}>
    <Button kind="solid" onclick={() => tournament.send('clock/pause', {})}>{t('clock.pause')}</Button>
  </Notice>
{:else}
  {#if view.queue.length > 0}
    <Notice
      tone="warning"
      icon={Armchair}
      title={t('bag.players_wait', { count: view.queue.length })}
      detail={view.config.shootout ? t('bag.shootout_waits_hint') : t('bag.players_wait_hint')}
    >
      <Button href={pageOf(view, '/tables')}>{t('seating.tables')}</Button>
    </Notice>
  {/if}
  <section class="totals figures" aria-label={t('bag.totals')}>
    <span class="small muted">
      {t('bag.counted', { counted: seated.length - missing.length, players: seated.length })}
    </span>
    <strong>{t('bag.total_of', { total, chips_in_play: view.chips_in_play })}</strong>
  </section>
  <div class="task">
    <!-- The line and the row of buttons keep their heights, so that other devices' counts move no field under a finger. -->
    <p
      class={['verdict small wrap', missing[0] ? 'muted' : 'toned']}
      data-tone={gap === 0 ? 'accent' : is_large_gap ? 'danger' : 'warning'}
      role="status"
    >
      {#if missing[0]}
        {t('bag.missing', { player: missing[0].name, more: missing.length - 1 })}
      {:else if gap === 0}
        {t('bag.no_gap')}
      {:else}
        {t('bag.gap', { is_over: gap > 0, chips: Math.abs(gap), is_large: is_large_gap })}
      {/if}
    </p>
    <div class="row buttons">
      {#if missing[0]}
        {const next = $derived(missing[0])}
        <Button kind="soft" wide onclick={() => ongoto(next)}>{t('bag.count_the_next')}</Button>
        {#if counted_earlier.length > 0}
          <Button wide onclick={() => tournament.sendWithUndo('count-chips', { counts: counted_earlier })}>
            {t('bag.use_earlier', { count: counted_earlier.length })}
          </Button>
        {/if}
      {:else if is_large_gap}
        <Button kind="soft" tone="danger" wide disabled={drafts.has_faults} onclick={bag}>
          {t('bag.bag_with_gap', { is_over: gap > 0, chips: Math.abs(gap) })}
        </Button>
      {:else}
        <Button kind="solid" wide disabled={drafts.has_faults} onclick={bag}>
          {t('bag.bag_players', { count: seated.length })}
        </Button>
      {/if}
    </div>
  </div>
{/if}

<style>
  /* The totals stay in sight, under the clock's bar, while the grid scrolls. */
  .totals {
    position: sticky;
    z-index: 4;
    top: var(--header-height);
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
    margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-2));
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--ground);
  }
  strong {
    margin-left: auto;
  }
  .task {
    max-width: 30rem;
  }
  .verdict {
    min-height: 3.1em;
  }
  .buttons {
    flex-wrap: wrap;
  }
</style>
