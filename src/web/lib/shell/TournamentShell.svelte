<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import { showPlayers } from '#lib/entries/show-players.ts';
  import { EarlierBags, provideEarlierBags } from '#lib/multi-day/day/earlier-bags.svelte.ts';
  import OutboxNotice from '#lib/outbox/OutboxNotice.svelte';
  import ReplacedSaveNotice from '#lib/imports/ReplacedSaveNotice.svelte';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import OutageNotice from '#lib/overview/OutageNotice.svelte';
  import ServedNotices from '#lib/penalties/ServedNotices.svelte';
  import { providePlayerLinks } from '#lib/player-links/player-links.ts';
  import { repeat } from '#lib/repeat.ts';
  import WaitingReceipts from '#lib/receipts/WaitingReceipts.svelte';
  import CalledClockNotice from '#lib/screens/CalledClockNotice.svelte';
  import { provideSignUps, SignUpList } from '#lib/sign-ups/sign-up-list.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { cardsInVenue } from '#lib/table-reports/cards-in-venue.ts';
  import TournamentCards from '#lib/table-reports/TournamentCards.svelte';
  import { provideWaitingCards, WaitingCards } from '#lib/table-reports/waiting-cards.svelte.ts';
  import SheetHost from '#lib/ui/sheets/SheetHost.svelte';
  import { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { TournamentClient, provideTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import TournamentDock from './TournamentDock.svelte';
  import type { StaffFeed } from '#lib/tournament/staff-feed.svelte.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import ClockHeader from './ClockHeader.svelte';
  import KeyboardShortcuts from './KeyboardShortcuts.svelte';
  import { reportTournamentShown, tournamentsSideBySide } from './side-by-side.ts';
  import TournamentSwitcher from './TournamentSwitcher.svelte';
  import TabBar from './TabBar.svelte';

  let { feed, children }: { feed: StaffFeed; children: Snippet } = $props();

  const session = useSession();
  const tournament = provideTournament(
    new TournamentClient(
      untrack(() => feed),
      session,
      useToasts(),
    ),
  );

  const player_sheets = new Sheets(useToasts(), tournament.sheets.owner);
  providePlayerLinks((player_ids) => ({ onclick: () => showPlayers(player_ids, tournament.sheets, player_sheets) }));
  provideEarlierBags(new EarlierBags(session, tournament));
  provideSignUps(new SignUpList(session, tournament));
  const device = useDevice();
  provideWaitingCards(
    new WaitingCards(tournament, device, () =>
      cardsInVenue(session, device, [tournament.id, ...tournamentsSideBySide()]),
    ),
  );

  $effect.pre(() => {
    session.shown_tournament = tournament;
    return () => {
      if (session.shown_tournament === tournament) session.shown_tournament = null;
    };
  });

  $effect(() => {
    if (session.has_tickets && session.may('cashier')) void tournament.tickets.refresh();
  });

  const REFRESH_REGULARS_EVERY_MS = 10_000;
  $effect(() => {
    if (session.may('cashier'))
      return repeat(
        () => tournament.regulars.refresh(),
        () => REFRESH_REGULARS_EVERY_MS,
      );
  });

  const REFRESH_ROOM_EVERY_MS = 3000;
  $effect(() =>
    repeat(
      () => tournament.room.refresh(),
      () => REFRESH_ROOM_EVERY_MS,
    ),
  );
  $effect(() => reportTournamentShown(feed.id));
  const is_one_of_several = $derived(tournament.room.others.length > 0 && !tournament.is_for_another_day);
</script>

<SheetHost layer={tournament.sheets} is_covered={player_sheets.current !== null}>
  <div class="shell" {@attach pageClass('has-tournament')}>
    {#if is_one_of_several}<TournamentSwitcher />{/if}
    <ClockHeader />
    <TabBar />
    <div class="pinned"><CalledClockNotice /><ServedNotices /></div>
    <main class="stack">
      <OutboxNotice controls={session.outbox_controls} />
      <WaitingReceipts {feed} />
      {#if tournament.view.replaced_by_id}<ReplacedSaveNotice
          id={tournament.view.id}
          replaced_by_id={tournament.view.replaced_by_id}
        />{/if}
      {#if tournament.view.outage_since_ms !== null}<OutageNotice since_ms={tournament.view.outage_since_ms} />{/if}
      <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
      {@render children()}
    </main>
    <TournamentCards />
    <TournamentDock />
  </div>
  <KeyboardShortcuts />
</SheetHost>
<SheetHost layer={player_sheets} />
<SheetHost layer={tournament.previews.sheets} />

<style>
  :global(.has-tournament body) {
    --header-height: 64px;
    --tabs-height: 60px;
    --sidebar-width: 0px;
  }
  .shell {
    --page-width: 1500px;
    --dock-height: 88px;
    --bars-height: calc(var(--dock-height) + var(--tabs-height) + env(safe-area-inset-bottom));
    padding-left: var(--sidebar-width);
  }
  /* These can't wait for the TD to scroll back to the top. */
  .pinned {
    position: sticky;
    z-index: 4;
    top: var(--header-height);
    max-height: 35vh;
    overflow-y: auto;
  }
  main {
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-3) var(--space-3) calc(var(--bars-height) + 88px);
  }
  @media (max-width: 699px) and (min-height: 481px) {
    :global(.has-bust) .shell {
      --dock-height: 108px;
    }
  }
  @media (min-width: 700px), (max-height: 480px) {
    .shell {
      --dock-height: 72px;
    }
  }
  @media (min-width: 900px) {
    :global(.has-tournament body) {
      --tabs-height: 0px;
      --sidebar-width: 200px;
    }
    main {
      padding-top: var(--space-5);
      padding-inline: var(--space-5);
    }
  }
</style>
