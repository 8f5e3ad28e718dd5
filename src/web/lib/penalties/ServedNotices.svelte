<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { useDevice } from '#lib/device.svelte.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { buzz } from '#lib/touch/buzz.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import { justServed } from './penalty-countdowns.ts';

  const tournament = useTournament();
  const { dismissed } = useDevice();

  /** A penalty that is made longer is served a second time. */
  const keyOf = ({ id, ends_at_played_ms }: PenaltyRow): string => `served:${id}:${ends_at_played_ms}`;
  const served = $derived(tournament.may_act ? justServed(tournament).filter((one) => !dismissed.has(keyOf(one))) : []);
</script>

{#each served as penalty (keyOf(penalty))}
  {const player = $derived(tournament.floor.player(penalty.player_id))}
  <div class="row" role="alert" data-tone="accent" {@attach buzz}>
    <Gavel size={20} color="var(--tone)" aria-hidden="true" />
    <PlayerLink to={penalty.player_id} class="grow">
      <strong class="wrap">{t('penalties.served', { name: player?.name ?? '' })}</strong>
      {#if player?.table_id && player.seat}
        <span class="small muted">{tournament.floor.seatOf({ table_id: player.table_id, seat: player.seat })}</span>
      {/if}
    </PlayerLink>
    <Button onclick={() => dismissed.add([keyOf(penalty)])}>{t('penalties.dismiss')}</Button>
  </div>
{/each}

<style>
  div {
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--rim);
    background: var(--wash);
    line-height: 1.2;
  }
</style>
