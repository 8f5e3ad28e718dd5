<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '#lib/ui/Button.svelte';
  import { settle } from './settle.ts';

  let { children, ...button }: ComponentProps<typeof Button> = $props();
</script>

<!-- This is a narrow button that appears unasked, and so takes no tap at first. -->
<div {@attach settle}><Button {...button} {children} /></div>

<style>
  div {
    display: flex;
    flex: none;
    /* Its place has a fixed size, so its text grows only so far with the device's. */
    font-size: min(var(--text-small), 18px);
    line-height: 1.15;
    text-align: center;
  }
  div > :global(.button) {
    max-width: 88px;
    padding-inline: 6px;
  }
</style>
