<script lang="ts">
  import { untrack } from 'svelte';
  import TicketEventField from '#lib/satellites/TicketEventField.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { TicketView } from '#rules/views/tickets/ticket-view.ts';
  import { labelFor, partsFor } from './ticket-requests.ts';

  let { ticket, title }: { ticket: TicketView; title: string } = $props();

  const session = useSession();
  const sheets = useSheets();

  let event_id = $state(untrack(() => ticket.event_id ?? undefined));
  let last_day = $state(untrack(() => ticket.last_day ?? ''));

  function save(): Promise<void> {
    const parts = { ...partsFor(ticket), body: { event_id: event_id ?? null, last_day: last_day || null } };
    const label = labelFor(ticket, t('tickets.change_terms'));
    return sheets.closeAfter(session.venue_actions.send('POST /tickets/{id}/terms', parts, label));
  }
</script>

<Sheet {title}>
  <Form action={t('tickets.change_terms.action')} onsubmit={save}>
    <TicketEventField bind:event_id />
    <TextField
      label={t('tickets.last_day')}
      hint={t('tickets.last_day.hint')}
      type="date"
      required={false}
      bind:value={last_day}
    />
  </Form>
</Sheet>
