<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import ChipIcon from './ChipIcon.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import { describeAge } from './count-age.ts';
  import { describeCounts, leadersOf } from './leaders.ts';

  const SHOWN_AT_A_TIME = 100;

  let most_shown = $state(SHOWN_AT_A_TIME);
  const tournament = useTournament();
  const { view, clock, format, floor } = $derived(tournament);
  const leaders = $derived(leadersOf(view.players));
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
</script>

{#if leaders.length === 0}
  <EmptyState icon={ChipIcon} title={t('count.none_yet')} detail={t('counts.how_to_count')} />
{:else}
  <p class="muted">{describeCounts(leaders, view.players_left, clock.server_time_ms, format)}</p>
  <ol class="card lines figures" aria-label={t('count.leaders')}>
    {#each leaders.slice(0, most_shown) as leader (leader.player_id)}
      <li>
        <span class="rank muted">{leader.rank}</span>
        <PlayerLink to={leader.player_id} class="who wrap">
          <strong>{leader.numbered_name ?? leader.name}</strong>
          <span class="small muted">
            {describeAge(leader.counted_at_ms, clock.server_time_ms, format)} · {floor.seatOf(leader)}
          </span>
        </PlayerLink>
        <div class="chips">
          <strong>{format.number(leader.chips)}</strong>
          <p class="small muted">{format.bigBlinds(leader.chips, round)}</p>
        </div>
      </li>
    {/each}
  </ol>
  {#if leaders.length > most_shown}
    <Button onclick={() => (most_shown += SHOWN_AT_A_TIME)}>{t('counts.show_more')}</Button>
  {/if}
{/if}

<style>
  li {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .rank {
    min-width: 1.2em;
  }
  li > :global(.who) {
    flex: 1 1 5em;
  }
  .chips {
    margin-left: auto;
    text-align: right;
  }
</style>
