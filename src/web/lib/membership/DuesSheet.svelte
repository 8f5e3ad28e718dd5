<script lang="ts">
  import { untrack } from 'svelte';
  import SaleFooter from '#lib/money/SaleFooter.svelte';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
  import { usualKind } from '#rules/membership/renewal.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import type { PlayerMembership } from '#lib/players/membership-text.ts';

  let { player, membership }: { player: { id: string; name: string }; membership: PlayerMembership } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { money, day, currency } = session.format;

  let kind_id = $state(untrack(() => usualKind(session.membership_kinds, membership.kind_id)?.id));
  let method: PaymentTerms = $state('cash');
  const chosen = $derived(membership.offers.find((offer) => offer.kind_id === kind_id));

  function receiptAction({ receipt_numbers: [number] }: { receipt_numbers: number[] }): ToastAction[] {
    if (number === undefined || session.receipts.mode === 'off') return [];
    return [{ label: t('entries.buy_in.receipt'), run: () => sheets.open(ReceiptSheet, { number }) }];
  }

  function sell(price: number): Promise<void> {
    return sheets.closeAfter(
      session.venue_actions.send(
        'POST /players/{id}/membership/dues',
        { id: player.id, body: { kind_id, method }, seen: { last_day: membership.last_day, price } },
        {
          title: t('membership.dues'),
          detail: player.name,
          holder_id: player.id,
          money: { price: { amount: price, currency }, method },
        },
        receiptAction,
      ),
    );
  }
</script>

<Sheet title={t('membership.dues_for', { player: player.name })}>
  <ChoiceGroup label={t('membership.kind')} across={1}>
    {#each membership.offers as offer (offer.kind_id)}
      <Choice
        title="{session.membership_kinds.find(({ id }) => id === offer.kind_id)?.name} · {money(offer.price)}"
        detail={t('membership.days', { first_day: day(offer.first_day), last_day: day(offer.last_day) })}
        chosen={offer === chosen}
        onclick={() => (kind_id = offer.kind_id)}
      />
    {/each}
  </ChoiceGroup>
  {#snippet footer()}
    {const price = $derived(chosen?.price ?? 0)}
    <SaleFooter
      sale={{ price, currency: session.venue.currency, override: false }}
      accounts={membership.account ? [membership.account] : []}
      label={chosen ? t('membership.dues_of', { price: money(price) }) : t('membership.choose_a_kind')}
      disabled={!chosen}
      onsell={() => sell(price)}
      bind:method
    />
  {/snippet}
</Sheet>
