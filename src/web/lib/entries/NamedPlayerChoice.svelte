<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { namedPlayer } from './named-player.svelte.ts';
  import PlayerSheet from './PlayerSheet.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const named = namedPlayer(() => player_id);
  const { row, profile } = $derived(named);
</script>

<Choice
  title={row?.name ?? profile?.name ?? t('entries.player')}
  detail={row
    ? (tournament.pending.noteOf(row.player_id) ?? describeStatus(row, tournament.floor))
    : t('entries.not_in_this_tournament')}
  onclick={() => sheets.open(PlayerSheet, { player_id })}
/>
