<script lang="ts">
  import MethodPicker from '#lib/money/MethodPicker.svelte';
  import SaleMethodPicker from '#lib/money/SaleMethodPicker.svelte';
  import { saleLabel } from '#lib/money/sales.ts';
  import { methodsForDebts } from '#lib/money/take-debts.ts';
  import { useEarlierBags } from '#lib/multi-day/day/earlier-bags.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { isPaymentMethod, type PaymentTerms } from '#rules/money/purchases.ts';
  import { otherTournamentsOf } from './candidate-search.svelte.ts';
  import type { Door, Offer } from './door.svelte.ts';

  interface Props {
    door: Door;
    /** A tap on the door list pays by itself, so it needs the methods and no button. */
    has_door_list: boolean;
    /** This is called during the tap that sends a payment. */
    onpay: () => void;
  }

  let { door, has_door_list, onpay }: Props = $props();

  const tournament = useTournament();
  const bags = useEarlierBags();
  const { money } = $derived(tournament.format);
  const { bill, chosen, offers, method } = $derived(door);
  const tournaments = $derived(otherTournamentsOf(chosen, tournament.id));
  const earlier_bag = $derived(chosen && bags.explain(chosen.id, chosen.name));
  const is_kept_out = $derived(bags.keepsOut(chosen?.id));
  const is_barred = $derived(
    chosen?.membership?.status === 'barred' && tournament.pending.player(chosen.id)?.status !== 'active',
  );

  function pay(send: () => Promise<void>): Promise<void> {
    onpay();
    return send();
  }

  function totalOf({ price }: Offer, terms: PaymentTerms): number {
    return bill?.totalWith(price, terms) ?? price;
  }

  /** A plain sale is named as what it sells. One with extras says how much to take, which is what the TD must ask for. */
  function labelOf(offer: Offer): string {
    const price = totalOf(offer, method) - (bill?.fromCredit(offer.price, method) ?? 0);
    if (bill?.fromTicket(offer.price)) {
      const sale = t('tickets.door.by_ticket', { kind: offer.kind, has_rest: price > 0, amount: money(price), method });
      return offer.override ? t('money.override_sale', { sale }) : sale;
    }
    const is_plain = Object.keys(bill?.extrasFor(offer.price, method) ?? {}).length === 0;
    if (is_plain || !isPaymentMethod(method)) return saleLabel(offer.kind, { ...offer, price }, tournament.format);
    const sale = t('door.sell_and_take', { kind: offer.kind, amount: money(price) });
    return offer.override ? t('money.override_sale', { sale }) : sale;
  }
</script>

{#if tournaments.length > 0}
  <p class="small toned" data-tone="warning" role="alert">
    {t('entries.buy_in.playing_elsewhere_warning', { tournaments })}
  </p>
{/if}
{#if earlier_bag}<p class="small toned" data-tone={is_kept_out ? 'danger' : 'warning'} role="alert">
    {earlier_bag}
  </p>{/if}
{#if tournament.view.event_part === 'final' && tournament.view.average_stack > 0 && offers.some(({ kind }) => kind === 'buy_in')}
  {const { config, average_stack } = $derived(tournament.view)}
  <p class="small muted">{t('multi_day.door.late_stack', { chips: config.buy_in.chips, average: average_stack })}</p>
{/if}
{#if chosen && is_barred}
  <p class="small toned" data-tone="danger" role="alert">
    {t('door.barred', { name: chosen.name, is_admin: tournament.may_override })}
  </p>
{/if}
{#if bill?.has_changed}
  <p class="small toned" data-tone="warning" role="alert">{t('door.account_changed')}</p>
{/if}
{#if offers.length > 0}
  {#if tournament.view.status === 'completed'}
    <p class="small toned" data-tone="warning" role="alert">{t('money.sale_reopens')}</p>
  {/if}
  {#if offers.some((offer) => totalOf(offer, 'cash') > 0)}
    <SaleMethodPicker
      accounts={bill ? [bill.account] : []}
      price={Math.min(...offers.map((offer) => totalOf(offer, method)))}
      currency={tournament.view.currency}
      bind:value={door.method}
    />
  {/if}
  {#each chosen || !has_door_list ? offers : [] as offer (offer.kind)}
    <Button
      kind="solid"
      tone={offer.override ? 'warning' : 'accent'}
      wide
      disabled={!chosen || (is_kept_out && offer.kind !== 'rebuy')}
      pending={door.is_sending}
      onclick={() => pay(() => door.sell(offer))}
    >
      {labelOf(offer)}{chosen && offers.length === 1 ? ` · ${chosen.name}` : ''}
    </Button>
  {/each}
{:else if bill && bill.account.owed > 0}
  <MethodPicker methods={methodsForDebts(bill.account)} bind:value={door.method} />
  <Button kind="solid" tone="accent" wide pending={door.is_sending} onclick={() => pay(() => door.takeDebts())}>
    {t('money.take_amount', { amount: money(bill.account.owed) })} · {bill.candidate.name}
  </Button>
{:else if !chosen}
  <p class="muted">{t('entries.buy_in.closed')}</p>
{/if}

<style>
  p {
    width: 100%;
  }
</style>
