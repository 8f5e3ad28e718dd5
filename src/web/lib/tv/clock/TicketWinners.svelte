<script lang="ts">
  import Ticket from '@lucide/svelte/icons/ticket';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import TextRuler from '#lib/tv/TextRuler.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  /** The list of results has everyone. More names than this can't be read across a room. */
  const MAX_NAMED = 24;
  const MAX_CASHES_NAMED = 3;
  /** A ticket holds its stub and its margins besides the name. */
  const STUB_EMS = 3.6;
  const LINE_EMS = 2.05;
  /** A name with more letters than this is made smaller by itself, so that it doesn't shrink all the others. */
  const MAX_LETTERS = 18;
  const COLUMN_COUNTS = [1, 2, 3, 4];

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
  const extra_prize = $derived(winners[0]?.extra_prize);
  const cashes = $derived(rows.filter(({ ticket, prize }) => ticket === 0 && prize > 0).slice(0, MAX_CASHES_NAMED));

  const room = $state({ width: 0, height: 0 });
  let longest_ems = $state(1);
  /** The names take as many columns as give them the largest letters. */
  const layout = $derived(
    COLUMN_COUNTS.map((columns) => ({
      columns,
      size_px: Math.min(
        room.width / columns / (longest_ems + STUB_EMS),
        room.height / Math.ceil(names.length / columns) / LINE_EMS,
      ),
    })).reduce((best, other) => (other.size_px > best.size_px ? other : best)),
  );
</script>

<section aria-label={t('tv.results')}>
  <h2>{t('satellite.winners', { count: winners.length })}</h2>
  <p class="value figures">
    {t('satellite.worth', { count: winners.length, value: format.money(winners[0]?.ticket ?? 0) })}
  </p>
  <TextRuler lines={names.map((name) => name.slice(0, MAX_LETTERS))} bind:ems={longest_ems} />
  <div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}></div>
  <ul style:--columns={layout.columns} style:--fitting="{layout.size_px}px">
    {#each names as name, index (index)}
      <li>
        <span class="stub"><Ticket aria-hidden="true" /></span><span class="name">
          <span style:font-size="{Math.min(1, MAX_LETTERS / name.length)}em">{name}</span>
        </span>
      </li>
    {/each}
  </ul>
  {#if cashes.length > 0 || extra_prize}
    <p class="cashes figures">
      {#if extra_prize}<span>
          {winners.length > 1 ? t('satellite.tied_for', { prize: extra_prize }) : extra_prize}
        </span>{/if}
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
    position: relative;
    text-align: center;
  }
  /* This only measures the room that the names may take. */
  .room {
    position: absolute;
    top: 50%;
    width: 100%;
    transform: translateY(-50%);
    height: calc(48 * var(--unit));
    visibility: hidden;
  }
  @media (orientation: portrait) {
    .room {
      height: calc(100 * var(--unit));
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
    grid-template-columns: repeat(var(--columns), 1fr);
    width: max-content;
    gap: 0.35em;
    margin: calc(2.5 * var(--unit)) auto 0;
    font-size: min(8 * var(--unit), var(--fitting));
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
