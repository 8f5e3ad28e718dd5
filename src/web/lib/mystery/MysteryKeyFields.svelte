<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { setBountyOf } from '#rules/bounties/fee-bounties.ts';
  import type { Config } from '#rules/settings/config.ts';
  import MysteryFields from './MysteryFields.svelte';

  let { config = $bindable(), format }: { config: Config; format: Format } = $props();
</script>

{#if config.bounty?.mode === 'mystery'}
  <ParsedField
    label={t('mystery_form.bounty')}
    parser={amountIn(format.currency, 1)}
    bind:value={() => config.buy_in.bounty, (bounty) => setBountyOf(config, 'buy_in', bounty)}
  />
  <MysteryFields bind:rules={config.bounty} has_final_day={config.flights !== null} />
{/if}
