<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { describeTerms } from '#rules/penalties/terms.ts';
  import { unservedBy } from './penalty-countdowns.ts';
  import PenaltySheet from './PenaltySheet.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const unserved = $derived(unservedBy(tournament, player_id));
  const earlier = $derived(
    tournament.view.penalties.filter(
      (one) => one.player_id === player_id && !one.is_from_flight && !unserved.some(({ id }) => id === one.id),
    ),
  );
</script>

<!-- These are lines of the menu on a player's sheet. -->
{#if tournament.may_run}
  <MenuLine icon={Gavel} title={t('penalties.menu')} onclick={() => sheets.open(PenaltySheet, { player_id })} />
{/if}
{#each tournament.may_act ? earlier : [] as penalty (penalty.id)}
  <MenuLine
    icon={Pencil}
    title={t('penalties.earlier', {
      terms: textOf(describeTerms(penalty)),
      time: tournament.format.time(penalty.at_ms),
    })}
    onclick={() => sheets.open(PenaltySheet, { player_id, penalty })}
  />
{/each}
