<script lang="ts">
  import type { PrintedReceipt } from '#rules/receipts/printed-receipt.ts';

  let { receipt }: { receipt: PrintedReceipt } = $props();
</script>

<div class="receipt figures wrap">
  {#each receipt.heading as line, index (index)}<p
      class={['heading', { strong: index === 0 || line === receipt.title }]}
    >
      {line}
    </p>{/each}
  <div class="rows">
    {#each receipt.rows as [label, value, note], index (index)}
      <p><span>{label}</span><span class="value">{value}</span></p>
      {#if note}<p class="note">{note}</p>{/if}
    {/each}
  </div>
  <p class="total"><span>{receipt.total[0]}</span><span class="value">{receipt.total[1]}</span></p>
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
  /* A label wraps beside its amount, until it would have room for less than a word. */
  span:first-child {
    flex: 1 1 5em;
  }
  .value {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
