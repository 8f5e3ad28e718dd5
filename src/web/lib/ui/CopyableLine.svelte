<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '#lib/text/public.ts';
  import Button from './Button.svelte';

  interface Props {
    text: string;
    /** The action is the text of the button that copies the line. */
    action: string;
    kind?: 'solid' | 'plain';
  }

  let { text, action, kind }: Props = $props();

  let line: HTMLElement;
  let copied_text: string | null = $state(null);
  const is_copied = $derived(copied_text === text);

  /** Players' pages are on plain HTTP, which has no Clipboard API. If a browser refuses, the line is left selected. */
  function copy(): void {
    getSelection()?.selectAllChildren(line);
    if (document.execCommand('copy')) copied_text = text;
  }
</script>

<p class="line small wrap" bind:this={line}>{text}</p>
<div class="row">
  <Button {kind} wide icon={is_copied ? Check : Copy} onclick={copy}>
    {is_copied ? t('phone.payment.copied') : action}
  </Button>
</div>

<style>
  .line {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--chrome);
    user-select: text;
  }
</style>
