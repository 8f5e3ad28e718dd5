<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import { resolve } from '$app/paths';
  import { phaseOf, PHASES, phaseName } from '#lib/clock/phase.ts';
  import { nameOfDay } from '#lib/public/event-text.ts';
  import { rowTitle } from '#lib/tournament/lobby-entries.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';

  const tournament = useTournament();
  const { unfinished, others } = $derived(tournament.room);
  // A finished tournament keeps its tab while it is open, or another's name would stand above it like a title.
  const tabs = $derived(
    others.length < unfinished.length ? unfinished : [{ ...tournament.view, clock: null }, ...unfinished],
  );
  const tab_count = $derived(tabs.length);

  /** The days of the event that is open need only their own names, since the bar below has the event's. */
  function titleOf(tab: (typeof tabs)[number]): string {
    const { event } = tournament.view;
    if (!event || tab.event?.id !== event.id) return rowTitle(tab);
    return nameOfDay(event.flights.find(({ id }) => id === tab.id)?.name ?? null);
  }

  /** Scrolls sideways only, because `scrollIntoView` would also pull the page back to its top. */
  function showCurrentTab(nav: HTMLElement): void {
    const tab = tab_count > 1 ? nav.querySelector<HTMLElement>('[aria-current]') : null;
    if (tab) nav.scrollLeft = tab.offsetLeft - (nav.clientWidth - tab.offsetWidth) / 2;
  }
</script>

<nav class="row" aria-label={t('shell.tournaments_in_the_room')} {@attach showCurrentTab}>
  {#each tabs as tab (tab.id)}
    {const { id, status, clock } = $derived(tab)}
    {const name = $derived(titleOf(tab))}
    {const phase = $derived(phaseOf(status, clock))}
    <a
      class="row"
      href={pageOf({ id }, '')}
      aria-current={id === tournament.feed.id ? 'true' : undefined}
      data-tone={PHASES[phase].tone}
    >
      <span class="dot" role="img" aria-label={phaseName(phase)}></span>
      <span class="name wrap" style:--letters={name.length}>{name}</span>
    </a>
  {/each}
  <span class="split" hidden={window.self !== window.top}>
    <Button
      kind="bare"
      icon={Columns2}
      href={resolve(`/(staff)/split?left=${tournament.feed.id}&right=${others[0]?.id}`)}
    >
      {t('shell.side_by_side')}
    </Button>
  </span>
</nav>

<style>
  nav {
    position: relative;
    align-items: stretch;
    gap: 0;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
    scrollbar-width: none;
  }
  a {
    flex: 1 0 auto;
    justify-content: center;
    min-width: 120px;
    min-height: var(--target);
    padding-inline: var(--space-3);
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 600;
    outline-offset: -2px;
  }
  /* Names often differ only at the end, so a long one takes a second line and is never cut short. */
  .name {
    max-width: clamp(30vw, var(--letters) * 0.55ch, 75vw);
    line-height: 1.15;
  }
  [aria-current] {
    background: var(--card);
    box-shadow: inset 0 -3px var(--accent);
    color: var(--text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--tone);
  }
  .split {
    display: none;
    margin-left: auto;
  }
  @media (min-width: 900px) {
    a {
      flex-grow: 0;
      padding-inline: var(--space-5);
    }
    .split:not([hidden]) {
      display: flex;
    }
  }
</style>
