<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<div><p class="toned" style:--letters={text.length}>{text}</p></div>

<style>
  div {
    grid-column: 1 / -1;
    margin-bottom: calc(0.6 * var(--unit));
    text-align: center;
  }
  p {
    display: inline-block;
    max-width: 100%;
    padding: calc(0.5 * var(--unit)) calc(2 * var(--unit));
    border-radius: calc(2 * var(--unit));
    background: var(--wash);
    font-size: calc(clamp(3, 280 / var(--letters), 4) * var(--unit));
    font-weight: 700;
    line-height: 1.12;
    vertical-align: top;
  }
</style>
