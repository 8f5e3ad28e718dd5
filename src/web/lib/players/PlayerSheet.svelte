<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Skull from '@lucide/svelte/icons/skull';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import MoveSheet from '#lib/tables/MoveSheet.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import Stats from '#lib/ui/Stats.svelte';
  import BustSheet from './BustSheet.svelte';
  import RenameSheet from './RenameSheet.svelte';
  import { standingOf } from './standing.ts';

  let { player_id }: { player_id: string } = $props();

  const desk = useDesk();
  const sheets = useSheets();
  const player = $derived(desk.floor.player(player_id));
  const { money } = $derived(desk.format);

  function undo(action_id: string): Promise<void> {
    return sheets.closeAfter(desk.undo(action_id));
  }
</script>

<Sheet title={player?.name ?? 'No longer entered'}>
  {#if player}
    {const { status, bust_action_id } = $derived(player)}
    <p class="standing toned" data-tone={status === 'busted' ? 'quiet' : 'accent'}>
      {standingOf(player, desk.floor)}{player.out_in_round ? `, in level ${player.out_in_round}` : ''}
    </p>
    <Stats
      title="Tonight"
      stats={[
        ['Paid', money(player.paid)],
        ['Prize', money(player.prize)],
        ['Knockouts', String(player.knockouts)],
      ]}
    />
    {#if desk.may_act}
      <div class="lines">
        {#if status === 'active'}
          {#if desk.may_bust}<MenuLine
              icon={Skull}
              title="Bust"
              onclick={() => sheets.open(BustSheet, { player })}
            />{/if}
          <MenuLine icon={ArrowRightLeft} title="Move" onclick={() => sheets.open(MoveSheet, { player_id })} />
        {/if}
        <MenuLine icon={Pencil} title="Correct the name" onclick={() => sheets.open(RenameSheet, { player })} />
        {#if status === 'busted' && bust_action_id}
          <MenuLine
            icon={Undo2}
            title="Undo the bust"
            detail="Back in, and the places follow"
            onclick={() => undo(bust_action_id)}
          />
        {:else if status !== 'refunded'}
          <MenuLine
            icon={Undo2}
            title="Undo the buy-in"
            detail="Refunds {money(player.paid)}"
            danger
            onclick={() => undo(player.buy_in_action_id)}
          />
        {/if}
      </div>
    {/if}
  {/if}
</Sheet>

<style>
  .standing {
    font-size: var(--text-title);
    font-weight: 700;
    letter-spacing: -0.02em;
  }
</style>
