<script lang="ts" generics="Row extends SectionRow">
  import { t, textOf } from '#lib/text/staff.ts';
  import type { Message } from '#rules/core/message.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { ReportCell, SectionRow } from '#rules/reports/sections.ts';

  interface Props {
    title: string;
    headings: Message[];
    rows: Row[];
    money: (amount: number) => string;
    /** `name` says which figure the cell is. */
    onopen: (name: string, cell: ReportCell, row: Row) => void;
  }

  let { title, headings, rows, money, onopen }: Props = $props();

  const SIGNS: Partial<Record<SectionRow['role'], string>> = { plus: '+', minus: '−', total: '=' };

  const is_sum = $derived(rows.some(({ role }) => role === 'plus' || role === 'minus'));
  const titles = $derived(headings.map((heading) => textOf(heading)));
  /** Each column is as wide as its longest figure, or as its heading, whose letters are smaller. */
  const widths = $derived(
    Array.from({ length: titles.length || 1 }, (_, column) =>
      Math.max(
        3.5,
        0.85 * (titles[column]?.length ?? 0),
        ...rows.map(({ cells }) => money(cells[column]?.amount ?? 0).length),
      ),
    ),
  );
  let room = $state(0);
  let needed = $state(0);

  function nameOf({ label }: Row, column: number): string {
    const heading = headings[column];
    return heading ? t('reports.cell', { row: label, column: heading }) : textOf(label);
  }
</script>

<div
  class={{ is_sum, stacked: titles.length > 0 && needed > room }}
  role="table"
  aria-label={title}
  style:--all-letters={sum(widths)}
  style:--cells={widths.length}
>
  <div class="gauge" aria-hidden="true" bind:clientWidth={room}><div bind:clientWidth={needed}></div></div>
  {#if headings.length > 0}
    <div class="headings small muted" role="row">
      <span class="name" role="columnheader"><span class="unseen">{title}</span></span>
      {#each titles as heading, column (column)}<span class="cell" role="columnheader" style:--letters={widths[column]}>
          {heading}
        </span>{/each}
    </div>
  {/if}
  {#each rows as row, index (index)}
    <div class={row.role} role="row">
      <span class="name" role="rowheader">
        {#if is_sum}<span class="sign muted">{SIGNS[row.role]}</span>{/if}
        <span class="wrap">{textOf(row.label)}</span>
      </span>
      {#each row.cells as cell, column (column)}
        {const name = $derived(nameOf(row, column))}
        <span class="cell" role="cell" data-heading={titles[column]} style:--letters={widths[column]}>
          <button
            type="button"
            class={['figures', { muted: cell.amount === 0 }]}
            aria-label={t('reports.figure', { name, amount: money(cell.amount) })}
            onclick={() => onopen(name, cell, row)}
          >
            {money(cell.amount)}
          </button>
        </span>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='table'] {
    --letter: 0.62rem;
    --gutter: 14px;
    --name: 6rem;
    --figures: calc(var(--all-letters) * var(--letter) + var(--cells) * var(--gutter));
    font-size: 0.9375rem;
  }
  .is_sum[role='table'] {
    --name: 6.75rem;
  }
  .gauge {
    overflow: hidden;
  }
  .gauge div {
    width: var(--figures);
  }
  [role='row'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
  }
  [role='row'] + [role='row'] {
    border-top: 1px solid var(--line);
  }
  /* Where the figures would leave the name too little room, this basis is huge, and the name takes a line of its own. */
  .name {
    display: flex;
    flex: 1 1 max(0px, (var(--figures) + var(--name) - 100%) * 999);
    min-width: 0;
    padding-block: var(--space-1);
  }
  .sign {
    flex: none;
    width: 1.1em;
  }
  .cell {
    flex: none;
    min-width: calc(var(--letters) * var(--letter) + var(--gutter));
    text-align: right;
    white-space: nowrap;
  }
  button {
    width: 100%;
    min-height: var(--target);
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--edge);
    text-underline-offset: 4px;
  }
  button:hover {
    color: var(--accent);
  }
  .total {
    font-weight: 700;
  }
  .note {
    color: var(--warning);
  }
  .note .name {
    padding-left: 0.8em;
  }
  /* Where even the figures don't fit side by side, each has a line, with its heading. */
  @media screen {
    .stacked .headings {
      display: none;
    }
    .stacked .name {
      padding-top: var(--space-3);
      font-weight: 650;
    }
    .stacked .cell {
      display: flex;
      align-items: center;
      width: 100%;
    }
    .stacked .cell::before {
      content: attr(data-heading);
      color: var(--muted);
      font-size: var(--text-small);
      font-weight: 400;
    }
  }
  @media print {
    [role='table'] {
      --letter: 5.6pt;
      --gutter: 8pt;
      font-size: 9pt;
    }
    [role='row'] {
      break-inside: avoid;
    }
    .name {
      padding-block: 1.2pt;
    }
    .note {
      font-style: italic;
    }
    button {
      min-height: 0;
      text-decoration: none;
    }
  }
</style>
