<script lang="ts">
  import { pageClass } from '#lib/ui/page-class.ts';
  import type { Printout } from './printouts.ts';

  let { title, subtitle, printout }: { title: string; subtitle: string; printout: Printout } = $props();
  const { facts, columns, rows, is_a_form } = $derived(printout);
</script>

<article class={['figures', { is_a_form }]} {@attach pageClass('has-printout')}>
  <h2>{title}</h2>
  <p>{subtitle}</p>
  <ul>
    {#each facts as fact (fact)}<li>{fact}</li>{/each}
  </ul>
  <!-- Words may break anywhere to make room, so that a column of figures is always as wide as it needs. -->
  <table>
    <thead>
      <tr>
        {#each columns as { heading, is_figures, width } (heading)}<th
            class={{ is_figures }}
            style:width={width && `${width}%`}
          >
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { cells, is_shaded }, row (row)}
        <tr class={{ is_shaded }}>
          {#each cells as cell, at (at)}<td class={{ is_figures: columns[at]?.is_figures, wrap: !/\d/.test(cell) }}>
              {cell}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</article>

<style>
  article {
    padding: 5%;
    border-radius: var(--radius);
    background: white;
    color: black;
    font-size: min(11pt, 2.6vw);
    overflow-wrap: break-word;
  }
  h2 {
    font-size: 1.8em;
    letter-spacing: -0.02em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 2em;
    margin-block: 0.8em;
    font-weight: 550;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.28em 0.5em;
    border-bottom: 0.5pt solid #999;
    text-align: left;
  }
  th {
    border-bottom: 1.5pt solid black;
    white-space: nowrap;
  }
  tr {
    break-inside: avoid;
  }
  .is_figures {
    text-align: right;
  }
  .is_shaded {
    background: #eee;
    font-weight: 650;
    print-color-adjust: exact;
  }
  .is_a_form td {
    height: 2.5em;
    border: 0.5pt solid #999;
  }
  /* No page size is named, so the printout fits whichever paper is in the printer. */
  @page sheet {
    margin: 14mm;
  }
  @media print {
    :global(html.has-printout) {
      color-scheme: light;
      background: white;
      page: sheet;
    }
    article {
      padding: 0 1px;
      font-size: 10.5pt;
    }
  }
</style>
