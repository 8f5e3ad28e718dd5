<script lang="ts">
  import type { PrintedReceipt } from '#rules/receipts/printed-receipt.ts';

  let { receipt, leads_with_total }: { receipt: PrintedReceipt; leads_with_total?: boolean } = $props();
</script>

{#snippet total()}
  <p class="total"><span>{receipt.total[0]}</span><span class="value">{receipt.total[1]}</span></p>
{/snippet}

<div class={['receipt figures wrap', { leads_with_total }]}>
  {#each receipt.heading as line, index (index)}<p
      class={['heading', { strong: index === 0 || line === receipt.title }]}
    >
      {line}
    </p>{/each}
  {#if leads_with_total}{@render total()}{/if}
  <div class="rows">
    {#each receipt.rows as [label, value, note], index (index)}
      <p><span>{label}</span><span class="value">{value}</span></p>
      {#if note}<p class="note">{note}</p>{/if}
    {/each}
  </div>
  {#if !leads_with_total}{@render total()}{/if}
</div>

<style>
  /* A receipt looks like paper in either theme. */
  .receipt {
    padding: 1.2em;
    background: white;
    color: black;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .heading {
    display: block;
    text-align: center;
  }
  .note {
    margin: 0 0 0.3em 1em;
    font-size: 0.875em;
  }
  .strong,
  .total {
    font-weight: 700;
  }
  .rows {
    margin-block: 0.7em;
    padding-block: 0.7em;
    border-block: 1px dashed black;
  }
  .leads_with_total .total {
    align-items: baseline;
    margin-top: 0.7em;
  }
  .leads_with_total .total .value {
    font-size: 2em;
    line-height: 1.1;
  }
  .leads_with_total .rows {
    margin-bottom: 0;
    border-bottom: 0;
  }
  /* A label wraps beside its amount, until it would have room for less than a word. */
  span:first-child {
    flex: 1 1 5em;
  }
  .value {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
