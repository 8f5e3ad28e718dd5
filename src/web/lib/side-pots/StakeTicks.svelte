<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import JoinPotSheet from './JoinPotSheet.svelte';
  import LeavePotSheet from './LeavePotSheet.svelte';
  import { stakeTermsOf } from './stake-terms.ts';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { player_id } = $derived(player);
  const pots = $derived(
    tournament.view.side_pots.filter(
      (pot) => pot.player_ids.includes(player_id) || stakeTermsOf(tournament, pot, player),
    ),
  );
</script>

{#if pots.length > 0 && player.status !== 'refunded'}
  <ChoiceGroup label={t('side_pots.title')} across={Math.min(2, pots.length)}>
    {#each pots as pot (pot.id)}
      {const is_in = $derived(pot.player_ids.includes(player_id))}
      <Choice
        ticks
        title={pot.name}
        detail={tournament.format.money(pot.price)}
        chosen={is_in}
        disabled={!stakeTermsOf(tournament, pot, player)}
        onclick={() =>
          is_in
            ? sheets.open(LeavePotSheet, { pot, player })
            : sheets.open(JoinPotSheet, { pot_id: pot.id, player_id })}
      />
    {/each}
  </ChoiceGroup>
{/if}
