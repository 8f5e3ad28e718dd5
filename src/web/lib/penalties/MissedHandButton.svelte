<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { unservedBy } from './penalty-countdowns.ts';

  let { player_id, kind }: { player_id: string; kind?: 'solid' } = $props();

  const tournament = useTournament();
  const has_hands = $derived(Boolean(unservedBy(tournament, player_id)[0]?.hands_left));
</script>

{#if has_hands && tournament.may_act && tournament.is_under_way && !tournament.clock.hand_for_hand}
  <Button {kind} onclick={() => tournament.sendWithUndo('penalty/count-hand', { player_id })}>
    {t('penalties.count_hand')}
  </Button>
{/if}
