<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { describeTerms } from '#rules/penalties/terms.ts';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import MissedHandButton from './MissedHandButton.svelte';
  import { describeLeft, unservedBy } from './penalty-countdowns.ts';
  import PenaltySheet from './PenaltySheet.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const session = useSession();
  const unserved = $derived(unservedBy(tournament, player_id));
  const shows_reasons = $derived(tournament.may_act && unserved.length > 0);
  const history = fetched(async () =>
    shows_reasons ? session.watch('GET /players/{id}/penalties', { id: player_id }) : null,
  );

  function end({ id }: PenaltyRow): Promise<unknown> {
    return tournament.sendWithUndo(
      'penalty/end',
      { penalty_id: id },
      { detail: tournament.floor.player(player_id)?.name },
    );
  }
</script>

{#each unserved as penalty, index (penalty.id)}
  {const reason = $derived(history.value?.items.find(({ id }) => id === penalty.id)?.reason ?? '')}
  <Notice
    tone="warning"
    icon={Gavel}
    title={t(index === 0 ? 'penalties.left' : 'penalties.then', { left: describeLeft(tournament, [penalty]) })}
    detail={t('penalties.of_terms', {
      terms: textOf(describeTerms(penalty)),
      is_from_flight: penalty.is_from_flight,
      is_automatic: index === 0 && penalty.hands_left > 0 && tournament.clock.hand_for_hand,
      has_reason: reason !== '',
      reason,
    })}
  >
    {#if tournament.may_act}
      {#if index === 0}<MissedHandButton {player_id} kind="solid" />{/if}
      <Button onclick={() => end(penalty)}>{t('penalties.end')}</Button>
      {#if !penalty.is_from_flight}
        <Button
          icon={Pencil}
          label={t('penalties.change')}
          onclick={() => sheets.open(PenaltySheet, { player_id, penalty })}
        />
      {/if}
    {/if}
  </Notice>
{/each}
