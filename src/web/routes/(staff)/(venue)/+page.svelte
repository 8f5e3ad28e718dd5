<script lang="ts">
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import Plus from '@lucide/svelte/icons/plus';
  import Settings from '@lucide/svelte/icons/settings';
  import Spade from '@lucide/svelte/icons/spade';
  import Store from '@lucide/svelte/icons/store';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import TroubleNotices from '#lib/box/TroubleNotices.svelte';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import ComingUp from '#lib/calendar/ComingUp.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import LobbyCard from '#lib/lobby/LobbyCard.svelte';
  import LobbyLinks from '#lib/lobby/LobbyLinks.svelte';
  import EventLobbyCard from '#lib/multi-day/EventLobbyCard.svelte';
  import { lobbyEntries, type LobbyEntry } from '#lib/tournament/lobby-entries.ts';
  import { repeat } from '#lib/repeat.ts';
  import NewTournamentSheet from '#lib/new-tournament/NewTournamentSheet.svelte';
  import AccountSheet from '#lib/shell/AccountSheet.svelte';
  import { KeptLobby } from '#lib/staff/kept-lobby.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { moneyFormatter } from '#rules/money/currency.ts';

  type Rows = ReplyTo<'GET /tournaments'>['items'];

  const PAGE_SIZE = 30;
  const MAX_SHOWN = 990;

  const session = useSession();
  const kept_lobby = new KeptLobby(session.kept);
  const sheets = useSheets();
  const calendar = $derived(new CalendarFormat(session.venue));

  let rows: Rows | null = $state.raw(null);
  const reserve = fetched(() => session.watch('GET /reserve'));
  let search = $state('');
  let page_rows = $state(PAGE_SIZE);
  const entries = $derived.by(() => lobbyEntries(rows ?? []));
  const scheduled = $derived.by(() => rows?.filter(({ timing }) => timing === 'scheduled') ?? []);
  // Scheduled tournaments come before past ones in the list, and must not use up their page.
  const limit = $derived(Math.min(MAX_SHOWN, page_rows + scheduled.length));

  async function refresh(): Promise<void> {
    const asked = search;
    const reply = await session.read('GET /tournaments', { query: { q: search, limit } });
    if (asked !== search) return;
    rows = (search === '' ? kept_lobby.orKept(reply?.items) : reply?.items) ?? rows;
  }

  $effect(() => repeat(refresh, () => 1000));
</script>

{#snippet group(title: string, items: LobbyEntry[])}
  {#if items.length > 0}
    <h2 class="eyebrow">{title}</h2>
    <div class="cards">
      {#each items as { id, event, days } (id)}
        {#if event}<EventLobbyCard {event} {days} {calendar} />{:else if days[0]}<LobbyCard
            row={days[0]}
            {calendar}
          />{/if}
      {/each}
    </div>
  {/if}
{/snippet}

<svelte:head><title>{t('lobby.page_title')}</title></svelte:head>

<header class="row">
  <img src="/icon.svg" alt="" width="36" height="36" />
  <h1 class="grow clip">{session.venue.name}</h1>
  <Button kind="bare" icon={Settings} label={t('lobby.settings')} onclick={() => sheets.open(AccountSheet, {})} />
</header>

<LobbyLinks />

<TroubleNotices with_reminders />

{#if !session.venue_is_set_up && session.may('admin')}
  <Notice tone="warning" icon={Store} title={t('lobby.set_up_your_venue')} detail={t('lobby.dollars_until_set_up')}>
    <Button kind="solid" href={resolve('/(staff)/(venue)/venue')}>{t('lobby.set_up')}</Button>
  </Notice>
{/if}

{#if search || rows?.some(({ status }) => status === 'completed' || status === 'cancelled')}
  <SearchBox
    label={t('lobby.search_by_name_or_winner')}
    bind:value={
      () => search,
      (typed: string) => {
        search = typed;
        void refresh();
      }
    }
  />
{/if}

{#if !rows}
  <Skeleton heights={[130, 100]} />
{:else if rows.length === 0 && search}
  <EmptyState icon={Spade} title={t('lobby.no_tournament_matches')} detail={t('lobby.try_fewer_letters')} />
{:else if rows.length === 0}
  <EmptyState
    icon={Spade}
    title={t('lobby.no_tournaments_yet')}
    detail={session.may('floor') ? t('lobby.create_first') : t('lobby.floor_creates_them')}
  />
{:else}
  {@render group(
    t('lobby.now'),
    entries.filter(({ timing }) => timing === 'now'),
  )}
  <ComingUp rows={scheduled} is_searching={search !== ''} />
  {@render group(
    t('lobby.past'),
    entries.filter(({ timing }) => timing === 'over' || timing === 'not_played'),
  )}
  {#each reserve.value?.items ?? [] as { currency, amount, tournaments } (currency)}
    <Notice
      tone="quiet"
      icon={PiggyBank}
      title={t('lobby.season_reserve', { amount: moneyFormatter(currency, session.venue.locale)(amount) })}
      detail={t('lobby.reserve_held_from', { tournaments })}
    />
  {/each}
  {#if rows.length === limit && limit < MAX_SHOWN}<Button onclick={() => (page_rows += PAGE_SIZE)}>
      {t('lobby.show_older')}
    </Button>{/if}
{/if}

{#if session.may('floor')}
  <div class="new row">
    <Button kind="solid" icon={Plus} wide onclick={() => sheets.open(NewTournamentSheet, {})}>
      {t('lobby.new_tournament')}
    </Button>
  </div>
{/if}

<style>
  header {
    gap: var(--space-3);
  }
  h2 {
    margin-top: var(--space-3);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: var(--space-3);
  }
  .new {
    --target: 56px;
    --radius: 28px;
    position: fixed;
    inset: auto var(--space-4) calc(var(--bars-height) + var(--space-4));
    max-width: 360px;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
</style>
