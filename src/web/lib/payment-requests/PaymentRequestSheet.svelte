<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import PaymentRequestCode from './PaymentRequestCode.svelte';

  let { player_id, name }: { player_id: string; name: string } = $props();

  const session = useSession();
  const found = fetched(() => session.watch('GET /players/{id}/account/payment-request', { id: player_id }));
</script>

<Sheet title={t('payment_request.title', { name })}>
  {#if !found.value}
    <Skeleton heights={[240, 72]} />
  {:else if found.value.request}
    <PaymentRequestCode request={found.value.request} />
    <p class="small muted">{t('payment_request.record_it')}</p>
  {:else}
    <p class="muted">{t('payment_request.nothing_to_ask')}</p>
  {/if}
</Sheet>
