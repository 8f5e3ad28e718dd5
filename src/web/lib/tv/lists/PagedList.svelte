<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/tv.ts';
  import TextRuler from '#lib/tv/TextRuler.svelte';
  import { useViewTimer } from '#lib/tv/view-timer.svelte.ts';
  import { COLUMN_GAP, layOutList } from './list-layout.ts';

  interface Props {
    title: string;
    items: readonly Item[];
    /** This is shown when there are no items. */
    empty?: string;
    /** `width` and `height` are the usual size of a row, and `size` that of its letters, in the board's units. */
    width?: number;
    height?: number;
    size?: number;
    /** Gives the words that a row has on one line, by which the rows are made wide enough. */
    textOf: (item: Item) => string;
    /** These say how much more a row holds beside those words and below them, in ems. */
    other_width?: number;
    other_height?: number;
    isCurrent?: (item: Item) => boolean;
    children: Snippet<[Item]>;
  }

  let {
    title,
    items,
    empty,
    width = 76,
    height = 6.4,
    size = 0.58 * height,
    textOf,
    other_width = 1,
    other_height = 0,
    isCurrent,
    children,
  }: Props = $props();

  const timer = useViewTimer();
  const box = $state({ width: 0, height: 0 });
  let hundred_units_px = $state(0);
  let text_ems = $state(0);
  const unit_px = $derived(hundred_units_px / 100);
  const layout = $derived(
    layOutList(
      items.length,
      { width: box.width / unit_px, height: box.height / unit_px },
      { width, height, size, needed_ems: text_ems + other_width, other_height_ems: other_height },
    ),
  );
  const { pages, rows, columns } = $derived(layout);
  const page = $derived(Math.min(timer.page, pages - 1));
  const has_items = $derived(items.length > 0);

  $effect(() => (has_items ? timer.openList(() => pages) : undefined));
</script>

<section aria-label={title} style:font-size="calc({size} * var(--unit))">
  <h2 class="caption figures">
    {pages > 1 ? t('tv.title_and_page', { title, pages, page: page + 1 }) : title}
  </h2>
  <div class="box" bind:clientWidth={box.width} bind:clientHeight={box.height}>
    <div class="hundred-units" bind:offsetWidth={hundred_units_px}></div>
    <TextRuler lines={items.map(textOf)} bind:ems={text_ems} />
    {#if has_items}
      <ul
        class="figures"
        style:grid-template="repeat({rows}, calc({layout.row_height} * var(--unit))) / repeat({columns}, minmax(0, 1fr))"
        style:max-width="calc({layout.width} * var(--unit))"
        style:column-gap="calc({COLUMN_GAP} * var(--unit))"
        style:font-size="{layout.zoom}em"
        style:--lines={layout.lines}
      >
        {#each items.slice(page * rows * columns, (page + 1) * rows * columns) as item, index (index)}
          <li aria-current={isCurrent?.(item) || undefined}>{@render children(item)}</li>
        {/each}
      </ul>
    {:else}
      <p class="muted">{empty}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--unit);
    height: 100%;
    font-weight: 550;
  }
  h2,
  p {
    text-align: center;
  }
  section > h2.caption {
    font-size: calc(3.6 * var(--unit));
  }
  p {
    padding-top: 3.5em;
  }
  .hundred-units {
    position: fixed;
    width: calc(100 * var(--unit));
  }
  ul {
    display: grid;
    grid-auto-flow: column;
    margin-inline: auto;
  }
  li {
    display: flex;
    align-items: center;
    padding-inline: 0.3em;
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }
  li > :global(* + *) {
    margin-left: 0.6em;
  }
  [aria-current] {
    border-radius: 0.3em;
    background: var(--tone);
    color: var(--on-colour);
  }
  [aria-current] :global(*) {
    color: inherit;
  }
</style>
