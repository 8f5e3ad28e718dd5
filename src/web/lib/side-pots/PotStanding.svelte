<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { paidAction } from '#lib/tournament/bust-follow-ups.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { describeHand } from '#rules/side-pots/high-hands.ts';
  import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';

  let { pot }: { pot: SidePotView } = $props();

  const tournament = useTournament();

  const { money } = $derived(tournament.format);
  const { outcome } = $derived(pot);
  const hand = $derived(pot.hand ? t('side_pot.hand', { hand: describeHand(pot.hand) }) : '');
  /** A payment that has yet to reach the box must not be made again. */
  const is_settling = $derived(tournament.unshown_taps.some(({ tap }) => tap?.command === 'settle'));

  function nameOf(player_id: string): string {
    return tournament.floor.player(player_id)?.name ?? '';
  }
</script>

<!-- These lines of a pot's card say who leads it, or where its money has gone. -->
{#if !outcome}
  {#each pot.leaders as { player_id, action_id } (action_id)}
    <div>
      <PlayerLink to={player_id} class="grow wrap">
        <strong>{nameOf(player_id)}</strong> <span class="toned">{hand}</span>
      </PlayerLink>
      {#if tournament.may_act}
        <Button
          kind="bare"
          icon={Undo2}
          label={t('side_pots.undo_hand', { player: nameOf(player_id) })}
          onclick={() => tournament.undo(action_id)}
        />
      {/if}
    </div>
  {/each}
{:else}
  {#each outcome.won as { player_id, amount } (player_id)}
    {const due = $derived(Math.min(amount, tournament.floor.player(player_id)?.side_pot_due ?? 0))}
    <div>
      <PlayerLink to={player_id} class="grow wrap">
        <strong>{t('side_pots.wins', { player: nameOf(player_id), amount: money(amount) })}</strong>
        {#if hand}
          <span class="toned">{hand}</span>{/if}
      </PlayerLink>
      {#if due <= 0}
        <span class="badge">{t('money.settled')}</span>
      {:else if tournament.may_sell}
        {const { label, full_label, run } = $derived(paidAction(tournament, [{ player_id, amount: due }], 'side_pot'))}
        <Button kind="soft" label={full_label} disabled={is_settling} onclick={run}>{label}</Button>
      {/if}
    </div>
  {:else}
    <p class="muted">
      {t('side_pots.nobody_won', {
        is_returned: outcome.returned.length > 0,
        rolls_over: outcome.rolled_over > pot.released,
        amount: money(outcome.rolled_over - pot.released),
      })}
      {#if pot.released > 0}{t('side_pots.released', { amount: money(pot.released) })}{/if}
    </p>
  {/each}
{/if}
