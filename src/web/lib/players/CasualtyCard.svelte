<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import Choices from '#lib/ui/Choices.svelte';
  import { orEmpty, wholeNumber } from '#lib/ui/notations.ts';
  import TypedField from '#lib/ui/TypedField.svelte';
  import { MAX_CHIPS } from '#rules/limits.ts';
  import type { Casualty } from './casualty.ts';

  interface Props {
    casualty: Casualty;
    /** Everyone who goes out on this hand. */
    out_ids: string[];
  }

  let { casualty = $bindable(), out_ids }: Props = $props();

  const desk = useDesk();
  const { player, hitman_ids } = $derived(casualty);
  const survivors = $derived(
    (desk.floor.table(player.table_id)?.players ?? []).filter(({ player_id }) => !out_ids.includes(player_id)),
  );

  function toggle(id: string): void {
    casualty.hitman_ids = hitman_ids.includes(id) ? hitman_ids.filter((other) => other !== id) : [...hitman_ids, id];
  }
</script>

<section class="stack" aria-label={player.name}>
  <div>
    <h3 class="wrap">{player.name}</h3>
    <p class="muted">{desk.floor.seatOf(player)}</p>
  </div>
  {#if out_ids.length > 1}
    <TypedField
      label="Stack at the start of the hand"
      hint="The bigger stack at a table finishes higher. Leave it empty for a tie."
      notation={orEmpty(wholeNumber(1, MAX_CHIPS))}
      bind:value={casualty.stack}
    />
  {/if}
  {#if survivors.length > 0}
    <Choices label="Knocked out by (optional)">
      {#each survivors as { player_id, seat, name } (player_id)}
        <Choice
          mark={seat ?? ''}
          title={name}
          chosen={hitman_ids.includes(player_id)}
          onclick={() => toggle(player_id)}
        />
      {/each}
    </Choices>
  {/if}
</section>

<style>
  h3 {
    font-size: 1.75rem;
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
</style>
