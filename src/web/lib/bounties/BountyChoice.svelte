<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { hasOptionalBounty } from '#rules/money/fee-as-sold.ts';
  import type { Purchase } from '#rules/money/purchases.ts';

  interface Props {
    kind: Purchase;
    /** The label is shown where the sheet is about more than the sale. */
    label?: string;
    with_bounty: boolean;
  }

  let { kind, label, with_bounty = $bindable() }: Props = $props();

  const tournament = useTournament();
  const { config } = $derived(tournament.view);
</script>

<!-- A sale shows this only where its bounty is optional. -->
{#if hasOptionalBounty(config, kind)}
  <div>
    {#if label}<p class="small muted" aria-hidden="true">{label}</p>{/if}
    <SegmentedControl
      label={label ?? t('bounties.optional_bounty')}
      options={[
        [true, t('bounties.amount_on_head', { amount: tournament.format.money(config[kind]?.bounty ?? 0) })],
        [false, t('bounties.no_bounty')],
      ]}
      bind:value={with_bounty}
    />
  </div>
{/if}

<style>
  div {
    width: 100%;
  }
</style>
