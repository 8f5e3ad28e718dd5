<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import { t } from '#lib/text/club.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { nameKey } from '#rules/core/name-matching.ts';
  import type { Bracket, BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';
  import BracketTree from '#lib/shootouts/bracket/BracketTree.svelte';
  import Entrant from '#lib/shootouts/bracket/Entrant.svelte';
  import { sectionOf } from '#lib/shootouts/bracket/sections.ts';
  import TableCard from '#lib/shootouts/bracket/TableCard.svelte';
  import { roundName } from '#lib/public/round-name.ts';

  interface Props {
    bracket: Bracket;
    own_id?: string;
    actionFor?: (player: BracketPlayer, match: BracketMatch) => { label?: string; run: () => unknown } | undefined;
    noteFor?: (player: BracketPlayer) => string | undefined;
  }

  let { bracket, own_id, actionFor, noteFor }: Props = $props();

  const LEAST_COLUMN_PX = 175;
  /** On a narrower screen the floor gets one round, with a match to a line, so that many can be tapped unscrolled. */
  const LEAST_TAPPED_TREE_PX = 525;
  /** A smaller field can be read at a glance. */
  const LEAST_SEARCHED = 17;

  let width_px = $state(0);
  let search = $state('');
  const { is_heads_up, rounds } = $derived(bracket);
  const round_count = $derived(rounds.length);
  const current_round = $derived(bracket.round);
  let chosen_round = $derived(current_round);
  const chosen = $derived(rounds[chosen_round - 1]);
  const is_list = $derived(actionFor !== undefined && width_px < LEAST_TAPPED_TREE_PX);
  const columns = $derived(is_heads_up && !is_list ? Math.max(1, Math.floor(width_px / LEAST_COLUMN_PX)) : 1);
  const nameOf = (round: number): string => roundName({ is_heads_up, round_count }, round);

  const latest_first = $derived(rounds.toReversed().flatMap(({ matches }) => matches));
  const own = $derived(latest_first.find(({ players }) => players.some(({ player_id }) => player_id === own_id)));
  const found = $derived.by(() => {
    const key = nameKey(search);
    return key ? latest_first.filter(({ players }) => players.some(({ name }) => nameKey(name).includes(key))) : null;
  });
  const titleOf = ({ round, table }: BracketMatch): string => [nameOf(round), table].filter(Boolean).join(' · ');
</script>

{#snippet entrant(player: BracketPlayer, match: BracketMatch)}
  <Entrant
    {player}
    has_seat={!is_heads_up}
    is_own={player.player_id === own_id}
    is_last_round={match.round === round_count}
    note={noteFor?.(player)}
    action={actionFor?.(player, match)}
  />
{/snippet}

{#snippet cards(matches: BracketMatch[], names_round: boolean)}
  <div class="cards">
    {#each matches as match (`${match.round} ${match.position}`)}
      <TableCard {match} title={names_round ? titleOf(match) : (match.table ?? '')} {entrant} />
    {/each}
  </div>
{/snippet}

<div class={['browser stack', { is_tapped: is_heads_up || actionFor }]} bind:clientWidth={width_px}>
  {#if !chosen}
    <EmptyState icon={Network} title={t('bracket.not_drawn')} detail={t('bracket.appears_with_draw')} />
  {:else}
    {#if own}
      <section class="stack" aria-label={t('bracket.yours', { is_heads_up })} style:--gap="var(--space-1)">
        <h2 class="eyebrow">{t('bracket.yours', { is_heads_up })}</h2>
        {@render cards([own], true)}
        {#if own.players.length === 1 && !own.is_in_play}
          <p class="small muted">{own.table === null ? t('bracket.opponent_to_come') : t('bracket.you_have_a_bye')}</p>
        {/if}
      </section>
    {/if}
    <h2 class="unseen">{t('bracket.rounds')}</h2>
    {#if (rounds[0]?.player_count ?? 0) >= LEAST_SEARCHED}<SearchBox
        label={t('bracket.find')}
        bind:value={search}
      />{/if}
    {#if found}
      {@render cards(found, true)}
      {#if found.length === 0}<p class="muted">{t('bracket.nobody_found')}</p>{/if}
    {:else}
      {#if columns < round_count}
        <SegmentedControl
          label={t('bracket.rounds')}
          options={rounds.map(({ round }) => [round, nameOf(round)] as const)}
          bind:value={chosen_round}
        />
      {/if}
      {#if is_heads_up}
        <!-- Beside much larger rounds, a late one would be far down the page. -->
        {const round = $derived(columns >= round_count ? 1 : Math.min(chosen_round, round_count - Number(columns > 1)))}
        <BracketTree section={sectionOf(bracket, { round, columns })} {round_count} {is_list} {entrant} />
      {:else}
        <p class="small muted">
          {t('bracket.round_size', {
            players: chosen.player_count,
            tables: chosen.table_count,
            is_drawn: chosen.matches.length > 0,
          })}
        </p>
        {@render cards(chosen.matches, false)}
      {/if}
    {/if}
  {/if}
</div>

<style>
  .browser {
    --row: 2em;
    --between: var(--space-1);
  }
  .is_tapped {
    --row: var(--target);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
</style>
