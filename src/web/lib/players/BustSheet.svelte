<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import { untrack } from 'svelte';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
  import type { Casualty } from './casualty.ts';
  import CasualtyCard from './CasualtyCard.svelte';
  import SeatedPicker from './SeatedPicker.svelte';

  let { player }: { player?: PlayerRow } = $props();

  const desk = useDesk();
  const sheets = useSheets();

  let form: HTMLFormElement | undefined = $state();
  let hand: Casualty[] = $state([]);
  let table_id: string | null = $state(null);
  let is_picking = $state(true);
  untrack(() => player && add(player));

  const out_ids = $derived(hand.map(({ player }) => player.player_id));

  function add(player: PlayerRow): void {
    // One winner usually takes them all, so a second player at a table starts with the first one's hitmen.
    const hitman_ids = hand.find((other) => other.player.table_id === player.table_id)?.hitman_ids ?? [];
    hand.push({ player, hitman_ids: [...hitman_ids], stack: null });
    for (const casualty of hand) casualty.hitman_ids = casualty.hitman_ids.filter((id) => id !== player.player_id);
    table_id = player.table_id;
    is_picking = false;
  }

  function back(): void {
    if (!is_picking) {
      hand.pop();
      is_picking = hand.length === 0;
    } else if (table_id) table_id = null;
    else is_picking = false;
  }

  async function bust(): Promise<void> {
    if (!form?.reportValidity()) return;
    const players = hand.map(({ player: { player_id }, hitman_ids, stack }) => ({
      player_id,
      hitman_ids,
      stack: hand.length > 1 ? (stack ?? undefined) : undefined,
    }));
    await sheets.closeAfter(desk.orderWithUndo('bust', { players }));
  }
</script>

<Sheet title={is_picking ? 'Who is out?' : 'Bust'} tall onback={hand.length > 0 || table_id ? back : undefined}>
  {#if is_picking}
    <SeatedPicker except={out_ids} onpick={add} bind:table_id />
  {:else}
    <form class="stack" style:--gap="var(--space-5)" onsubmit={(event) => event.preventDefault()} bind:this={form}>
      {#each hand as casualty, index (casualty.player.player_id)}
        <CasualtyCard {out_ids} bind:casualty={() => casualty, (changed: Casualty) => (hand[index] = changed)} />
      {/each}
    </form>
    {#if desk.view.players_left > hand.length + 1}
      <Button kind="bare" tone="accent" icon={Plus} onclick={() => (is_picking = true)}>Another on this hand</Button>
    {/if}
  {/if}
  {#snippet footer()}
    {#if !is_picking}
      <Button kind="solid" icon={Skull} wide onclick={bust}>
        Bust {hand.length === 1 ? hand[0]?.player.name : `${hand.length} players`}
      </Button>
    {/if}
  {/snippet}
</Sheet>
