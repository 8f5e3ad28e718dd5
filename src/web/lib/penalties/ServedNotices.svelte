<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { SvelteSet } from 'svelte/reactivity';
  import { t } from '#lib/text/staff.ts';
  import { buzz } from '#lib/touch/buzz.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import { justServed } from './penalty-countdowns.ts';

  const tournament = useTournament();
  const dismissed = new SvelteSet<string>();

  /** A penalty that is made longer is served a second time. */
  const keyOf = ({ id, ends_at_played_ms }: PenaltyRow): string => `${id} ${ends_at_played_ms}`;
  const served = $derived(tournament.may_act ? justServed(tournament).filter((one) => !dismissed.has(keyOf(one))) : []);
</script>

{#each served as penalty (keyOf(penalty))}
  {const player = $derived(tournament.floor.player(penalty.player_id))}
  <div role="alert" {@attach buzz}>
    <Notice
      icon={Gavel}
      title={t('penalties.served', { name: player?.name ?? '' })}
      detail={player?.table_id && player.seat
        ? tournament.floor.seatOf({ table_id: player.table_id, seat: player.seat })
        : undefined}
    >
      <Button onclick={() => dismissed.add(keyOf(penalty))}>{t('penalties.dismiss')}</Button>
    </Notice>
  </div>
{/each}
