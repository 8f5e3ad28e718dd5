<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { secondsLeft } from '#rules/clock/format-time.ts';
  import { calledClocksAt } from '#rules/screens/active-notices.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const clocks = $derived(calledClocksAt(tournament.view.notices, tournament.clock.server_time_ms));
</script>

<Sheet title={t('call_clock.title')}>
  <ChoiceGroup label={t('call_clock.at_which_table')}>
    {#each tournament.floor.tables.filter(({ players }) => players.length > 0) as { id, name } (id)}
      {const called = $derived(clocks.find(({ table_id }) => table_id === id))}
      <Choice
        title={name}
        detail={called && t('call_clock.running', { seconds: secondsLeft(called.left_ms) })}
        onclick={() => sheets.closeAfter(tournament.sendWithUndo('call-clock', { table_id: id }))}
      />
    {/each}
  </ChoiceGroup>
</Sheet>
