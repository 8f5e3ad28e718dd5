<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import Empty from '#lib/ui/Empty.svelte';
  import SearchBox from '#lib/ui/SearchBox.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { counted } from '#rules/wording.ts';
  import SeatPicker from '../tables/SeatPicker.svelte';
  import { PlayerSearch, type Candidate } from './player-search.svelte.ts';
  import SeatTicket from './SeatTicket.svelte';
  import { standingOf } from './standing.ts';

  const desk = useDesk();
  const session = useSession();
  const search = new PlayerSearch(session);

  let search_box: { focus(): void } | undefined = $state();
  let chosen: Candidate | null = $state.raw(null);
  let is_buying = $state(false);
  let last_id: string | null = $state(null);
  let is_changing_seat = $state(false);

  const last = $derived(desk.floor.player(last_id));
  // Those already in are listed only when searched for, to say why they can't be picked.
  const candidates = $derived(search.candidates.filter(({ id }) => search.query !== '' || !desk.floor.player(id)));

  async function buyIn(): Promise<void> {
    if (!chosen || is_buying) return;
    const candidate = chosen;
    // Focus is taken during the tap itself, or a phone would not bring its keyboard back.
    search_box?.focus();
    is_buying = true;
    candidate.id ??= (await session.write('POST /players', { body: { name: candidate.name } }))?.id ?? null;
    const done = candidate.id !== null && (await desk.order('buy-in', { player_id: candidate.id }));
    is_buying = false;
    if (!done) return;
    last_id = candidate.id;
    // The TD may already be typing the next name.
    if (chosen === candidate) type('');
  }

  function type(query: string): void {
    chosen = null;
    void search.find(query);
  }

  async function enter(): Promise<void> {
    if (chosen) return buyIn();
    await search.settled;
    if (search.query !== '') chosen = candidates.find(({ id }) => !desk.floor.player(id)) ?? null;
  }
</script>

{#if is_changing_seat && last}
  <Sheet title="Seat for {last.name}" tall onback={() => (is_changing_seat = false)}>
    <SeatPicker player={last} onmoved={() => (is_changing_seat = false)} />
  </Sheet>
{:else}
  <Sheet title="Buy in · {counted(desk.view.entries, 'player')} so far" tall>
    <SearchBox
      label="Search, or type a new name"
      first
      onenter={enter}
      bind:this={search_box}
      bind:value={() => search.query, type}
    />
    {#if last && search.query === ''}<SeatTicket player={last} onchange={() => (is_changing_seat = true)} />{/if}
    <div class="stack" style:--gap="var(--space-2)">
      {#each candidates as candidate (candidate)}
        {const entered = $derived(desk.floor.player(candidate.id))}
        <Choice
          mark={candidate.is_new ? '+' : undefined}
          title={candidate.name}
          detail={entered ? standingOf(entered, desk.floor) : candidate.is_new ? 'New player' : undefined}
          chosen={candidate === chosen}
          disabled={entered !== undefined}
          onclick={() => (chosen = candidate)}
        />
      {:else}
        {#if !last}
          <Empty icon={UserPlus} title="Who is playing?" detail="Type a name. Felt remembers it for next time." />
        {/if}
      {/each}
    </div>
    {#snippet footer()}
      {const { price } = $derived(desk.view.config.buy_in)}
      <Button kind="solid" wide disabled={!chosen} pending={is_buying} onclick={buyIn}>
        Buy in{price > 0 ? ` for ${desk.format.money(price)}` : ''}{chosen ? ` · ${chosen.name}` : ''}
      </Button>
    {/snippet}
  </Sheet>
{/if}
