<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/tv.ts';
  import Figure from './Figure.svelte';
  import type { SatelliteView } from '#rules/views/satellites/satellite-view.ts';
  import type { PublicView } from '#rules/views/tournament/public-view.ts';

  let { view, satellite, format }: { view: PublicView; satellite: SatelliteView; format: Format } = $props();

  const { ticket_value, tickets, tickets_left, guaranteed_tickets, target_chips } = $derived(satellite);
  const cash = $derived(view.places_paid > tickets ? view.prize_pool - tickets * ticket_value : 0);
  const note = $derived(
    tickets < guaranteed_tickets
      ? t('satellite.guaranteed', { count: guaranteed_tickets })
      : t('tv.prize_each', { prize: format.money(ticket_value) }),
  );
</script>

<Figure
  label={tickets_left < tickets ? t('satellite.tickets_left') : t('satellite.tickets')}
  value={format.number(tickets_left)}
  {note}
/>
{#if target_chips}
  <Figure label={t('satellite.target')} value={format.number(target_chips)} />
{:else if cash > 0}
  <Figure label={t('ordinal', { place: tickets + 1 })} value={format.money(cash)} />
{/if}
