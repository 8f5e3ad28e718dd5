<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';

  type Line = [label: string, value: string, note?: string, player_id?: string];

  /** Each line has a label and its figure, and may lead to a player. A line that doesn't apply is given as false. */
  let { lines }: { lines: (Line | false)[] } = $props();
</script>

<dl class="lines">
  {#each lines.filter((line) => line !== false) as [label, value, note, player_id], index (index)}
    <div>
      <dt class="grow wrap">
        <PlayerLink to={player_id}>
          <span>
            {label}
            {#if note}<span class="note small muted">{note}</span>{/if}
          </span>
        </PlayerLink>
      </dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    min-height: 44px;
  }
  dt > :global(.target) {
    width: 100%;
    margin-block: calc(-1 * var(--space-1));
  }
  /* A note that does not fit moves to the next line whole. */
  .note {
    display: inline-block;
  }
  /* A value of several words, such as a date, wraps before it squeezes its label. */
  dt {
    min-width: 6em;
  }
  dd {
    font-weight: 650;
    text-align: end;
  }
</style>
