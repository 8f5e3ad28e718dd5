<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import type { PaymentRequest } from '#rules/accounts/requests/payment-requests.ts';

  let { request }: { request: PaymentRequest } = $props();

  let line: HTMLElement;
  let copied_text: string | null = $state(null);
  const is_copied = $derived(copied_text === request.text);

  /** Players' pages are on plain HTTP, which has no Clipboard API. If a browser refuses, the line is left selected. */
  function copy(): void {
    getSelection()?.selectAllChildren(line);
    if (document.execCommand('copy')) copied_text = request.text;
  }
</script>

<figure class="stack">
  <!-- The standard for SEPA codes asks for level M. -->
  <QrCode --size="216px" text={request.code} label={t('phone.payment.code')} ecc="M" border={4} />
  <figcaption class="small muted">{t(`phone.payment.scan.${request.kind}`)}</figcaption>
</figure>
<p class="line small wrap" bind:this={line}>{request.text}</p>
<div class="row">
  <Button wide icon={is_copied ? Check : Copy} onclick={copy}>
    {is_copied ? t('phone.payment.copied') : t('phone.payment.copy')}
  </Button>
</div>

<style>
  figure {
    justify-items: center;
    margin: 0;
    text-align: center;
  }
  .line {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--chrome);
    user-select: text;
  }
</style>
