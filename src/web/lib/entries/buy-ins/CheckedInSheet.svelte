<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import SeatPicker from '#lib/seating/moves/SeatPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import SeatTicket from './SeatTicket.svelte';

  let { player, onback }: { player: PlayerRow; onback: () => void } = $props();

  const tournament = useTournament();
  const { player_id, buy_in_action_id } = $derived(player);
  const action_id = $derived(tournament.pending.noteOf(player_id) ? undefined : buy_in_action_id);
  // Another door may have made the sale, so only the box knows its receipt.
  const receipts = fetched(() => tournament.read('GET /tournaments/{id}/receipts', { query: { player_id } }));
  const receipt = $derived(
    receipts.value?.items.find((one) => one.action_id === action_id) ?? receipts.value?.items[0],
  );
  let step: 'ticket' | 'seat' | 'receipt' = $state('ticket');
</script>

{#if step === 'seat'}
  <Sheet title={t('entries.buy_in.seat_for', { name: player.name })} tall onback={() => (step = 'ticket')}>
    <SeatPicker {player} onmoved={() => (step = 'ticket')} />
  </Sheet>
{:else if step === 'receipt' && receipt}
  <ReceiptSheet number={receipt.number} onback={() => (step = 'ticket')} />
{:else}
  <Sheet title={t('sign_ups.checked_in')} tall {onback}>
    <SeatTicket
      {player}
      {action_id}
      part={{ player_id }}
      onchange={() => (step = 'seat')}
      onreceipt={() => (step = 'receipt')}
    />
    <PlayerLinkLine to={player_id} name={player.name} />
  </Sheet>
{/if}
