<script lang="ts">
  import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
  import type { CountDrafts } from './count-drafts.svelte.ts';
  import CountField from './CountField.svelte';

  interface Props {
    table: SeatedTable;
    drafts: CountDrafts;
    /** This player's field takes the focus when its sheet opens. */
    first_id?: string;
    /** This is called for Next at the table's last seat. */
    ondone: () => void;
  }

  let { table, drafts, first_id, ondone }: Props = $props();

  function moveOn(from: number): void {
    const next = table.players[from + 1];
    if (next) drafts.focus(next.player_id);
    else ondone();
  }
</script>

<ul class="lines">
  {#each table.players as player, index (player.player_id)}
    <CountField {player} {drafts} first={player.player_id === first_id} onnext={() => moveOn(index)} />
  {/each}
</ul>
