<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureTable from '#lib/ui/FigureTable.svelte';

  const MAX_SHOWN = 10;

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const hitmen = $derived(
    tournament.view.players
      .filter(({ knockouts, bounty_won }) => knockouts + bounty_won > 0)
      .sort((a, b) => b.bounty_won - a.bounty_won)
      .slice(0, MAX_SHOWN),
  );
</script>

<section class="card" aria-label={t('bounties.title')}>
  {#if hitmen.length > 0}
    <FigureTable
      headings={[t('bounties.top'), t('bounties.knockouts_short'), t('bounties.head'), t('bounties.won')]}
      rows={hitmen.map(({ player_id, name, knockouts, bounty, bounty_won }) => ({
        player_id,
        name,
        figures: [String(knockouts), bounty > 0 ? money(bounty) : '–', money(bounty_won)],
      }))}
      total={2}
    />
  {:else}
    <p class="muted">{t('bounties.none_won', { amount: money(tournament.view.money.bounty_pool) })}</p>
  {/if}
</section>
