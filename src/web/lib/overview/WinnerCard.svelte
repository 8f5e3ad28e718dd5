<script lang="ts">
  import Ticket from '@lucide/svelte/icons/ticket';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import AwaitedDraws from '#lib/mystery/AwaitedDraws.svelte';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { formatElapsed } from '#rules/clock/format-time.ts';

  let { children }: { children?: Snippet } = $props();

  const tournament = useTournament();
  const MAX_TICKETS_NAMED = 12;

  const winners = $derived(tournament.view.players.filter(({ place, ticket }) => place === 1 || ticket > 0));
  const winner_ids = $derived(winners.map(({ player_id }) => player_id));
  const ticket = $derived(winners[0]?.ticket ?? 0);
  const winner = $derived(winners.length === 1 ? winners[0] : undefined);
  const prize = $derived(winner?.prize ?? 0);
  const bounty_won = $derived(winner?.bounty_won ?? 0);
  const extra_prize = $derived(winners[0]?.extra_prize);
  const facts = $derived([
    t('entries.player_count', { count: tournament.view.field_size }),
    // An imported tournament has no history of its clock.
    ...(tournament.clock.total_elapsed_ms > 0
      ? [
          t('overview.levels_played', { count: tournament.clock.round_number }),
          formatElapsed(tournament.clock.total_elapsed_ms),
        ]
      : []),
  ]);
</script>

{#if winners.length > 0}
  <section class="card" aria-label={t('overview.winner')}>
    {const Cup = $derived(ticket > 0 ? Ticket : Trophy)}
    {const names = $derived(t('bare_value', { value: winners.map(({ name }) => name) }))}
    <span class="cup"><Cup size={34} aria-hidden="true" /></span>
    {#if ticket > 0}
      <h2 class="wrap">{t('satellite.winners', { count: winners.length })}</h2>
      <p class="bounties figures toned">
        {t('satellite.worth', { count: winners.length, value: tournament.format.money(ticket) })}
      </p>
      {#if winners.length <= MAX_TICKETS_NAMED}<PlayerLink to={winner_ids} class="wrap">{names}</PlayerLink>{/if}
    {:else}
      <h2 class="wrap">
        <PlayerLink to={winner_ids}>
          {winners.length > 4 ? t('overview.tie_for_first', { count: winners.length }) : names}
        </PlayerLink>
      </h2>
    {/if}
    {#if prize > 0}<p class="prize figures toned">{tournament.format.money(prize)}</p>{/if}
    {#if bounty_won > 0}<p class="bounties figures toned">
        {t('bounties_won', { amount: tournament.format.money(bounty_won), has_prize: prize > 0 })}
      </p>{/if}
    {#if extra_prize}<p class="bounties wrap">
        {winner ? extra_prize : t('satellite.tied_for', { prize: extra_prize })}
      </p>{/if}
    <AwaitedDraws />
    <p class="muted">
      {facts.join(' · ')}
    </p>
    {@render children?.()}
  </section>
{/if}

<style>
  section {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding-block: var(--space-5);
    background: radial-gradient(120% 90% at 50% 0, transparent, var(--card)), var(--wash);
    text-align: center;
  }
  .cup {
    display: grid;
    place-items: center;
    width: 72px;
    height: 72px;
    margin-bottom: var(--space-2);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-colour);
  }
  h2,
  .prize {
    font-size: 1.875rem;
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
  .bounties {
    font-size: var(--text-large);
    font-weight: 650;
  }
  .muted:not(:last-child) {
    margin-bottom: var(--space-3);
  }
</style>
