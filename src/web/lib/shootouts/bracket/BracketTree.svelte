<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/public.ts';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';
  import { roundName } from '#lib/public/round-name.ts';
  import type { Section } from './sections.ts';

  interface Props {
    section: Section;
    round_count: number;
    /** The section is one round, and each match's players are side by side. */
    is_list?: boolean;
    entrant: Snippet<[BracketPlayer, BracketMatch]>;
  }

  let { section, round_count, is_list, entrant }: Props = $props();

  /** A player who has no opponent yet keeps the line that leads from their last match. */
  function linesOf({ players: [first, second] }: BracketMatch): (BracketPlayer | undefined)[] {
    return !second && first?.seat === 2 ? [undefined, first] : [first, second];
  }
</script>

<!-- Everything here is sized in ems, so that a phone and a TV differ only in the font size and in --row. -->
<div class={['tree', { is_list }]} style:grid-template-columns="repeat({section.length}, minmax(0, 1fr))">
  {#each section as { round, matches }, index (round)}
    {const name = $derived(roundName({ is_heads_up: true, round_count }, round))}
    <div class={['column', { is_fed: index > 0, feeds: index < section.length - 1 }]}>
      <h3 class={is_list && round_count > 1 ? 'unseen' : 'clip'}>{name}</h3>
      <ol aria-label={name}>
        {#each matches as match (match.position)}
          <li>
            <div class={['match', { is_in_play: match.is_in_play, is_to_come: match.table === null }]}>
              <div class="pair">
                {#each linesOf(match) as player, line (line)}
                  {#if player}{@render entrant(player, match)}{:else}
                    <p class="nobody">{match.table === null ? '' : t('shootout.bye')}</p>
                  {/if}
                {/each}
              </div>
              {#if match.is_in_play}<p class="table"><span class="clip-lines">{match.table}</span></p>{/if}
            </div>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .tree {
    --joint: 0.09em solid var(--edge);
    display: grid;
    column-gap: 1.2em;
    min-height: 0;
  }
  .column {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  h3 {
    margin-bottom: 0;
    color: var(--muted);
    font-size: var(--heading, 0.8em);
    font-weight: 650;
    letter-spacing: 0.07em;
    line-height: 1.1;
    text-align: center;
    text-transform: uppercase;
  }
  ol {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    padding: var(--between, 0.14em) 0;
  }
  .is_fed li::before,
  .feeds li::after {
    position: absolute;
    box-sizing: border-box;
    width: 0.6em;
    content: '';
  }
  .is_fed li::before {
    top: 50%;
    right: 100%;
    border-top: var(--joint);
  }
  .feeds li::after {
    left: 100%;
    height: 50%;
    border-right: var(--joint);
  }
  .feeds li:nth-child(odd)::after {
    top: 50%;
    border-top: var(--joint);
    border-top-right-radius: 0.3em;
  }
  .feeds li:nth-child(even)::after {
    bottom: 50%;
    border-bottom: var(--joint);
    border-bottom-right-radius: 0.3em;
  }
  .match {
    display: flex;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--card);
    box-shadow: 0 0 0 0.05em var(--raised);
  }
  .is_to_come {
    background: var(--chrome);
  }
  .is_in_play {
    box-shadow: 0 0 0 0.07em var(--accent);
  }
  .pair {
    flex: 1;
    min-width: 0;
  }
  .pair > :global(* + *) {
    box-shadow: 0 -1px var(--line);
  }
  .is_list .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .is_list .pair > :global(* + *) {
    box-shadow: -1px 0 var(--line);
  }
  /* A decided match has no table to show, and its names stay where they were. */
  .is_list .match:not(.is_in_play) {
    padding-right: calc(0.75 * 3.5em);
  }
  .nobody {
    display: flex;
    align-items: center;
    min-height: var(--row);
    padding: 0 0.5em;
    color: var(--muted);
    font-style: italic;
    font-weight: 400;
    line-height: 1.15;
  }
  .table {
    --lines: 2;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 3.5em;
    padding: 0 0.2em;
    background: var(--accent);
    color: var(--on-colour);
    font-size: 0.75em;
    font-weight: 750;
    text-align: center;
  }
</style>
