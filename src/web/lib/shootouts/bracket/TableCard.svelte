<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  interface Props {
    match: BracketMatch;
    title?: string;
    entrant: Snippet<[BracketPlayer, BracketMatch]>;
  }

  let { match, title = match.table ?? '', entrant }: Props = $props();
</script>

<div class={['table-card', { is_in_play: match.is_in_play }]} role="group" aria-label={title}>
  <h3><span class="clip">{title}</span></h3>
  {#each match.players as player, index (index)}{@render entrant(player, match)}{/each}
</div>

<style>
  .table-card {
    min-width: 0;
    padding-bottom: 0.3em;
    overflow: hidden;
    border-radius: 0.5em;
    background: var(--card);
    box-shadow: 0 0 0 0.05em var(--raised);
  }
  h3 {
    display: grid;
    margin-bottom: 0.3em;
    padding: 0.25em 0.5em;
    background: var(--raised);
    font-size: 1em;
    font-weight: 750;
    line-height: 1.2;
  }
  .is_in_play {
    box-shadow: 0 0 0 0.07em var(--accent);
  }
  .is_in_play h3 {
    background: var(--accent);
    color: var(--on-colour);
  }
</style>
