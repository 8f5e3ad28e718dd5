<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import Banknote from '@lucide/svelte/icons/banknote';
  import CalendarCog from '@lucide/svelte/icons/calendar-cog';
  import Landmark from '@lucide/svelte/icons/landmark';
  import PaymentButtons from '#lib/accounts/PaymentButtons.svelte';
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { TicketView } from '#rules/views/tickets/ticket-view.ts';
  import CashTicketSheet from './CashTicketSheet.svelte';
  import { labelFor, partsFor } from './ticket-requests.ts';
  import { describeTerms, isStranded } from './ticket-text.ts';
  import TicketTermsSheet from './TicketTermsSheet.svelte';
  import TransferTicketSheet from './TransferTicketSheet.svelte';

  let { ticket }: { ticket: TicketView } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { venue_actions, format } = session;

  const { name, player_id, state, satellite, history } = $derived(ticket);
  const value = $derived(moneyFormatter(ticket.currency, session.venue.locale)(ticket.value));
  const title = $derived(t('tickets.title_of', { name, value }));
  const is_unspent = $derived(state === 'held' || state === 'expired');
  const may_act = $derived(session.may('admin') && !venue_actions.waitingFor(player_id));

  function release(): Promise<void> {
    const [parts, label] = [partsFor(ticket), labelFor(ticket, t('tickets.release'))];
    return sheets.closeAfter(venue_actions.send('POST /tickets/{id}/release', { ...parts, body: {} }, label));
  }
</script>

<Sheet {title}>
  {#if is_unspent}
    <p class={['wrap', { toned: isStranded(ticket) }]} data-tone="warning">{describeTerms(ticket, format)}</p>
  {/if}
  <ul class="lines" aria-label={t('export_heading.ticket_history')}>
    <li>
      <span class="grow words">
        <span class="wrap">{t('tickets.won_in', { satellite: satellite.name })}</span>
        <span class="small muted">{format.date(satellite.started_at_ms)}</span>
      </span>
    </li>
    {#each history as { kind, text, at_ms, action_id }, index (action_id)}
      {const may_undo = $derived(may_act && index === history.length - 1)}
      <li>
        <span class="grow words">
          <span class="wrap">{text}</span>
          <span class="small muted">{format.date(at_ms)} · {format.time(at_ms)}</span>
        </span>
        {#if may_undo && kind === 'cashed'}
          <PaymentButtons
            {player_id}
            {text}
            undo={{ action_id, is_redo: false }}
            receipt_number={null}
            onundone={() => sheets.close()}
          />
        {:else if may_undo && kind !== 'spent'}
          <Button
            kind="bare"
            tone="accent"
            label={t('accounts.undo_line', { text })}
            onclick={() => sheets.closeAfter(venue_actions.undo(action_id, text, false, player_id))}
          >
            {t('ui.undo')}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if is_unspent && may_act}
    <div class="lines">
      <MenuLine
        icon={ArrowRightLeft}
        title={t('tickets.transfer')}
        onclick={() => sheets.open(TransferTicketSheet, { ticket, title })}
      />
      <MenuLine
        icon={Banknote}
        title={t('tickets.cash')}
        onclick={() => sheets.open(CashTicketSheet, { ticket, title, value })}
      />
      <MenuLine
        icon={CalendarCog}
        title={t('tickets.change_terms')}
        onclick={() => sheets.open(TicketTermsSheet, { ticket, title })}
      />
      <MenuLine icon={Landmark} title={t('tickets.release')} detail={t('tickets.release.detail')} onclick={release} />
    </div>
  {/if}
  <PlayerLinkLine to={player_id} {name} />
</Sheet>

<style>
  .words {
    display: grid;
  }
</style>
