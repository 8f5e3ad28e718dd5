<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import Banknote from '@lucide/svelte/icons/banknote';
  import Mail from '@lucide/svelte/icons/mail';
  import Skull from '@lucide/svelte/icons/skull';
  import Ticket from '@lucide/svelte/icons/ticket';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { connection } from '#lib/api/connection.svelte.ts';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import { dueNow, settleLabel } from '#lib/money/balances.ts';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import SettleSheet from '#lib/money/SettleSheet.svelte';
  import TakeTicketSheet from '#lib/satellites/TakeTicketSheet.svelte';
  import MoveSheet from '#lib/seating/moves/MoveSheet.svelte';
  import TakeSeatSheet from '#lib/seating/moves/TakeSeatSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import PlayerDoorLines from './PlayerDoorLines.svelte';
  import PlayerSaleLines from './PlayerSaleLines.svelte';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();

  const { player_id, name, status, bust_action_id } = $derived(player);
  const { satellite, mystery } = $derived(tournament.view);
  const due = $derived(dueNow(player));
  const is_seated = $derived(status === 'active' && tournament.may_run);
  const draw = $derived(mystery?.draws.find(({ player_ids }) => player_ids.includes(player_id)));

  async function settle(): Promise<void> {
    const details = connection.is_down
      ? null
      : await tournament.read('GET /tournaments/{id}/players/{player_id}', { player_id });
    sheets.open(SettleSheet, { player_id, name, total: due, due: details?.due, account: accountOf(player_id) });
  }

  /** The sheet closes first, or a second tap could open the player's next envelope. */
  function openEnvelope(): void {
    const earned = draw;
    sheets.close();
    if (earned) void tournament.openEnvelope(earned);
  }
</script>

<!-- These are the things that a player most likely needs now, which their sheet puts first. -->
{#if is_seated && tournament.may_bust}
  <MenuLine icon={Skull} title={t('shell.bust')} onclick={() => sheets.open(BustSheet, { player })} />
  {#if satellite?.target_chips && satellite.tickets_left > 0}
    <MenuLine
      icon={Ticket}
      title={t('satellites.take.title', { count: 1 })}
      onclick={() => sheets.open(TakeTicketSheet, { players: [player] })}
    />
  {/if}
{/if}
{#if status === 'waiting' && tournament.may_run && !tournament.floor.awaits_draw}
  <MenuLine
    icon={ArrowRightLeft}
    title={t('entries.menu.take_seat')}
    detail={t('entries.menu.take_seat_hint')}
    onclick={() => sheets.open(TakeSeatSheet, { player })}
  />
{/if}
<PlayerSaleLines {player} />
{#if draw && tournament.may_act}<MenuLine
    icon={Mail}
    title={t('entries.menu.open_envelope')}
    onclick={openEnvelope}
  />{/if}
{#if due !== 0 && tournament.may_sell}
  <MenuLine icon={Banknote} title={settleLabel(due, tournament.format)} onclick={settle} />
{/if}
{#if is_seated}
  <MenuLine
    icon={ArrowRightLeft}
    title={t('entries.menu.move')}
    onclick={() => sheets.open(MoveSheet, { player_id })}
  />
{/if}
{#if (status === 'busted' || status === 'winner') && bust_action_id && tournament.may_act}
  <MenuLine
    icon={Undo2}
    title={t(`entries.menu.undo_${player.exit ?? 'bust'}`)}
    detail={t('entries.menu.undo_hint')}
    onclick={() => sheets.closeAfter(tournament.undo(bust_action_id, { player_id }))}
  />
{/if}
{#if tournament.may_sell}<PlayerDoorLines {player_id} {name} account={accountOf(player_id)} />{/if}
