<script lang="ts">
  let { colour, text = '' }: { colour: string; text?: string } = $props();

  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const ink = $derived(0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 150 ? '#111' : '#fff');
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <circle cx="24" cy="24" r="23" fill={colour} stroke="var(--edge)" />
  <circle cx="24" cy="24" r="20" fill="none" stroke={ink} stroke-width="5" pathLength="24" stroke-dasharray="1.2 2.8" />
  <circle cx="24" cy="24" r="15" fill="none" stroke={ink} stroke-opacity="0.5" />
  <text x="24" y="28" fill={ink} font-size={text.length > 3 ? 10 : 12} font-weight="700" text-anchor="middle">
    {text}
  </text>
</svg>

<style>
  svg {
    width: var(--size, 48px);
    height: var(--size, 48px);
  }
</style>
