<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import Banknote from '@lucide/svelte/icons/banknote';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Lock from '@lucide/svelte/icons/lock';
  import LogIn from '@lucide/svelte/icons/log-in';
  import Ticket from '@lucide/svelte/icons/ticket';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sigma from '@lucide/svelte/icons/sigma';
  import Skull from '@lucide/svelte/icons/skull';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import ChipIcon from '#lib/chips/ChipIcon.svelte';
  import { connection } from '#lib/api/connection.svelte.ts';
  import HitmenLine from '#lib/bounties/HitmenLine.svelte';
  import TakeTicketSheet from '#lib/satellites/TakeTicketSheet.svelte';
  import StakeTicks from '#lib/side-pots/StakeTicks.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOfPlayer } from '#lib/tournament-pages.ts';
  import TournamentPointsSheet from '#lib/leagues/TournamentPointsSheet.svelte';
  import { saleTermsOf } from '#lib/money/sales.ts';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import SettleSheet from '#lib/money/SettleSheet.svelte';
  import TopUpSheet from '#lib/money/TopUpSheet.svelte';
  import { dueNow, settleLabel } from '#lib/money/balances.ts';
  import PersonalLinkSheet from '#lib/screens/PersonalLinkSheet.svelte';
  import MoveSheet from '#lib/seating/moves/MoveSheet.svelte';
  import TakeSeatSheet from '#lib/seating/moves/TakeSeatSheet.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import KeepApartSheet from '#lib/seating/KeepApartSheet.svelte';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import TableCountSheet from '#lib/chips/TableCountSheet.svelte';
  import ForfeitSheet from '#lib/entries/busts/ForfeitSheet.svelte';
  import CorrectPlaceSheet from '#lib/entries/busts/CorrectPlaceSheet.svelte';
  import PlayerDoorLines from './PlayerDoorLines.svelte';
  import PlayerFigures from './PlayerFigures.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();
  const player = $derived(tournament.floor.player(player_id));

  function caveat(kind: 'rebuy' | 're_entry' | 'add_on'): string | undefined {
    return saleTermsOf(tournament, kind)?.override ? t('entries.menu.needs_override') : undefined;
  }

  async function settle(name: string, total: number): Promise<void> {
    const details = connection.is_down
      ? null
      : await tournament.read('GET /tournaments/{id}/players/{player_id}', { player_id });
    sheets.open(SettleSheet, { player_id, name, total, due: details?.due, account: accountOf(player_id) });
  }
</script>

