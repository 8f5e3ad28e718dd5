<script lang="ts">
  import { t } from '#lib/text/club.ts';
  import CopyableLine from '#lib/ui/CopyableLine.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import type { PaymentRequest } from '#rules/accounts/requests/payment-requests.ts';

  let { request }: { request: PaymentRequest } = $props();
</script>

<figure class="stack">
  <!-- The standard for SEPA codes asks for level M. -->
  <QrCode --size="216px" text={request.code} label={t('phone.payment.code')} ecc="M" border={4} />
  <figcaption class="small muted">{t(`phone.payment.scan.${request.kind}`)}</figcaption>
</figure>
<CopyableLine text={request.text} action={t('phone.payment.copy')} />

<style>
  figure {
    justify-items: center;
    margin: 0;
    text-align: center;
  }
</style>
