<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import type { Config } from '#rules/settings/config.ts';
  import { describeFlightRules } from '#lib/tournament/flight-text.ts';
  import FlightEndFields from './FlightEndFields.svelte';
  import FlightMoneyFields from './FlightMoneyFields.svelte';

  let { config = $bindable(), format }: { config: Config; format: Format } = $props();
</script>

{#if config.flights}
  <Collapsible title={t('multi_day.flights')} status={describeFlightRules(config.flights)}>
    <FlightEndFields levels={config.levels} bind:rules={config.flights} />
    <FlightMoneyFields price={config.buy_in.price} {format} bind:rules={config.flights} />
  </Collapsible>
{/if}
