<script lang="ts">
  import ReceiptPaper from '#lib/receipts/ReceiptPaper.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import type { Slip } from '#rules/views/chips/slips.ts';

  let { slips }: { slips: readonly Slip[] } = $props();
</script>

<ul aria-label={t('bag.slips')} {@attach pageClass('has-slips')}>
  {#each slips as slip (slip.player_id)}<li><ReceiptPaper receipt={slip} leads_with_total /></li>{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: var(--space-3);
  }
  li {
    overflow: hidden;
    border-radius: var(--space-1);
    background: white;
    break-inside: avoid;
  }
  @media screen {
    li {
      content-visibility: auto;
      contain-intrinsic-height: auto 250px;
    }
  }
  @page slips {
    margin: 10mm;
  }
  @media print {
    :global(html.has-slips) {
      color-scheme: light;
      background: white;
      page: slips;
    }
    /* Browsers break a grid's rows across pages less reliably than lines of blocks. */
    ul {
      display: block;
      font-size: 10pt;
    }
    li {
      display: inline-block;
      width: 50%;
      border: 0.5pt dashed #999;
      border-radius: 0;
      vertical-align: top;
    }
  }
</style>
