<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FeeExtras from '#lib/settings/FeeExtras.svelte';
  import FeeFields from '#lib/settings/FeeFields.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { amountIn, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import type { Payment } from '#rules/money/ledger.ts';
  import { purchaseName, type PaymentTerms } from '#rules/money/purchases.ts';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import { besidesTicket } from '#rules/money/ticket-payments.ts';
  import { watchFieldAccounts, withoutCharge } from './field-accounts.ts';
  import SaleMethodPicker from './SaleMethodPicker.svelte';

  let { payment }: { payment: Payment } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();
  const { currency } = tournament.view;

  const { payment_id, price, chips, rake, bounty, points, bonus_chips, method, ticket } = untrack(() => payment);
  const seen = { price, chips, rake, bounty, points, bonus_chips, method, top_up: ticket?.top_up };
  let edit = $state(structuredClone(seen));

  const account = $derived(withoutCharge(accountOf(payment.player_id), besidesTicket({ price, method, ticket })));
  const ticket_value = $derived((ticket ?? tournament.tickets.of(payment.player_id))?.value);
  const uses_ticket = $derived(edit.method === 'ticket');
  const terms = $derived(edit.method === 'ticket' ? (edit.top_up ?? 'cash') : edit.method);
  const rest = $derived(edit.price - (uses_ticket ? (ticket_value ?? 0) : 0));
  const change = $derived((ticket_value ?? 0) - edit.price);
  const needs_admin = $derived(!tournament.may_override && (!ticket || edit.price < price));

  function payBy(by_ticket: boolean, rest_by: PaymentTerms): void {
    // The box refuses a top-up for any other method, so that one stays as it was seen, and is not sent.
    [edit.method, edit.top_up] = by_ticket ? ['ticket', rest_by] : [rest_by, seen.top_up];
  }

  function save(): Promise<void> {
    return sheets.closeAfter(tournament.save('edit-payment', { seen, edited: edit, rest: { payment_id } }));
  }
</script>

<Sheet title={t('money.correct_purchase', { purchase: purchaseName(payment.kind) })}>
  <Form action={t('money.save_the_correction')} onsubmit={save}>
    {#if ticket_value}
      <TickLine
        title={t('tickets.door.use')}
        detail={change > 0
          ? t('tickets.door.leaves', { amount: tournament.format.money(change), needs_admin })
          : undefined}
        figure={tournament.format.money(-ticket_value)}
        bind:is_ticked={() => uses_ticket, (is_ticked: boolean) => payBy(is_ticked, terms)}
      />
    {/if}
    {#if !uses_ticket || rest > 0}
      <SaleMethodPicker
        label={uses_ticket ? t('tickets.top_up_by') : undefined}
        accounts={[account]}
        price={rest}
        {currency}
        bind:value={() => terms, (chosen: PaymentTerms) => payBy(uses_ticket, chosen)}
      />
    {/if}
    {#if tournament.may_act}<FeeFields label={t('money.price')} {currency} bind:fee={edit} />
      <Collapsible title={t('money.more_of_payment')}>
        <div class="columns" style:--column="120px">
          {#if tournament.view.config.bounty || bounty > 0}<ParsedField
              label={t('money.bounty')}
              parser={amountIn(currency)}
              bind:value={edit.bounty}
            />{/if}
          <ParsedField
            label={t('money.bonus_chips')}
            parser={wholeNumber(0, MAX_CHIPS)}
            bind:value={edit.bonus_chips}
          />
        </div>
        <FeeExtras {currency} bind:fee={edit} />
      </Collapsible>{/if}
    <p class="small muted">{t('money.original_stays')}</p>
  </Form>
</Sheet>
