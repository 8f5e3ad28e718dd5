<script lang="ts">
  /** Each line has a label and its figure. A line that doesn't apply is given as false. */
  let { lines }: { lines: ([label: string, value: string, note?: string] | false)[] } = $props();
</script>

<dl class="lines">
  {#each lines.filter((line) => line !== false) as [label, value, note], index (index)}
    <div>
      <dt class="grow wrap">
        {label}
        {#if note}<span class="small muted">{note}</span>{/if}
      </dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    min-height: 44px;
  }
  /* A note that does not fit moves to the next line whole. */
  span {
    display: inline-block;
  }
  /* A value of several words, such as a date, wraps before it squeezes its label. */
  dt {
    min-width: 6em;
  }
  dd {
    font-weight: 650;
    text-align: end;
  }
</style>