<Sheet title={player?.name ?? t('entries.no_longer_entered')}>
  {#if player?.flight_id}
    <PlayerFigures {player} />
    <div class="lines">
      <MenuLine
        icon={ScrollText}
        title={t('entries.menu.history')}
        detail={t('rankings.out_in_flight', { flight: player.flight_name ?? '' })}
        href={pageOfPlayer({ id: player.flight_id }, player_id)}
      />
    </div>
  {:else if player}
    {const { status, bust_action_id } = $derived(player)}
    {const due = $derived(dueNow(player))}
    {const is_playing = $derived(status === 'active' && tournament.is_in_play)}
    {const is_seated = $derived(is_playing && tournament.may_act)}
    <PlayerFigures {player} />
    <StakeTicks {player} />
    <div class="lines">
      {#if is_seated && tournament.may_bust}<MenuLine
          icon={Skull}
          title={t('shell.bust')}
          onclick={() => sheets.open(BustSheet, { player })}
        />{/if}
      {#if is_seated && tournament.may_bust && tournament.view.satellite?.target_chips && tournament.view.satellite.tickets_left > 0}
        <MenuLine
          icon={Ticket}
          title={t('satellites.take.title', { count: 1 })}
          onclick={() => sheets.open(TakeTicketSheet, { players: [player] })}
        />
      {/if}
      {#if (is_playing || status === 'busted') && saleTermsOf(tournament, 'rebuy', player)}
        <MenuLine
          icon={RefreshCw}
          title={t('money.purchase_title.rebuy')}
          detail={caveat('rebuy')}
          onclick={() => sheets.open(TopUpSheet, { kind: 'rebuy', player_id })}
        />
      {/if}
      {#if status === 'busted' && saleTermsOf(tournament, 're_entry', player)}
        <MenuLine
          icon={LogIn}
          title={t('entries.menu.re_enter')}
          detail={caveat('re_entry')}
          onclick={() => sheets.open(TopUpSheet, { kind: 're_entry', player_id })}
        />
      {/if}
      {#if is_playing && saleTermsOf(tournament, 'add_on', player)}
        <MenuLine
          icon={PackagePlus}
          title={t('money.purchase_title.add_on')}
          detail={caveat('add_on')}
          onclick={() => sheets.open(TopUpSheet, { kind: 'add_on', player_id })}
        />
      {/if}
      {#if due !== 0 && tournament.may_sell}<MenuLine
          icon={Banknote}
          title={settleLabel(due, tournament.format)}
          onclick={() => settle(player.name, due)}
        />{/if}
      {#if tournament.may_sell}<PlayerDoorLines {player_id} name={player.name} account={accountOf(player_id)} />{/if}
      {#if is_seated}
        <MenuLine
          icon={ArrowRightLeft}
          title={t('entries.menu.move')}
          onclick={() => sheets.open(MoveSheet, { player_id })}
        />
        <MenuLine
          icon={Lock}
          title={player.locked ? t('entries.menu.unlock') : t('entries.menu.lock')}
          detail={t('entries.menu.lock_hint')}
          onclick={() =>
            sheets.closeAfter(tournament.sendWithUndo('lock-player', { player_id, locked: !player.locked }))}
        />
        <MenuLine
          icon={UsersRound}
          title={t('entries.menu.keep_apart')}
          onclick={() => sheets.open(KeepApartSheet, { player })}
        />
        <MenuLine
          icon={ChipIcon}
          title={t('entries.menu.count_chips')}
          onclick={() => sheets.open(TableCountSheet, { table_id: player.table_id ?? '', player_id })}
        />
        {#if tournament.may_bust}<MenuLine
            icon={DoorOpen}
            title={t('entries.menu.forfeit')}
            onclick={() => sheets.open(ForfeitSheet, { player })}
          />{/if}
      {/if}
      {#if status === 'waiting' && tournament.may_run && !tournament.floor.awaits_draw}
        <MenuLine
          icon={ArrowRightLeft}
          title={t('entries.menu.take_seat')}
          detail={t('entries.menu.take_seat_hint')}
          onclick={() => sheets.open(TakeSeatSheet, { player })}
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
      {#if status === 'busted' && bust_action_id && tournament.may_act}
        {#if tournament.view.config.bounty && player.exit === 'bust'}<HitmenLine {player_id} />{/if}
        <MenuLine
          icon={ListOrdered}
          title={t('entries.menu.correct_place')}
          detail={t('entries.menu.correct_place_hint')}
          onclick={() => sheets.open(CorrectPlaceSheet, { player_id, action_id: bust_action_id })}
        />
      {/if}
      {#if tournament.may_act && tournament.view.config.season_id}<MenuLine
          icon={Sigma}
          title={t('entries.menu.points')}
          onclick={() => sheets.open(TournamentPointsSheet, { player })}
        />{/if}
      {#if tournament.may_act}<MenuLine
          icon={QrCode}
          title={t('entries.menu.personal_link')}
          onclick={() => sheets.open(PersonalLinkSheet, { id: player_id, name: player.name })}
        />{/if}
      <MenuLine
        icon={ScrollText}
        title={t('entries.menu.history')}
        detail={tournament.may_sell ? t('entries.menu.history_hint') : undefined}
        href={pageOfPlayer(tournament.feed, player_id)}
      />
    </div>
  {/if}
</Sheet>
