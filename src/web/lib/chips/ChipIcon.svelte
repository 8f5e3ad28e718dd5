<script lang="ts">
  import type { LucideProps } from '@lucide/svelte';

  let { size = 24, color = 'currentColor' }: Pick<LucideProps, 'size' | 'color'> = $props();
</script>

<!-- The icon set has no poker chip, so this one is drawn on its grid. -->
<svg class="lucide" width={size} height={size} viewBox="0 0 24 24" fill="none" stroke={color} aria-hidden="true">
  <circle cx="12" cy="12" r="10.25" stroke-width="1.5" />
  <circle cx="12" cy="12" r="8.25" stroke-width="4" pathLength="12" stroke-dasharray="1" stroke-dashoffset="0.5" />
  <circle cx="12" cy="12" r="6" stroke-width="1.5" />
</svg>
