<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { describePayout, describePrize } from '#lib/public/prize-text.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  const tournament = useTournament();
  const { view, format } = $derived(tournament);

  // Until an event's final day starts, the list is the event's whole table, whoever is in on this day.
  const is_ahead = $derived(view.event_part === 'flight' || view.event?.final_status === 'registering');
  // A tie is paid from all the places that it covers, so each taken place shows what its player gets.
  const finishers = $derived(
    view.players.filter(({ place }) => place !== null && !is_ahead).sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  );
  const to_play_for = $derived(
    view.field_size === 0 || is_ahead ? view.payouts.map(({ amount }) => amount) : view.prizes_left,
  );
  const dealt = $derived(
    view.players
      .filter(({ place, prize }) => place === null && prize > 0 && !is_ahead)
      .sort((a, b) => b.prize - a.prize),
  );
  const taken = $derived(view.satellite?.tickets_taken ?? 0);
  const extras = $derived(new Map(view.config.extra_prizes.map(({ place, name }) => [place, name])));
  /** These places are still open, and win something but no money. */
  const unpaid_extras = $derived(
    [...extras]
      .filter(
        ([place]) =>
          place > taken + to_play_for.length &&
          !finishers.some((row) => (row.place ?? 0) > taken && (row.place ?? 0) <= place) &&
          view.status !== 'completed',
      )
      .sort(([a], [b]) => a - b),
  );
  const top = $derived(view.payouts[0]?.amount || 1);
</script>

{#snippet line(
  place: string,
  text: string,
  about: { player_id?: string; name?: string; amount?: number; extra?: string | null },
)}
  <li>
    <span class="place muted figures">{place}</span>
    <PlayerLink to={about.player_id} class="grow">
      {#if about.name}
        <span class="clip">{about.name}</span>
      {:else if about.amount}
        <span class="share" style:width="{(100 * about.amount) / top}%"></span>
      {/if}
      {#if about.extra}<span class="small muted wrap">{about.extra}</span>{/if}
    </PlayerLink>
    <strong class="amount figures">{text}</strong>
  </li>
{/snippet}

{#snippet finisher({ player_id, place, prize, ticket, extra_prize: extra, name }: PlayerRow)}
  {#if place !== null && (prize + ticket > 0 || extra)}
    {@render line(t('ordinal', { place }), describePrize({ prize, ticket }, format), { player_id, name, extra })}
  {/if}
{/snippet}

<ol class="lines" aria-label={t('prizes.payouts')}>
  {#each finishers as row (row.player_id)}{#if row.exit === 'ticket'}{@render finisher(row)}{/if}{/each}
  {#each to_play_for as amount, index (index)}
    {const place = $derived(taken + index + 1)}
    {@render line(
      t('ordinal', { place: view.satellite && place <= view.satellite.tickets ? 1 : place }),
      describePayout(place, amount, view.satellite, format),
      { amount, extra: extras.get(place) },
    )}{/each}
  {#each unpaid_extras as [place, extra] (place)}{@render line(t('ordinal', { place }), '', { extra })}{/each}
  {#each dealt as { player_id, prize, name } (player_id)}{@render line(t('deals.title'), format.money(prize), {
      player_id,
      name,
    })}{/each}
  {#each finishers as row (row.player_id)}{#if row.exit !== 'ticket'}{@render finisher(row)}{/if}{/each}
</ol>

<style>
  .place {
    min-width: 2.5rem;
  }
  .share {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--accent);
    opacity: 0.75;
  }
  .amount {
    min-width: 5.5rem;
    font-size: var(--text-large);
    text-align: right;
  }
</style>
