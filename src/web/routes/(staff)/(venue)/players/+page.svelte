<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Merge from '@lucide/svelte/icons/merge';
  import Plus from '@lucide/svelte/icons/plus';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Upload from '@lucide/svelte/icons/upload';
  import Users from '@lucide/svelte/icons/users';
  import { goto, snapshot } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PaidUntilSheet from '#lib/membership/PaidUntilSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import ExportSheet from '#lib/ui/sheets/ExportSheet.svelte';
  import PlayerListItem from '#lib/players/PlayerListItem.svelte';
  import PlayerDetailsSheet from '#lib/players/PlayerDetailsSheet.svelte';
  import Pager from '#lib/players/Pager.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import StaffRecords from '#lib/statistics/StaffRecords.svelte';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import { scannedPlayerId } from '#rules/players/player-card.ts';

  const PAGE_SIZE = 100;
  const FILTERS = ['member', 'dues_owed', 'guest', 'barred'] as const;
  type Filter = (typeof FILTERS)[number] | undefined;

  const session = useSession();
  const sheets = useSheets();

  let query = $state('');
  let offset = $state(0);
  let membership: Filter = $state();
  const found = fetched(() =>
    session.watch('GET /players', {
      query: { q: query.slice(0, MAX_NAME_LENGTH), limit: PAGE_SIZE + 1, offset, membership },
    }),
  );

  // Going back from a player's page returns to the same search.
  snapshot({
    capture: (): [string, number, Filter] => [query, offset, membership],
    restore: (left: [string, number, Filter]): void => void ([query, offset, membership] = left),
  });

  function search(text: string): void {
    [query, offset] = [text, 0];
  }

  function filter(status: Filter): void {
    [membership, offset] = [status, 0];
  }

  function add(): void {
    const initial_name = found.value?.items.length === 0 ? query.trim().slice(0, MAX_NAME_LENGTH) : '';
    sheets.open(PlayerDetailsSheet, { initial_name, onsaved: found.reload });
  }

  function openCard(): void {
    const id = scannedPlayerId(query);
    if (id) void goto(resolve('/(staff)/(venue)/card/[id]', { id }));
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('players.title')} back={resolve('/(staff)/(venue)')}>
    {#if session.may('cashier')}
      <Button kind="solid" icon={Plus} onclick={add}>{t('players.add')}</Button>
    {/if}
  </PageTitle>
  {#if session.may('floor')}
    <div class="columns">
      <Button icon={Upload} href={resolve('/(staff)/(venue)/players/import')}>{t('players.import')}</Button>
      <Button
        icon={Download}
        onclick={() => sheets.open(ExportSheet, { title: t('players.export_all_players'), path: '/players/export' })}
      >
        {t('players.export')}
      </Button>
      <Button icon={Merge} href={resolve('/(staff)/(venue)/players/duplicates')}>{t('players.duplicates')}</Button>
      <Button icon={QrCode} href={resolve('/(staff)/(venue)/players/cards')}>{t('players.print_cards')}</Button>
    </div>
  {/if}
  <StaffRecords />
  <SearchBox label={t('players.search_or_scan_a_card')} scans onenter={openCard} bind:value={() => query, search} />
  {#if session.uses_membership || membership}
    <div class="columns members">
      <SelectField
        label={t('membership.show')}
        options={[
          [undefined, t('membership.filter.everyone')],
          ...FILTERS.map((status) => [status, t(`membership.filter.${status}`)] as const),
        ]}
        bind:value={() => membership, filter}
      />
      {#if session.uses_membership && session.may('floor')}<Button onclick={() => sheets.open(PaidUntilSheet, {})}>
          {t('membership.enter_members')}
        </Button>{/if}
    </div>
  {/if}
  {#if !found.value}
    <Skeleton heights={[240]} />
  {:else if found.value.items.length > 0}
    <section class="card lines" aria-label={t('players.title')}>
      {#each found.value.items.slice(0, PAGE_SIZE) as player (player.id)}<PlayerListItem {player} />{/each}
    </section>
    <Pager size={PAGE_SIZE} has_more={found.value.items.length > PAGE_SIZE} bind:offset />
  {:else if query !== '' || membership}
    <EmptyState icon={SearchX} title={t('players.nobody_matches')} detail={t('players.search_hint')} />
  {:else}
    <EmptyState
      icon={Users}
      title={t('players.no_players_yet')}
      detail={session.may('floor') ? t('players.how_to_add') : t('players.added_at_door')}
    />
  {/if}
</div>

<style>
  .members {
    align-items: end;
  }
</style>
