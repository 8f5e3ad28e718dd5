<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { useToasts } from './toasts.svelte.ts';

  const LOOKS = {
    success: { Glyph: CircleCheck, tone: 'accent' },
    info: { Glyph: Info, tone: 'info' },
    warning: { Glyph: TriangleAlert, tone: 'warning' },
    error: { Glyph: CircleAlert, tone: 'danger' },
  };

  const toasts = useToasts();
</script>

<div class="spot" role="status">
  {#key toasts.current}
    {#if toasts.current}
      {const { kind, text, undo } = $derived(toasts.current)}
      {const { Glyph, tone } = $derived(LOOKS[kind])}
      <div class="toast row" data-tone={tone}>
        <Glyph size={20} color="var(--tone)" aria-hidden="true" />
        <p class="grow wrap">{text}</p>
        {#if undo}<Button kind="solid" onclick={undo}>Undo</Button>{/if}
        <Button kind="bare" icon={X} label="Dismiss" onclick={() => toasts.dismiss()} />
      </div>
    {/if}
  {/key}
</div>

<style>
  .spot {
    position: fixed;
    z-index: 20;
    inset: auto var(--space-3) calc(var(--toast-bottom, var(--space-4)) + env(safe-area-inset-bottom));
    max-width: 480px;
    margin-inline: auto;
  }
  /* All that is outside an open sheet is inert, so the sheet has a spot of its own, clear of its buttons. */
  :global(body:has(dialog[open])) .spot {
    display: none;
  }
  :global(body dialog[open]) .spot.spot {
    display: block;
    inset-block: var(--space-2) auto;
  }
  .toast {
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-4);
    border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent);
    border-radius: var(--radius-large);
    background: var(--wash);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
    animation: rise 0.18s ease-out;
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
