<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { DayRange } from '#rules/calendar/days.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { ReportCell, ReportSection } from '#rules/reports/sections.ts';
  import type { Takings } from '#rules/reports/takings-schema.ts';
  import FigureSheet from './FigureSheet.svelte';
  import PeriodsCard from './PeriodsCard.svelte';
  import { writeRange } from './report-range.ts';
  import ReportTable from './ReportTable.svelte';

  let { takings, sections }: { takings: Takings; sections: ReportSection[] } = $props();

  const session = useSession();
  const sheets = useSheets();

  const { currency, figures, days, other_currencies } = $derived(takings);
  const money = $derived(moneyFormatter(currency, session.venue.locale));
  const headlines = $derived([
    ...(days.length > 0 ? (['in', 'out', 'net'] as const) : []),
    ...(figures.house_result.amount === 0 ? [] : (['house_result'] as const)),
  ]);

  const printed_title = $derived(
    t('reports.printed_title', { venue: session.venue.name, range: writeRange(takings, session.venue.locale) }),
  );

  // The margins of a printed page can read only the root's properties.
  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--report-title', `"${CSS.escape(printed_title)}"`);
    return () => style.removeProperty('--report-title');
  });

  function open(title: string, { opens }: Pick<ReportCell, 'opens'>, { from, to }: DayRange = takings): void {
    sheets.open(FigureSheet, { title, query: { from, to, currency, ...opens } });
  }
</script>

<article class="stack" {@attach pageClass('has-report')}>
  <header>
    <h2>
      {printed_title}
    </h2>
    <p>
      {t('reports.printed_facts', { currency, date: session.format.date(Date.now()), operator: session.operator.name })}
      {#if other_currencies.length > 0}{t('report.other_currencies', { currencies: other_currencies })}{/if}
    </p>
  </header>
  {#if headlines.length > 0}
    <div class="headlines">
      {#each headlines as figure (figure)}
        <button type="button" class="card" onclick={() => open(t(`report.figure.${figure}`), { opens: { figure } })}>
          <span class="small muted">{t(`report.figure.${figure}`)}</span>
          <strong class="figures">{money(figures[figure].amount)}</strong>
        </button>
      {/each}
    </div>
  {/if}
  {#if days.length > 0 && takings.from !== takings.to}<PeriodsCard {takings} {money} onopen={open} />{/if}
  <div class="sections">
    {#each sections as { name, headings, rows } (name)}
      {const title = $derived(t(`report.section.${name}`))}
      <section class="card" aria-label={title}>
        <h2 class="eyebrow">{title}</h2>
        <ReportTable {title} {headings} {rows} {money} onopen={(label, cell) => open(label, cell)} />
        {#if name !== 'methods' && name !== 'tills' && name !== 'operators'}
          <p class="small muted">{t(`reports.about.${name}`)}</p>
        {/if}
      </section>
    {/each}
  </div>
</article>

<style>
  header {
    display: none;
  }
  .headlines {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .headlines button {
    display: grid;
    flex: 1 1 8.5rem;
    min-width: max-content;
    padding-block: var(--space-3);
  }
  strong {
    font-size: 1.375rem;
    letter-spacing: -0.02em;
  }
  .sections {
    columns: 2 22rem;
    column-gap: var(--space-3);
  }
  /* Each section is one line of this box, and by default a page would not take just one. */
  @supports (orphans: 1) and (widows: 1) {
    .sections {
      orphans: 1;
      widows: 1;
    }
  }
  /* Unlike `break-inside`, an inline block keeps a section whole on a last page that has nothing else. */
  section {
    display: inline-block;
    width: 100%;
    vertical-align: top;
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-2);
  }
  section p {
    padding-block: var(--space-1) var(--space-2);
  }
  @page report {
    size: A4;
    margin: 14mm;
    color: #444;
    font-size: 8pt;
    @bottom-left {
      content: var(--report-title);
    }
    @bottom-right {
      content: counter(page) ' / ' counter(pages);
    }
  }
  @media print {
    :global(html.has-report) {
      color-scheme: light;
      background: white;
      /* Anything outside the named page, however empty, would start a sheet of another size. */
      page: report;
    }
    :global(html.has-report main) {
      display: block;
      padding: 0 !important;
    }
    :global(html.has-report main > :not(article)) {
      display: none;
    }
    /* Paper is white whatever the theme, and the printer may have only black. */
    article {
      --card: none;
      --line: #bbb;
      --muted: #444;
      --accent: #333;
      --hands: #777;
      --warning: black;
      --radius-large: 0;
      --text-small: 7.5pt;
      --space-2: 0px;
      --space-3: 3mm;
      color: black;
    }
    header {
      display: block;
      font-size: 9pt;
    }
    header h2 {
      font-size: 16pt;
    }
    article :global(.card) {
      padding: 1.5mm 0 0;
      border-width: 1pt 0 0;
      border-color: black;
    }
    .sections {
      columns: 2;
      column-gap: 8mm;
    }
  }
</style>
