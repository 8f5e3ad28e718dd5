<script lang="ts">
  import { compactNumber } from '#lib/format.ts';
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import LeagueNightLines from '#lib/leagues/LeagueNightLines.svelte';
  import { dayFirstTitle } from '#lib/public/event-text.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import Logo from '#lib/public/Logo.svelte';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import SignUpLink from '#lib/signing-up/SignUpLink.svelte';
  import PhoneLeague from '#lib/stakes/PhoneLeague.svelte';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import FieldList from './FieldList.svelte';
  import ImOut from './ImOut.svelte';
  import PhoneEnvelopes from './PhoneEnvelopes.svelte';
  import PhoneSidePots from './PhoneSidePots.svelte';
  import { PhoneOwner } from './phone-owner.svelte.ts';
  import MoveAlert from './MoveAlert.svelte';
  import MySeat from './MySeat.svelte';
  import PhoneClock from './PhoneClock.svelte';
  import PhonePrizes from './PhonePrizes.svelte';
  import PhoneStructure from './PhoneStructure.svelte';
  import UrgentNotice from './UrgentNotice.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const TABS = [
    ['field', t('room.players')],
    ['structure', t('room.structure')],
    ['prizes', t('room.prizes')],
    ['league', t('stakes.tab')],
  ] as const;

  const owner = new PhoneOwner(
    untrack(() => feed),
    useDevice(),
  );
  const speaker = new Speaker();
  const { view, clock, format } = $derived(feed);
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
  // A known player's page opens on the structure, which spares the box a room full of phones that fetch the field.
  const is_unknown = $derived(owner.row === null);
  const is_over = $derived(view.status === 'completed');
  const has_begun = $derived(view.status === 'running' || view.status === 'bagged');
  const is_awaited = $derived(
    view.status === 'registering' && view.starts_at_ms !== null && view.event_part !== 'final',
  );
  const is_bagged_flight = $derived(view.event_part === 'flight' && view.status === 'bagged');
  const is_event_over = $derived(view.event?.final_status === 'completed');
  const has_stakes = $derived(view.league.has_stakes);
  const tabs = $derived(
    TABS.filter(([name]) => (name === 'league' ? has_stakes : name !== 'prizes' || !view.hides_winnings)),
  );
  let tab: (typeof TABS)[number][0] = $derived(is_unknown || is_over || is_bagged_flight ? 'field' : 'structure');

  function pick(player_id: string): void {
    owner.choose(player_id);
    scrollTo(0, 0);
  }
</script>

<svelte:window onclick={() => speaker.setOn(true)} />

<PublicPage title={owner.is_moved ? t('room.please_move') : dayFirstTitle(view)} venue={view.venue}>
  <main class="narrow stack">
    <header class="row">
      <Logo logo_id={view.venue.logo_id} />
      <div class="grow">
        <h1 class="clip">{dayFirstTitle(view)}</h1>
        <p class="small muted clip">{view.venue.name}</p>
      </div>
    </header>
    {#if owner.row}<MySeat
        public_key={feed.public_key}
        row={feed.is_in_suspense ? { ...owner.row, bounty_won: 0 } : owner.row}
        {format}
        {is_event_over}
        is_tied={owner.row.place === 1 && (view.satellite?.tickets ?? 0) > 1}
        now_ms={feed.clock.server_time_ms}
        onforget={() => owner.choose('')}
      >
        {#key owner.row.player_id}<ImOut {feed} row={owner.row} />{/key}
      </MySeat>{/if}
    {#if is_unknown && view.sign_ups && view.timing === 'now'}<SignUpLink {feed} />{/if}
    {#if is_bagged_flight && view.event}<Button
        kind="solid"
        href={resolve('/p/[key]', { key: view.event.final_public_key })}
      >
        {t('event.see_final_day', { is_over: is_event_over })}
      </Button>{/if}
    <PhoneClock {feed} />
    {#if view.shootout?.is_drawn}
      <Button kind="soft" href={resolve('/bracket/[key]', { key: feed.public_key })}>{t('shootout.bracket')}</Button>
    {/if}
    <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
    <StatGrid
      title={t('phone.the_tournament')}
      stats={[
        [
          t('room.players'),
          format.number(is_over ? view.field_size : view.players_left),
          has_begun ? t('phone.of_field', { field: format.number(view.field_size) }) : '',
        ],
        has_begun && [
          t('phone.average'),
          compactNumber(Number(view.average_stack.toPrecision(3))),
          format.bigBlinds(view.average_stack, round),
        ],
        is_awaited && [t('game.buy_in'), format.money(view.price)],
        is_awaited && !view.league.is_final && [t('game.stack'), format.number(view.starting_chips)],
        !!view.satellite?.tickets_left && [t('satellite.tickets_left'), format.number(view.satellite.tickets_left)],
        view.status === 'running' &&
          !!view.satellite?.target_chips && [t('satellite.target'), format.number(view.satellite.target_chips)],
        view.prize_pool > 0 && [
          view.event_part === 'flight' ? t('event.prize_pool') : t('room.prize_pool'),
          format.money(view.prize_pool),
        ],
      ]}
    />
    {#if view.mystery && !is_over}<PhoneEnvelopes mystery={view.mystery} {format} />{/if}
    <LeagueNightLines league={view.league} />
    {#if view.side_pots.length > 0}<PhoneSidePots pots={view.side_pots} {format} />{/if}
    <SegmentedControl label={t('phone.show')} options={tabs} bind:value={tab} />
    {#if tab === 'structure'}
      <PhoneStructure {feed} />
    {:else if tab === 'league' && has_stakes}
      <PhoneLeague {feed} />
    {:else if tab === 'prizes'}
      <PhonePrizes {feed} />
    {:else}
      {#if !owner.row && !is_over}
        <p>
          {owner.is_chosen ? t('phone.not_bought_in_yet') : t('phone.tap_your_name')}
        </p>
      {/if}
      <FieldList {feed} onpick={owner.row ? undefined : pick} />
    {/if}
    <UrgentNotice {feed} />
  </main>
  {#if owner.row && owner.is_moved}<MoveAlert row={owner.row} {speaker} onseen={() => owner.acknowledge()} />{/if}
</PublicPage>

<style>
  main {
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
  header {
    gap: var(--space-3);
  }
  h1 {
    font-size: var(--text-large);
  }
  /* In equal thirds, a deep average would push the prize pool onto a line of its own. */
  main :global(dl > div) {
    flex: 1 1 auto;
  }
</style>
