<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { describeTerms } from '#rules/penalties/terms.ts';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import { describeLeft, unservedBy } from './penalty-countdowns.ts';
  import PenaltySheet from './PenaltySheet.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const is_by_hands = $derived(tournament.clock.hand_for_hand);

  function end({ id }: PenaltyRow): Promise<unknown> {
    return tournament.sendWithUndo(
      'penalty/end',
      { penalty_id: id },
      { detail: tournament.floor.player(player_id)?.name },
    );
  }
</script>

{#each unservedBy(tournament, player_id) as penalty, index (penalty.id)}
  {const has_hands = $derived(index === 0 && penalty.hands_left > 0)}
  <Notice
    tone="warning"
    icon={Gavel}
    title={t(index === 0 ? 'penalties.left' : 'penalties.then', { left: describeLeft(tournament, [penalty]) })}
    detail={t('penalties.of_terms', {
      terms: textOf(describeTerms(penalty)),
      is_from_flight: penalty.is_from_flight,
      is_automatic: has_hands && is_by_hands,
    })}
  >
    {#if tournament.may_act}
      {#if has_hands && !is_by_hands && tournament.is_under_way}
        <Button kind="solid" onclick={() => tournament.sendWithUndo('penalty/count-hand', { player_id })}>
          {t('penalties.count_hand')}
        </Button>
      {/if}
      <Button onclick={() => end(penalty)}>{t('penalties.end')}</Button>
      {#if !penalty.is_from_flight}
        <Button onclick={() => sheets.open(PenaltySheet, { player_id, penalty })}>{t('penalties.change')}</Button>
      {/if}
    {/if}
  </Notice>
{/each}
