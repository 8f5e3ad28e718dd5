<script lang="ts">
  import { publicLink } from '#lib/box-address.ts';
  import { levelTitle, PHASES, phaseName } from '#lib/clock/phase.ts';
  import { dayTitle } from '#lib/public/event-text.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { describeStage } from '#lib/public/status-line.ts';
  import type { Stakes } from '#lib/stakes/live-stakes.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import BracketView from '#lib/tv/shootouts/BracketView.svelte';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import type { ScreenView } from '#rules/screens/screen-views.ts';
  import ClockView from '#lib/tv/clock/ClockView.svelte';
  import { noticesBeside, type PostedNotices } from '#lib/tv/room-notices.ts';
  import LeagueStrip from './LeagueStrip.svelte';
  import SidePotStrip from './SidePotStrip.svelte';
  import TvFooter from './TvFooter.svelte';
  import TvFrame from './TvFrame.svelte';
  import { isBetweenDays, panelOf } from '#lib/tv/clock/side-panel.ts';
  import LeadersView from '#lib/tv/lists/LeadersView.svelte';
  import PrizesView from '#lib/tv/lists/PrizesView.svelte';
  import ResultsView from '#lib/tv/lists/ResultsView.svelte';
  import SeatingView from '#lib/tv/lists/SeatingView.svelte';
  import StructureView from '#lib/tv/lists/StructureView.svelte';
  import EnvelopesLeft from './mystery/EnvelopesLeft.svelte';
  import { stripOnTv } from './strip-turns.ts';

  interface Props {
    feed: PublicFeed;
    shown: Exclude<ScreenView, 'lobby' | 'standings'>;
    /** These are the notices of the room's other tournaments. */
    others?: readonly PostedNotices[];
    stakes: Stakes | undefined;
  }

  let { feed, shown, others = [], stakes }: Props = $props();

  const LISTS = {
    seating: SeatingView,
    leaders: LeadersView,
    bracket: BracketView,
    prizes: PrizesView,
    structure: StructureView,
    results: ResultsView,
  };

  const { view, clock, format, phase } = $derived(feed);
  const panel = $derived(panelOf(feed));
  const is_clock = $derived(shown === 'clock' || shown === 'minimal');
  const strip = $derived(shown === 'minimal' ? undefined : stripOnTv(view, format, stakes, clock.server_time_ms));
  const title = $derived(
    view.league.counts_double ? `${dayTitle(view)} · ${t('league_night.double_points')}` : dayTitle(view),
  );
  // Whoever has bagged in a flight has their next seat on the final day.
  const link = $derived(publicLink((view.status === 'bagged' && view.event?.final_public_key) || feed.public_key));
  const stage = $derived.by(() => {
    if (shown === 'minimal') return '';
    if (!is_clock || !isBetweenDays(feed)) return describeStage(view, clock, format);
    // The figures beside the list have the rest.
    if (view.event?.final_status !== 'registering') return '';
    return t(view.event.is_draw_published ? 'event.scan_for_seat' : 'event.draw_to_come');
  });
  const is_calm = $derived(phase === 'waiting' || phase === 'finished' || phase === 'cancelled');
  const is_corner_a_clock = $derived(!is_clock && view.status === 'running');
  const corner = $derived(
    is_corner_a_clock
      ? `${phase === 'playing' ? levelTitle(clock) : phaseName(phase)} · ${formatCountdown(clock.remaining_ms)}`
      : `${view.venue.name} · ${format.time(clock.server_time_ms)}`,
  );
</script>

<TvFrame
  venue={view.venue}
  title={shown === 'minimal' && view.status === 'running' ? undefined : title}
  {corner}
  {is_corner_a_clock}
  tone={feed.live_clock.warning ? 'warning' : is_calm ? 'accent' : PHASES[phase].tone}
  is_held={!is_calm && phase !== 'playing'}
>
  {#if shown === 'clock' || shown === 'minimal'}
    <ClockView {feed} {panel} is_minimal={shown === 'minimal'} />
  {:else}
    {const List = $derived(LISTS[shown])}
    <List {feed} />
  {/if}
  {#snippet footer()}
    <TvFooter
      notices={noticesBeside(feed, others, shown === 'clock' && panel === 'called_clock')}
      text={stage}
      code={shown === 'minimal' ? undefined : { link, label: t('tv.scan_to_follow'), caption: t('tv.find_your_seat') }}
      has_free_corner={is_clock}
    >
      {#if typeof strip === 'string'}<LeagueStrip text={strip} />{:else if Array.isArray(strip)}<EnvelopesLeft
          left={strip}
          {format}
          now_ms={clock.server_time_ms}
        />{:else if strip}<SidePotStrip pot={strip} {format} />{/if}
    </TvFooter>
  {/snippet}
</TvFrame>
