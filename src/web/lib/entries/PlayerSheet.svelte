<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Lock from '@lucide/svelte/icons/lock';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import UserRound from '@lucide/svelte/icons/user-round';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sigma from '@lucide/svelte/icons/sigma';
  import ChipIcon from '#lib/chips/ChipIcon.svelte';
  import HitmenLine from '#lib/bounties/HitmenLine.svelte';
  import StakeTicks from '#lib/side-pots/StakeTicks.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOfPlayer } from '#lib/tournament-pages.ts';
  import TournamentPointsSheet from '#lib/leagues/TournamentPointsSheet.svelte';
  import PenaltiesToServe from '#lib/penalties/PenaltiesToServe.svelte';
  import PenaltyLines from '#lib/penalties/PenaltyLines.svelte';
  import PersonalLinkSheet from '#lib/screens/PersonalLinkSheet.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import KeepApartSheet from '#lib/seating/KeepApartSheet.svelte';
  import TableCountSheet from '#lib/chips/TableCountSheet.svelte';
  import ForfeitSheet from '#lib/entries/busts/ForfeitSheet.svelte';
  import CorrectPlaceSheet from '#lib/entries/busts/CorrectPlaceSheet.svelte';
  import BuyInSheet from '#lib/entries/buy-ins/BuyInSheet.svelte';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { namedPlayer } from './named-player.svelte.ts';
  import PlayerFigures from './PlayerFigures.svelte';
  import PlayerJobs from './PlayerJobs.svelte';
  import PlayerSaleLines from './PlayerSaleLines.svelte';
  import PlayerStanding from './PlayerStanding.svelte';

  let { player_id: named_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const session = useSession();
  const named = namedPlayer(() => named_id);
  const { row: player, profile } = $derived(named);
  const player_id = $derived(player?.player_id ?? named_id);
</script>

{#snippet profileLine()}
  <MenuLine icon={UserRound} title={t('entries.menu.profile')} href={pageOfProfile({ id: player_id })} />
{/snippet}

<Sheet title={player?.name ?? profile?.name ?? t('entries.player')}>
  <PlayerStanding {player} />
  {#if !player}
    <div class="lines">
      {#if tournament.may_buy_in && profile?.state !== 'erased'}
        <MenuLine icon={UserPlus} title={t('profile.buy_in')} onclick={() => sheets.open(BuyInSheet, { player_id })} />
      {/if}
      {@render profileLine()}
    </div>
  {:else if tournament.pending.noteOf(player_id)}
    <div class="lines">
      <MenuLine icon={Hourglass} title={t('outbox.review')} onclick={() => session.showOutbox()} />
    </div>
  {:else if player.flight_id}
    <PlayerFigures {player} />
    <div class="lines">
      <MenuLine
        icon={ScrollText}
        title={t('entries.menu.history')}
        detail={t('rankings.out_in_flight', { flight: player.flight_name ?? '' })}
        href={pageOfPlayer({ id: player.flight_id }, player_id)}
      />
      {@render profileLine()}
    </div>
  {:else}
    {const { status, bust_action_id } = $derived(player)}
    {const is_seated = $derived(status === 'active' && tournament.may_run)}
    <div class="jobs lines"><PlayerJobs {player} /></div>
    <PenaltiesToServe player_id={player.player_id} />
    <PlayerFigures {player} />
    <StakeTicks {player} />
    <div class="lines">
      <PlayerSaleLines {player} override />
      <PenaltyLines player_id={player.player_id} />
      {#if is_seated}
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
      {#if status === 'busted' && bust_action_id && !player.is_placed_last && tournament.may_act}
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
      {@render profileLine()}
    </div>
  {/if}
</Sheet>

<style>
  @supports selector(:has(*)) {
    .jobs:not(:has(:global(*))) {
      display: none;
    }
  }
</style>
