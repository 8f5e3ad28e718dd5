<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import PaymentRequestSheet from './PaymentRequestSheet.svelte';

  let { player_id, name, currency }: { player_id: string; name: string; currency: string } = $props();

  const session = useSession();
  const sheets = useSheets();
  const found = fetched(() => session.watch('GET /players/{id}/account/payment-request', { id: player_id }));
</script>

{#if found.value?.request?.currency === currency}
  {const { amount } = $derived(found.value.request)}
  <Button onclick={() => sheets.open(PaymentRequestSheet, { player_id, name })}>
    {t('payment_request.ask_for', { amount: { amount, currency } })}
  </Button>
{/if}
