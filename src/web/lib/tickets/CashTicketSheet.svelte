<script lang="ts">
  import MethodPicker from '#lib/money/MethodPicker.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillShortage from '#lib/tills/TillShortage.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { PAYMENT_METHODS, SETTLEMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';
  import type { TicketView } from '#rules/views/tickets/ticket-view.ts';
  import { labelFor, partsFor } from './ticket-requests.ts';

  let { ticket, title, value }: { ticket: TicketView; title: string; value: string } = $props();

  const session = useSession();
  const sheets = useSheets();

  let method: SettlementMethod = $state('cash');
  const methods: readonly SettlementMethod[] = $derived(session.uses_accounts ? SETTLEMENT_METHODS : PAYMENT_METHODS);
  const action = $derived(t('tickets.cash.action', { value, method }));

  function cash(): Promise<void> {
    const money = { price: { amount: ticket.value, currency: ticket.currency }, method };
    const [parts, label] = [partsFor(ticket), { ...labelFor(ticket, action), money }];
    return sheets.closeAfter(
      session.venue_actions.send('POST /tickets/{id}/cash', { ...parts, body: { method } }, label),
    );
  }
</script>

<Sheet {title}>
  <Form {action} onsubmit={cash}>
    <MethodPicker {methods} is_payout bind:value={method} />
    {#if method === 'cash'}<TillShortage payout={ticket.value} currency={ticket.currency} />{/if}
  </Form>
</Sheet>
