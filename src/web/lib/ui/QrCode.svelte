<script lang="ts">
  import { encode } from 'uqr';

  interface Props {
    text: string;
    label: string;
    /** The level of error correction. The lowest gives the largest dots, which scan best across a room. */
    ecc?: 'L' | 'M';
    /** The blank border is this many dots wide. */
    border?: number;
  }

  let { text, label, ecc = 'L', border = 2 }: Props = $props();

  const code = $derived(encode(text, { ecc, border }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- The code is dark on light in both themes, because many cameras can't read the reverse. -->
<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} fill="black" />
</svg>

<style>
  svg {
    display: block;
    width: var(--size, 160px);
    border-radius: 6%;
    background: white;
  }
</style>
