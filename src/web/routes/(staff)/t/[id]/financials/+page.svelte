<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import PrizeList from '#lib/money/PrizeList.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { counted } from '#rules/wording.ts';

  const desk = useDesk();
  const { view } = $derived(desk);
  const { money } = $derived(desk.format);
  const unit = $derived(view.config.payouts.rounding_unit);
</script>

{#snippet sum(label: string, amount: number, note?: string)}
  <div>
    <dt class="grow wrap">
      {label}
      {#if note}<span class="small muted">{note}</span>{/if}
    </dt>
    <dd class="figures">{money(amount)}</dd>
  </div>
{/snippet}

<PageTitle title="Financials" unseen />

{#if view.status === 'cancelled'}
  <section class="card narrow">
    <h2 class="eyebrow">To refund</h2>
    <p class="total figures">{money(view.money.refunded)}</p>
    <dl class="lines">
      {#each view.players as { player_id, name, paid } (player_id)}{@render sum(name, paid)}{/each}
    </dl>
  </section>
{:else}
  <div class="columns" style:--column="340px">
    <section class="card">
      <h2 class="eyebrow">Prize pool</h2>
      <p class="total figures toned">{money(view.money.prize_pool)}</p>
      <dl class="lines">
        {@render sum('Collected', view.money.collected, counted(view.entries, 'buy-in'))}
        {@render sum('Less rake', view.money.rake)}
      </dl>
    </section>

    <section class="card">
      <div class="row">
        <h2 class="eyebrow grow">Payouts</h2>
        {#if view.registration_open && view.status !== 'completed'}
          <span class="badge" data-tone="warning">Provisional while entry is open</span>
        {/if}
      </div>
      <PrizeList />
      <p class="small muted note">
        {#if view.entries === 0}
          They will show as players buy in.
        {:else if view.payout_rounding_unit === unit}
          Each prize rounds down to {money(unit)}, and first place takes the remainder.
        {:else}
          Rounding to {money(unit)} would pay a place nothing, so these round to {money(view.payout_rounding_unit)}.
        {/if}
      </p>
    </section>
  </div>
{/if}

<style>
  .total {
    font-size: 2.75rem;
    font-weight: 750;
    letter-spacing: -0.035em;
  }
  dd {
    font-weight: 650;
  }
  .note {
    margin-top: var(--space-2);
  }
</style>
