<script lang="ts">
  import Ticket from '@lucide/svelte/icons/ticket';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import TextRuler from '#lib/tv/TextRuler.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  /** The list of results has everyone. More names than this can't be read across a room. */
  const MAX_NAMED = 24;
  const MAX_CASHES_NAMED = 3;
  /** A ticket holds its stub and its margins besides the name. */
  const STUB_EMS = 3.6;

  const { view, format } = $derived(feed);
  const field = fetchedLive(() => feed, 'GET /public/{public_key}/players');
  // The view has only the first few places, which stand in until the whole field has come.
  const rows = $derived(field.value?.items.some(({ ticket }) => ticket > 0) ? field.value.items : view.finishers);
  const winners = $derived(rows.filter(({ ticket }) => ticket > 0));
  const names = $derived.by(() => {
    const all = winners.map(({ name }) => name);
    if (all.length <= MAX_NAMED) return all;
    return [...all.slice(0, MAX_NAMED - 1), t('satellite.and_more', { count: all.length - MAX_NAMED + 1 })];
  });
  const cashes = $derived(rows.filter(({ ticket, prize }) => ticket === 0 && prize > 0).slice(0, MAX_CASHES_NAMED));

  const screen = $state({ width: 0, height: 0 });
  const most_lines = $derived(screen.height > screen.width ? 12 : names.length > 8 ? 6 : 4);
  const columns = $derived(Math.ceil(names.length / most_lines));
  const lines = $derived(Math.ceil(names.length / columns));
  let list_px = $state(0);
  let longest_ems = $state(1);
</script>

<svelte:window bind:innerWidth={screen.width} bind:innerHeight={screen.height} />

<section aria-label={t('tv.results')}>
  <h2>{t('satellite.winners', { count: winners.length })}</h2>
  <p class="value figures">
    {t('satellite.worth', { count: winners.length, value: format.money(winners[0]?.ticket ?? 0) })}
  </p>
  <TextRuler lines={names} bind:ems={longest_ems} />
  <ul
    style:--columns={columns}
    style:--rows={lines}
    style:--fitting="{list_px / columns / (longest_ems + STUB_EMS)}px"
    bind:clientWidth={list_px}
  >
    {#each names as name, index (index)}
      <li><span class="stub"><Ticket aria-hidden="true" /></span><span class="name">{name}</span></li>
    {/each}
  </ul>
  {#if cashes.length > 0}
    <p class="cashes figures">
      {#each cashes as { place, name, prize }, index (index)}
        <span>
          <span class="muted">{t('ordinal', { place: place ?? 0 })}</span>
          {name} <strong>{format.money(prize)}</strong>
        </span>
      {/each}
    </p>
  {/if}
</section>

<style>
  section {
    --list-height: 48;
    text-align: center;
  }
  @media (orientation: portrait) {
    section {
      --list-height: 105;
    }
  }
  h2 {
    font-size: calc(9 * var(--unit));
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .value {
    color: var(--accent);
    font-size: calc(5.5 * var(--unit));
    font-weight: 700;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, max-content));
    justify-content: center;
    gap: 0.35em;
    margin-top: calc(2.5 * var(--unit));
    font-size: min(min(8, var(--list-height) / var(--rows) / 2.05) * var(--unit), var(--fitting));
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    overflow: hidden;
    border: 0.04em solid var(--accent);
    border-radius: 0.3em;
    background: var(--wash);
    font-weight: 700;
    line-height: 1.6;
    text-align: left;
  }
  .stub {
    display: grid;
    align-content: center;
    padding: 0 0.35em;
    border-right: 0.06em dashed var(--accent);
    color: var(--accent);
  }
  .stub :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
  .name {
    padding: 0 0.8em 0 0.5em;
    white-space: nowrap;
  }
  .cashes {
    margin-top: calc(2.5 * var(--unit));
    font-size: calc(4 * var(--unit));
    font-weight: 550;
  }
  .cashes > span {
    margin: 0 0.6em;
  }
</style>
