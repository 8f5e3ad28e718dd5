<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { recordWinner } from './record-winner.ts';

  /** More than these would bury the rest of the page. The bracket has them all. */
  const MOST_LISTED = 8;

  const tournament = useTournament();

  // A result that is still waiting to be sent takes its match off the list.
  const matches = $derived(
    tournament.floor.tables.flatMap(({ id, name, occupants }) => {
      const [first, second] = occupants.map((row) => tournament.pending.player(row?.player_id));
      return first?.status === 'active' && second?.status === 'active' ? [{ id, name, first, second }] : [];
    }),
  );
</script>

{#if matches.length > 0 && matches.length <= MOST_LISTED}
  <section class="card stack" aria-label={t('shootouts.tap_the_winner')}>
    <h2 class="eyebrow">{t('shootouts.tap_the_winner')}</h2>
    {#each matches as { id, name, first, second } (id)}
      <div class="match" role="group" aria-label={name}>
        <span class="small muted wrap">{name}</span>
        {#each [first, second] as winner (winner.player_id)}
          {const shown = $derived(winner.numbered_name ?? winner.name)}
          <Button
            label={t('shootouts.won', { name: shown })}
            onclick={() => recordWinner(tournament, winner.player_id, (winner === first ? second : first).player_id)}
          >
            {shown}
          </Button>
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
  }
  span {
    align-self: center;
  }
</style>
