<script lang="ts" generics="Row extends SectionRow">
  import { t, textOf } from '#lib/text/staff.ts';
  import type { Message } from '#rules/core/message.ts';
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
  const letters = $derived(Math.max(...rows.flatMap(({ cells }) => cells.map(({ amount }) => money(amount).length))));

  function nameOf({ label }: Row, column: number): string {
    const heading = headings[column];
    return heading ? t('reports.cell', { row: label, column: heading }) : textOf(label);
  }
</script>

<div role="table" aria-label={title} style:--letters={letters} style:--cells={headings.length || 1}>
  {#if headings.length > 0}
    <div class="headings small muted" role="row">
      <span class="name" role="columnheader"><span class="unseen">{title}</span></span>
      {#each headings as heading (heading.code)}<span class="cell" role="columnheader">{textOf(heading)}</span>{/each}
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
        <span class="cell" role="cell">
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
    --cell: max(var(--target), var(--letters) * 0.58rem + var(--space-3));
    font-size: 0.9375rem;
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
  /* Where the figures would leave the name under 5.5rem, this basis is huge, and the name takes a line of its own. */
  .name {
    display: flex;
    flex: 1 1 max(0px, (var(--cells) * var(--cell) + 5.5rem - 100%) * 999);
    min-width: 0;
    padding-block: var(--space-1);
  }
  .sign {
    flex: none;
    width: 1.1em;
  }
  .cell {
    flex: none;
    min-width: var(--cell);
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
  @media print {
    [role='table'] {
      --cell: calc(var(--letters) * 5.4pt + 12pt);
      font-size: 9pt;
    }
    [role='row'] {
      break-inside: avoid;
    }
    .name {
      padding-block: 1.2pt;
    }
    button {
      min-height: 0;
      text-decoration: none;
    }
  }
</style>
