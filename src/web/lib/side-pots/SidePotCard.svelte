<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';
  import HighHandSheet from './HighHandSheet.svelte';
  import JoinPotSheet from './JoinPotSheet.svelte';
  import PotStanding from './PotStanding.svelte';
  import RolloverOffers from './RolloverOffers.svelte';
  import RolloverRelease from './RolloverRelease.svelte';

  let { pot }: { pot: SidePotView } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { money } = $derived(tournament.format);
  const { id: pot_id, name, kind, player_ids, outcome } = $derived(pot);
  const { status } = $derived(tournament.view);
  const left = $derived(player_ids.filter((id) => tournament.floor.player(id)?.status !== 'busted').length);
  const facts = $derived([
    t('side_pots.stakes', { count: player_ids.length, price: money(pot.price) }),
    kind === 'last_longer' && !outcome && left < player_ids.length && t('side_pots.still_in', { count: left }),
    pot.rolled_in > 0 && t('side_pots.rolled_over', { amount: money(pot.rolled_in) }),
  ]);
  // After the close, a hand that was missed can still be recorded.
  const may_record = $derived(
    kind === 'high_hand' &&
      tournament.may_act &&
      player_ids.length > 0 &&
      (status === 'completed' || (status === 'running' && !outcome)),
  );
</script>

<section class="card lines" aria-label={name}>
  <div class="heading">
    <div class="grow wrap">
      <h2>{name}</h2>
      <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
    <strong class="total figures">{money(pot.total)}</strong>
  </div>
  <PotStanding {pot} />
  {#if kind === 'high_hand' && !outcome && tournament.may_run}<RolloverOffers {name} />{/if}
  {#if outcome?.rolled_over && tournament.may_override}<RolloverRelease {pot_id} {name} />{/if}
  {#if pot.is_open || player_ids.length > 0}
    <div class="buttons">
      <Button wide onclick={() => sheets.open(JoinPotSheet, { pot_id })}>
        {pot.is_open && tournament.may_sell ? t('side_pots.add_players') : t('side_pots.see_players')}
      </Button>
      {#if may_record && !outcome && pot.hand}
        <Button wide onclick={() => tournament.sendWithUndo('side-pot/award', { name })}>{t('side_pots.award')}</Button>
      {/if}
      {#if may_record}
        <Button kind={outcome ? 'plain' : 'soft'} wide onclick={() => sheets.open(HighHandSheet, { pot_id })}>
          {t('side_pots.record_a_hand')}
        </Button>
      {/if}
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: 1rem;
  }
  .heading {
    padding-block: var(--space-2);
  }
  .total {
    font-size: 1.25rem;
  }
  .buttons {
    flex-wrap: wrap;
    gap: var(--space-2);
    padding-block: var(--space-3) var(--space-2);
  }
  .buttons > :global(*) {
    flex: 1 1 7.5rem;
  }
</style>
