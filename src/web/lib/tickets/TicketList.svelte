<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { TicketView } from '#rules/views/tickets/ticket-view.ts';
  import { describeTerms, isStranded } from './ticket-text.ts';
  import TicketSheet from './TicketSheet.svelte';

  /** On a player's own page, each ticket is named by its satellite and not by its holder. */
  let { tickets, of_one_player = false }: { tickets: TicketView[]; of_one_player?: boolean } = $props();

  const session = useSession();
  const sheets = useSheets();
</script>

<div class="stack" style:--gap="var(--space-2)">
  {#each tickets as ticket (ticket.id)}
    {const { state, name, satellite, value, currency, history } = $derived(ticket)}
    <Choice
      title={of_one_player ? t('tickets.won_in', { satellite: satellite.name }) : name}
      detail={state === 'held' || state === 'expired' ? describeTerms(ticket, session.format) : history.at(-1)?.text}
      figure={moneyFormatter(currency, session.venue.locale)(value)}
      onclick={() => sheets.open(TicketSheet, { ticket })}
    >
      {#if isStranded(ticket)}<span class="small toned" data-tone="warning">{t('tickets.stranded')}</span>{/if}
    </Choice>
  {/each}
</div>
