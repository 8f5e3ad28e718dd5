<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { ordinal } from '#rules/wording.ts';

  const desk = useDesk();
  const { view, format } = $derived(desk);

  // A tie is paid from all the places that it covers, so each taken place shows what its player gets.
  const finishers = $derived(
    view.players.filter(({ place }) => place !== null).sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  );
  const to_play_for = $derived(view.payouts.slice(0, view.entries - finishers.length));
  const top = $derived(view.payouts[0]?.amount || 1);
</script>

{#snippet line(place: number, amount: number, name?: string)}
  <li>
    <span class="place muted figures">{ordinal(place)}</span>
    {#if name}
      <span class="grow clip">{name}</span>
    {:else}
      <span class="grow"><span class="share" style:width="{(100 * amount) / top}%"></span></span>
    {/if}
    <strong class="amount figures">{format.money(amount)}</strong>
  </li>
{/snippet}

<ol class="lines" aria-label="Payouts">
  {#each to_play_for as { place, amount } (place)}{@render line(place, amount)}{/each}
  {#each finishers as { player_id, place, prize, name } (player_id)}
    {#if place !== null && place <= view.payouts.length}{@render line(place, prize, name)}{/if}
  {/each}
</ol>

<style>
  .place {
    min-width: 2.5rem;
  }
  .share {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--accent);
    opacity: 0.75;
  }
  .amount {
    min-width: 5.5rem;
    font-size: var(--text-large);
    text-align: right;
  }
</style>
