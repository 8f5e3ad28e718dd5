<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import type { Money } from '#rules/core/units.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import type { DoorBill } from './door-bill.svelte.ts';
  import type { Offer } from './door.svelte.ts';

  interface Props {
    bill: DoorBill;
    offers: Offer[];
    optional_bounties: Money[];
    method: PaymentTerms;
  }

  let { bill, offers, optional_bounties, method }: Props = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const { account, membership, kinds, kind, ticket } = $derived(bill);
  const may_use_credit = $derived(offers.some(({ price }) => bill.mayUseCredit(price, method)));
  const lowest_price = $derived(Math.min(...offers.map(({ price }) => price)));
  const has_lines = $derived(
    ticket ||
      optional_bounties.length > 0 ||
      account.owed > 0 ||
      kind ||
      bill.open_pots.length > 0 ||
      may_use_credit ||
      bill.may_be_guest,
  );
</script>

{#if has_lines}
  <div
    class="extras"
    role="group"
    aria-label={t('door.with_it')}
    {@attach (lines: HTMLElement) => lines.scrollIntoView({ block: 'nearest' })}
  >
    {#each offers as offer (offer.kind)}
      <p class="sale row muted">
        <span class="grow">{t(`money.purchase_title.${offer.kind}`)}</span>
        <span class="figures">{money(offer.price)}</span>
      </p>
    {/each}
    {#if ticket && lowest_price > 0 && offers.length > 0}
      {const change = $derived(ticket.value - lowest_price)}
      {const is_barred = $derived(offers.every(({ price }) => bill.ticketNeedsAdmin(price)))}
      <TickLine
        title={t('tickets.door.use')}
        detail={change > 0
          ? t('tickets.door.leaves', { amount: money(change), needs_admin: !tournament.may_override })
          : undefined}
        figure={money(-ticket.value)}
        disabled={is_barred}
        bind:is_ticked={() => bill.uses_ticket && !is_barred, (is_ticked: boolean) => (bill.uses_ticket = is_ticked)}
      />
    {/if}
    {#if optional_bounties.length > 0}
      <TickLine
        title={t('bounties.optional_bounty')}
        figure={optional_bounties.map(money).join(' / ')}
        bind:is_ticked={bill.with_bounty}
      />
    {/if}
    {#if account.owed > 0}
      <TickLine
        title={method === 'later' ? t('door.debts_stay') : t('door.debts')}
        figure={money(account.owed)}
        disabled={method === 'later'}
        bind:is_ticked={() => bill.debtsBy(method) > 0, (is_ticked: boolean) => (bill.pays_debts = is_ticked)}
      />
    {/if}
    {#if kind}
      <TickLine
        title={t('door.dues', { kind: kind.name, is_joining: membership.last_day === null })}
        figure={money(kind.price)}
        bind:is_ticked={bill.pays_dues}
      />
      {#if bill.pays_dues && kinds.length > 1}
        <div class="kinds">
          <SelectField
            label={t('door.kind')}
            options={kinds.map((one) => [one, `${one.name} · ${money(one.price)}`] as const)}
            bind:value={bill.kind}
          />
        </div>
      {/if}
    {/if}
    {#each bill.open_pots as pot (pot.id)}
      <TickLine
        title={pot.name}
        figure={money(pot.price)}
        bind:is_ticked={() => bill.pots.includes(pot), () => bill.togglePot(pot)}
      />
    {/each}
    {#if may_use_credit}
      <TickLine title={t('door.use_credit')} figure={money(-account.credit)} bind:is_ticked={bill.uses_credit} />
    {/if}
    {#if bill.may_be_guest}<TickLine title={t('door.guest')} bind:is_ticked={bill.is_guest} />{/if}
  </div>
{/if}

<style>
  .extras {
    margin-left: var(--space-3);
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
  }
  .sale {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    font-weight: 600;
  }
  .kinds {
    padding-block: var(--space-2);
  }
</style>
