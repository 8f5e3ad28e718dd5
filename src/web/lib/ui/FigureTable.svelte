<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  interface Props {
    label?: string;
    /** The first heading is that of the names. */
    headings: string[];
    /** A row that has a `player_id` leads to that player. */
    rows: { name: string; player_id?: string; figures: string[] }[];
    /** This is the index of the figure that each row comes to, which is in bold. */
    total?: number;
    /** This is the index of the figure that has been picked, whose column is tinted. */
    chosen?: number;
  }

  let { label, headings, rows, total, chosen }: Props = $props();

  let room = $state(0);
  let needed = $state(0);
  const longest = $derived(
    headings
      .slice(1)
      .map((heading, at) =>
        rows.reduce((most, { figures }) => ((figures[at] ?? '').length > most.length ? figures[at]! : most), heading),
      ),
  );
</script>

<!-- Where the columns would not fit, each name has its figures under it, with their headings. -->
<div bind:clientWidth={room}>
  <p class="gauge figures" aria-hidden="true" data-text={longest.join(' ')} bind:clientWidth={needed}></p>
  <table class={['grid figures', { stacked: needed > room }]} aria-label={label}>
    <thead class={{ unseen: needed > room }}>
      <tr>
        {#each headings as heading, at (at)}<th class={{ chosen: at - 1 === chosen }}>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, player_id, figures }, row (row)}
        <tr>
          <th class="wrap"><PlayerLink to={player_id}>{name}</PlayerLink></th>
          {#each figures as figure, at (at)}
            <td class={{ total: at === total, chosen: at === chosen }} data-heading={headings[at + 1]}>{figure}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
  }
  /* The gauge is as wide as the widest figures and a short name. */
  .gauge {
    position: absolute;
    padding-left: 5em;
    font-weight: 700;
    white-space: pre;
    word-spacing: var(--space-2);
    visibility: hidden;
  }
  .gauge::before {
    content: attr(data-text);
  }
  .total,
  .grid .chosen {
    font-weight: 700;
  }
  .grid .chosen {
    padding-right: var(--space-2);
    background: var(--wash);
    color: var(--accent);
  }
  .stacked,
  .stacked tbody {
    display: block;
  }
  .stacked tbody tr {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-2);
  }
  .stacked tbody tr:first-child {
    border-top: 0;
  }
  .stacked tbody :is(th, td) {
    padding: 0;
    background: none;
    text-align: left;
  }
  .stacked tbody th {
    width: 100%;
    font-weight: 650;
  }
  .stacked td::before {
    content: attr(data-heading);
    display: block;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
  }
</style>
