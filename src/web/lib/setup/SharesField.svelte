<script lang="ts">
  import { PERCENTAGE } from '#lib/ui/notations.ts';
  import { sum } from '#rules/sums.ts';
  import PlacesField from './PlacesField.svelte';

  let { shares = $bindable() }: { shares: number[] } = $props();
</script>

<PlacesField
  notation={PERCENTAGE}
  total="{sum(shares) / 100}% of 100%"
  fault={sum(shares) === 10_000 ? '' : 'The shares must total 100%.'}
  bind:values={shares}
/>
