<script lang="ts">
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { Game } from '#rules/views/club-page/game.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import GameCard from './GameCard.svelte';

  interface Props {
    title: string;
    games: Game[];
    venue: PublicVenue;
    /** This is called when this phone has signed someone up or withdrawn them. */
    onchange: () => void;
  }

  let { title, games, venue, onchange }: Props = $props();

  /** More cards than this would push the rest of the page several screens down. */
  const SHOWN_AT_FIRST = 3;

  let shows_all = $state(false);
  const shown = $derived(shows_all || games.length === SHOWN_AT_FIRST + 1 ? games : games.slice(0, SHOWN_AT_FIRST));
</script>

{#if games.length > 0}
  <section class="stack" aria-label={title}>
    <h2 class="eyebrow">{title}</h2>
    {#each shown as game (game.id)}<GameCard {game} {venue} {onchange} />{/each}
    {#if shown.length < games.length}
      <Button onclick={() => (shows_all = true)}>{t('club.more_games', { count: games.length - shown.length })}</Button>
    {/if}
  </section>
{/if}
