<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import VirtualList from '#lib/ui/VirtualList.svelte';
  import { describeAge } from './count-age.ts';
  import { describeCounts, leadersOf } from './leaders.ts';

  const tournament = useTournament();
  const { view, clock, format, floor } = $derived(tournament);
  const leaders = $derived(leadersOf(view.players));
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
</script>

{#if leaders.length === 0}
  <EmptyState icon={Coins} title={t('count.none_yet')} detail={t('counts.how_to_count')} />
{:else}
  <p class="muted">{describeCounts(leaders, view.players_left, clock.server_time_ms, format)}</p>
  <div class="card">
    <VirtualList label={t('count.leaders')} items={leaders} key={({ player_id }) => player_id}>
      {#snippet children(leader)}
        <div class="leader row figures">
          <span class="rank muted">{leader.rank}</span>
          <div class="grow">
            <strong class="clip">{leader.numbered_name ?? leader.name}</strong>
            <p class="small muted clip">
              {describeAge(leader.counted_at_ms, clock.server_time_ms, format)} · {floor.seatOf(leader)}
            </p>
          </div>
          <div class="chips">
            <strong>{format.number(leader.chips)}</strong>
            <p class="small muted">{format.bigBlinds(leader.chips, round)}</p>
          </div>
        </div>
      {/snippet}
    </VirtualList>
  </div>
{/if}

<style>
  .card {
    --row-height: 3.75rem;
    padding-block: var(--space-1);
  }
  .leader {
    height: 100%;
  }
  .rank {
    min-width: 1.5em;
  }
  strong {
    display: block;
  }
  .chips {
    text-align: right;
  }
</style>
