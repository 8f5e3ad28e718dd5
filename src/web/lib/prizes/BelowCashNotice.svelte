<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import type { FlightRules } from '#rules/multi-day/flight-rules.ts';

  interface Props {
    /** From this place down, a finalist wins less than a flight's cash. */
    place: number | null;
    rules: FlightRules | null;
    format: Format;
  }

  let { place, rules, format }: Props = $props();
</script>

{#if place !== null && rules?.cashes}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('multi_day.money.below_cash')}
    detail={t('multi_day.money.below_cash_detail', {
      place: t('ordinal', { place }),
      amount: format.money(rules.cashes.amount),
    })}
  />
{/if}
