<script lang="ts">
  import { Format } from '#lib/format.ts';
  import ReceiptPaper from '#lib/receipts/ReceiptPaper.svelte';
  import { t, textOf } from '#lib/text/club.ts';
  import { printedReceiptOf } from '#rules/receipts/printed-receipt.ts';
  import type { ReceiptView } from '#rules/views/receipts/receipt-views.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';

  let { venue, receipt }: { venue: PublicVenue; receipt: ReceiptView } = $props();

  const format = $derived(new Format(venue, receipt.currency));
  const when = $derived(
    t('phone.date_and_time', { date: format.date(receipt.at_ms), time: format.time(receipt.at_ms) }),
  );
</script>

<ReceiptPaper
  receipt={printedReceiptOf(
    { venue_name: venue.name, tournament_name: receipt.tournament?.name, when, is_copy: false, receipt },
    format.money,
    textOf,
  )}
/>
