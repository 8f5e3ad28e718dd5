<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import { keepInPlace, keyOf, type ListedMatch } from './listed-matches.ts';
  import { recordWinner } from './record-winner.ts';

  const tournament = useTournament();

  // A result that is still waiting to be sent counts as decided.
  const isOut = (id: string): boolean => tournament.pending.player(id)?.status === 'busted';
  const isDecided = ({ player_ids }: ListedMatch): boolean => player_ids.some(isOut);

  function nameOf(id: string): string {
    const row = tournament.floor.player(id);
    return row?.numbered_name ?? row?.name ?? '';
  }

  let listed: ListedMatch[] = [];
  const matches = $derived.by(() => {
    const in_play = tournament.floor.tables
      .map(({ name, players }) => ({ table: name, player_ids: players.map(({ player_id }) => player_id) }))
      .filter((match) => match.player_ids.length === 2 && !isDecided(match));
    listed = keepInPlace(listed, in_play, isDecided);
    return listed;
  });
</script>

{#if matches.length > 0}
  <section class="card stack" aria-label={t('shootouts.tap_the_winner')}>
    <h2 class="eyebrow">{t('shootouts.tap_the_winner')}</h2>
    {#each matches as match, index (`${index} ${keyOf(match)}`)}
      <div class="match" role="group" aria-label={match.table} {@attach settle}>
        <span class="small muted wrap">{match.table}</span>
        {#each match.player_ids as id, side (id)}
          {#if isOut(id)}
            <s class="result muted wrap">{nameOf(id)}</s>
          {:else if isDecided(match)}
            <strong class="result toned wrap" data-tone="accent">
              <Check size={18} aria-hidden="true" />{nameOf(id)}
            </strong>
          {:else}
            <Button
              label={t('shootouts.won', { name: nameOf(id) })}
              onclick={() => recordWinner(tournament, id, match.player_ids[1 - side] ?? '')}
            >
              {nameOf(id)}
            </Button>
          {/if}
        {/each}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3);
  }
  .match {
    display: grid;
    grid-template-columns: 3.25rem repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    min-height: var(--target);
  }
  .result {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    line-height: 1.15;
    text-align: center;
  }
  .result > :global(svg) {
    flex: none;
  }
  span {
    align-self: center;
  }
</style>
