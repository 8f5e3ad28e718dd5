<script lang="ts">
  import RichText from '#lib/text/RichText.svelte';
  import { t, translator } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { message } from '#rules/core/message.ts';
  import BalancePreviewSheet from './BalancePreviewSheet.svelte';
  import { recordBalancingMove } from './record-move.ts';
  import SeatNumberPicker from '#lib/seating/seat-numbers/SeatNumberPicker.svelte';

  let { from, to }: { from: SeatedTable; to: SeatedTable } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  let picked_id: string | undefined = $state();
  /** Lists the tables whose button is still to be tapped. It is null when the TD picks who moves. */
  let unasked = $state<string[] | null>(null);
  let is_sending = $state(false);

  const picked = $derived(from.players.find(({ player_id }) => player_id === picked_id));
  const asking = $derived(tournament.floor.table(unasked?.[0]));
  // Felt's copy of a button is only a hint, so it names nobody until the TD has just said where they are.
  const mover = $derived(unasked?.length === 0 || tournament.view.mover?.by === 'draw' ? tournament.view.mover : null);
  const has_locks = $derived(from.players.some(({ locked }) => locked));

  async function setButton(table_id: string, seat: number): Promise<void> {
    if (await tournament.send('set-button', { table_id, seat }))
      unasked = unasked?.filter((id) => id !== table_id) ?? null;
  }

  async function move(player_id: string, seat: number, waits_a_hand = false): Promise<void> {
    is_sending = true;
    await recordBalancingMove(tournament, { player_id, table_id: to.id, seat, waits_a_hand });
    is_sending = false;
    startAgain();
  }

  function startAgain(): void {
    picked_id = undefined;
    unasked = null;
  }
</script>

{#if asking}
  <SeatNumberPicker
    label={t('seating.balance.where_is_button', { table: asking.name })}
    table={asking}
    seats={asking.occupants.map((_row, index) => index + 1)}
    onpick={(seat: number) => setButton(asking.id, seat)}
  />
{:else if picked}
  <SeatNumberPicker
    label={t('seating.balance.which_seat', { name: picked.name, table: to.name })}
    table={to}
    seats={to.free_seats}
    disabled={is_sending}
    onpick={(seat: number) => move(picked.player_id, seat)}
  />
{:else if mover}
  {const player = $derived(tournament.floor.player(mover.player_id))}
  <p role="status">
    <RichText
      {translator}
      message={message('seating.balance.suggestion', {
        name: player?.name ?? '',
        seat: player?.seat ?? '',
        reason: mover.by === 'draw' ? 'drawn' : has_locks ? 'next_unlocked' : 'next',
        table: to.name,
        new_seat: mover.seat,
        waits_a_hand: mover.waits_a_hand,
      })}
    />
  </p>
  <Button kind="solid" onclick={() => move(mover.player_id, mover.seat, mover.waits_a_hand)}>
    {t('seating.balance.record')}
  </Button>
{:else}
  <SeatNumberPicker
    label={t('seating.balance.who_leaves', { table: from.name })}
    table={from}
    seats={from.players.flatMap(({ seat, locked }) => (locked || !seat ? [] : [seat]))}
    onpick={(seat: number) => (picked_id = from.occupants[seat - 1]?.player_id)}
  />
{/if}

<div class="row">
  {#if picked || unasked}
    <Button wide onclick={startAgain}>{t('ui.back')}</Button>
  {:else}
    {#if !mover}
      <Button
        wide
        onclick={() => (unasked = [from, to].filter(({ players }) => players.length > 1).map(({ id }) => id))}
      >
        {t('seating.balance.let_felt_pick')}
      </Button>
    {/if}
    <Button wide onclick={() => sheets.open(BalancePreviewSheet, {})}>{t('seating.balance.preview')}</Button>
  {/if}
</div>
