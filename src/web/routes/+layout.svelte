<script lang="ts">
  import '@catppuccin/palette/css/catppuccin.css';
  import '@fontsource-variable/inter/wght.css';
  import '#lib/styles/tokens.css';
  import '#lib/styles/base.css';
  import '#lib/styles/patterns.css';
  import type { Snippet } from 'svelte';
  import { Device, provideDevice } from '#lib/device.svelte.ts';
  import { provideToasts, Toasts } from '#lib/ui/toasts.svelte.ts';
  import ToastSpot from '#lib/ui/ToastSpot.svelte';

  let { children }: { children: Snippet } = $props();

  const { theme } = provideDevice(new Device());
  provideToasts(new Toasts());

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{@render children()}
<ToastSpot />
