<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import UserX from '@lucide/svelte/icons/user-x';
  import { page } from '$app/state';
  import PlayerSheet from '#lib/entries/PlayerSheet.svelte';
  import PlayerStanding from '#lib/entries/PlayerStanding.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import AuditLog from '#lib/activity/AuditLog.svelte';
  import KnockoutList from '#lib/bounties/KnockoutList.svelte';
  import PlayerFigures from '#lib/entries/PlayerFigures.svelte';
  import PurchaseList from '#lib/entries/PurchaseList.svelte';
  import RenamePlayerSheet from '#lib/entries/RenamePlayerSheet.svelte';
  import { fetchedPlayer } from '#lib/players/fetched-player.ts';
  import ReceiptList from '#lib/receipts/ReceiptList.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  const player_id = $derived(page.params.player_id ?? '');
  const player = $derived(tournament.floor.player(player_id));
  const details = fetched(() => tournament.read('GET /tournaments/{id}/players/{player_id}', { player_id }));
  // A tournament adds a number to a namesake's name, so the name to correct comes from the player's own record.
  const profile = fetchedPlayer(() => player_id);
  const own_name = $derived(profile.value instanceof Refusal ? undefined : profile.value?.name);
</script>

<PageTitle title={player?.name ?? t('entries.player')} back={pageOf(tournament.feed, '/players')}>
  {#if player && tournament.may_sell}
    <Button
      kind="bare"
      icon={Pencil}
      label={t('entries.correct_the_name')}
      onclick={() => sheets.open(RenamePlayerSheet, { player: { id: player_id, name: own_name ?? player.name } })}
    />
  {/if}
  {#if player}
    <Button
      kind="bare"
      icon={Ellipsis}
      label={t('seating.more_for_player', { name: player.name })}
      onclick={() => sheets.open(PlayerSheet, { player_id })}
    />
  {/if}
</PageTitle>

<div class="columns" style:--column="340px">
  <div class="stack">
    {#if player}
      <PlayerStanding {player} />
      <PlayerFigures {player} in_full />
      {#if details.value}
        <section class="card">
          <h2 class="eyebrow">{t('entries.purchases')}</h2>
          <PurchaseList {player} payments={details.value.payments} stakes={details.value.stakes} />
        </section>
        <section class="card">
          <h2 class="eyebrow">{t('bounties.knockouts')}</h2>
          <KnockoutList {player_id} knockouts={details.value.knockouts} />
        </section>
      {:else}
        <Skeleton heights={[120, 80]} />
      {/if}
    {:else}
      <EmptyState icon={UserX} title={t('entries.not_in_this_tournament')} detail={t('entries.history_stays')} />
    {/if}
  </div>
  <div class="stack">
    {#if session.receipts.mode !== 'off'}
      <section class="card">
        <h2 class="eyebrow">{t('receipts.title')}</h2>
        <ReceiptList {player_id} />
      </section>
    {/if}
    <section class="card">
      <h2 class="eyebrow">{t('entries.history')}</h2>
      <AuditLog filter={{ player_id }} />
    </section>
  </div>
</div>
