<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Link from '@lucide/svelte/icons/link';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import AccountCard from '#lib/accounts/AccountCard.svelte';
  import { switchWithUndo } from '#lib/membership/membership-steps.ts';
  import MembershipCard from '#lib/membership/MembershipCard.svelte';
  import PenaltyHistory from '#lib/penalties/PenaltyHistory.svelte';
  import EraseSheet from '#lib/players/EraseSheet.svelte';
  import TournamentsNow from '#lib/players/TournamentsNow.svelte';
  import { detailsOfProfile } from '#lib/players/player-profile.ts';
  import TournamentHistory from '#lib/players/TournamentHistory.svelte';
  import PlayerDetailsSheet from '#lib/players/PlayerDetailsSheet.svelte';
  import MergedRecords from '#lib/players/MergedRecords.svelte';
  import MergeSheet from '#lib/players/MergeSheet.svelte';
  import PlayerLoadError from '#lib/players/PlayerLoadError.svelte';
  import { fetchedPlayer } from '#lib/players/fetched-player.ts';
  import PersonalLinkSheet from '#lib/screens/PersonalLinkSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import StaffStatistics from '#lib/statistics/StaffStatistics.svelte';
  import { t } from '#lib/text/staff.ts';
  import PlayerTickets from '#lib/tickets/PlayerTickets.svelte';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const found = fetchedPlayer(() => page.params.id ?? '');
  const player = $derived(found.value instanceof Refusal ? undefined : found.value);
  const may_change = $derived(session.may('cashier') && player?.state !== 'erased');
  /** The list of accounts links here with the currency of the row that was tapped. */
  const asked_currency = $derived(page.url.searchParams.get('account'));
  const details = $derived(player ? detailsOfProfile(player) : []);
</script>

<div class="page narrow stack">
  <PageTitle
    title={player?.name ?? t('profile.player')}
    back={resolve(asked_currency === null ? '/(staff)/(venue)/players' : '/(staff)/(venue)/accounts')}
  >
    {#if player && may_change}
      <Button
        icon={Pencil}
        label={t('profile.edit')}
        onclick={() => sheets.open(PlayerDetailsSheet, { player, onsaved: found.reload })}
      />
    {/if}
  </PageTitle>
  {#if found.value instanceof Refusal}
    <PlayerLoadError refusal={found.value} onretry={found.reload} />
  {:else if !player}
    <Skeleton heights={[120, 200]} />
  {:else}
    {#if details.length > 0}
      <dl class="details card columns" style:--column="200px">
        {#each details as [detail, text] (detail)}
          <div class={{ notes: detail === 'notes' }}>
            <dt class="small muted">{t(`profile.detail.${detail}`)}</dt>
            <dd class="wrap">{text}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    <div class="record stack">
      <TournamentsNow {player} />
      {#if session.has_tickets && session.may('cashier')}<PlayerTickets player_id={player.id} />{/if}
      {#if session.may('cashier')}<AccountCard {player} {asked_currency} />{/if}
      {#if player.state !== 'erased' && (session.uses_membership || player.membership.status !== 'none')}
        <MembershipCard {player} />
      {/if}
      {#if session.may('floor')}{#key player.id}<PenaltyHistory player_id={player.id} />{/key}{/if}
      {#key player.id}<StaffStatistics player_id={player.id} />{/key}
      <TournamentHistory tournaments={player.tournaments} />
    </div>
    {#if may_change}
      {const is_barred = $derived(player.membership.status === 'barred')}
      {const toggleBar = (): unknown => switchWithUndo(session, toasts, player, 'barred', !is_barred)}
      <div class="menu stack">
        {#if player.merged.length > 0 && session.may('floor')}<MergedRecords {player} />{/if}
        <div class="card lines">
          <MenuLine
            icon={QrCode}
            title={t('profile.print_their_card')}
            href="{resolve('/(staff)/(venue)/players/cards')}?player={player.id}"
          />
          {#if session.may('floor')}<MenuLine
              icon={Link}
              title={t('profile.their_personal_link')}
              onclick={() => sheets.open(PersonalLinkSheet, { id: player.id, name: player.name })}
            />
            <MenuLine
              icon={Merge}
              title={t('profile.merge_into_another_player')}
              onclick={() => sheets.open(MergeSheet, { player })}
            />
          {/if}
          {#if session.may('admin')}
            {#if is_barred || session.uses_membership}
              <MenuLine
                icon={Ban}
                title={is_barred ? t('membership.lift_bar') : t('membership.bar')}
                onclick={toggleBar}
              />
            {/if}
            <MenuLine
              icon={Eraser}
              title={t('profile.erase_personal_details')}
              danger
              onclick={() => sheets.open(EraseSheet, { player })}
            />
          {/if}
        </div>
        <!-- A venue with no members seldom bars anyone, so there it stays out of the menu. -->
        {#if session.may('admin') && !is_barred && !session.uses_membership}
          <Button kind="bare" onclick={toggleBar}><span class="small muted">{t('membership.bar')}</span></Button>
        {/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .notes {
    grid-column: 1 / -1;
  }
  dd {
    white-space: pre-line;
  }
  /* On a laptop the details and the menu stand beside the player's record. */
  @media (min-width: 60em) {
    .page {
      display: grid;
      grid-template: auto auto 1fr / minmax(0, 1fr) 22rem;
      align-items: start;
      row-gap: 0;
      width: min(100%, 1100px);
    }
    .page > :global(*) {
      grid-column: 1 / -1;
      margin-bottom: var(--space-3);
    }
    .page > .record {
      grid-area: 2 / 1 / 4 / 2;
    }
    .page > .details {
      grid-area: 2 / 2;
    }
    .page > .menu {
      grid-area: 3 / 2;
    }
  }
</style>
