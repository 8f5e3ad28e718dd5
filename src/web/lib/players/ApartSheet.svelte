<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import Choices from '#lib/ui/Choices.svelte';
  import SearchBox from '#lib/ui/SearchBox.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';

  let { player }: { player: PlayerRow } = $props();

  const desk = useDesk();
  const session = useSession();

  let q = $state('');
  const id = $derived(player.player_id);
  const apart = fetched(() => session.read('GET /players/{id}/apart', { id }));
  const found = fetched(() => session.read('GET /players', { query: { q, limit: 40 } }));
  const apart_ids = $derived(apart.value?.items.map((other) => other.id) ?? []);
  const others = $derived(
    (found.value?.items ?? []).filter((other) => other.id !== id && !apart_ids.includes(other.id)),
  );

  async function keepFrom(player_ids: string[]): Promise<void> {
    if (await session.write('PUT /players/{id}/apart', { id, body: { player_ids } })) apart.reload();
  }
</script>

<Sheet title="Keep {player.name} apart" tall>
  <p class="small muted">
    Draws and suggestions keep these pairs at different tables while they can, in every tournament.
  </p>
  {#if apart.value}
    {#if apart_ids.length > 0}
      <Choices label="Kept apart from">
        {#each apart.value.items as other (other.id)}
          <Choice title={other.name} chosen onclick={() => keepFrom(apart_ids.filter((one) => one !== other.id))} />
        {/each}
      </Choices>
    {/if}
    <SearchBox label="Search by name" bind:value={q} />
    <Choices label="Add">
      {#each others as other (other.id)}
        {const row = $derived(desk.floor.player(other.id))}
        <Choice
          title={other.name}
          detail={row && desk.floor.seatOf(row)}
          onclick={() => keepFrom([...apart_ids, other.id])}
        />
      {/each}
    </Choices>
  {/if}
</Sheet>
