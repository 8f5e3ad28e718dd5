<script lang="ts">
  import { optional, wholeNumber } from '#lib/ui/notations.ts';
  import TypedField from '#lib/ui/TypedField.svelte';
  import { tiersOf } from '#rules/entries/places.ts';
  import { MAX_CHIPS } from '#rules/limits.ts';
  import { listed } from '#rules/wording.ts';
  import type { Casualty } from './casualty.ts';

  /** Those who go out for good on one hand. */
  let { out }: { out: Casualty[] } = $props();

  const order = $derived.by(() => {
    const hand = out.map(({ player: { name, table_id }, stack }) => ({
      player_id: name,
      stack: stack ?? null,
      seat: { table_id: table_id ?? '' },
    }));
    return tiersOf(hand)
      .reverse()
      .map((names) => (names.length > 1 ? `${listed(names)} tie` : names[0]));
  });
</script>

<section class="stack" aria-label="Stacks">
  <h3 class="eyebrow">Stacks at the start of the hand</h3>
  <div class="columns" style:--column="130px">
    {#each out as casualty (casualty.player.player_id)}
      <TypedField
        label={casualty.player.name}
        notation={optional(wholeNumber(1, MAX_CHIPS))}
        bind:value={casualty.stack}
      />
    {/each}
  </div>
  <p class="toned" data-tone={order.length < out.length ? 'warning' : 'accent'} role="status">
    {order.join(', ahead of ')}.
  </p>
</section>
