<script lang="ts">
  import Entrant from '#lib/shootouts/bracket/Entrant.svelte';
  import TableCard from '#lib/shootouts/bracket/TableCard.svelte';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  let { matches, box }: { matches: BracketMatch[]; box: { width: number; height: number } } = $props();

  // These sizes are in ems.
  const ROW_HEIGHT = 1.35;
  const TITLE_HEIGHT = 2.35;
  const LEAST_CARD_WIDTH = 11.5;
  const GAP = 0.7;

  const card_height = $derived(
    TITLE_HEIGHT + ROW_HEIGHT * Math.max(1, ...matches.map(({ players }) => players.length)),
  );

  function fontFor(columns: number): number {
    const rows = Math.ceil(matches.length / columns);
    return Math.min(
      box.width / (columns * (LEAST_CARD_WIDTH + GAP)),
      box.height / (rows * (card_height + GAP)),
      box.width / 20,
    );
  }

  /** The cards stand in whichever number of columns gives the largest letters. */
  const columns = $derived(
    matches.map((_, index) => index + 1).reduce((best, count) => (fontFor(count) > fontFor(best) ? count : best), 1),
  );
</script>

{#snippet entrant(player: BracketPlayer)}<Entrant {player} has_seat />{/snippet}

<div
  style:font-size="{fontFor(columns)}px"
  style:gap="{GAP}em"
  style:--row="{ROW_HEIGHT}em"
  style:grid-template-columns="repeat({columns}, minmax(0, 18em))"
>
  {#each matches as match (match.position)}<TableCard {match} {entrant} />{/each}
</div>

<style>
  div {
    --lines: 1;
    display: grid;
    align-content: center;
    justify-content: center;
    height: 100%;
  }
</style>
