<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { nameFilter } from '#rules/core/name-matching.ts';
  import { describeHand, type Hand } from '#rules/side-pots/high-hands.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import HandPicker from './HandPicker.svelte';

  let { pot_id }: { pot_id: number } = $props();

  /** A list this short needs no search. */
  const FEW_PLAYERS = 12;
  const MAX_LISTED = 100;
  const NO_HAND: Hand = { rank: null, cards: [], text: '' };

  const tournament = useTournament();
  const sheets = useSheets();

  let query = $state('');
  let player: PlayerRow | null = $state.raw(null);
  let hand: Hand = $state.raw(NO_HAND);

  const pot = $derived(tournament.view.side_pots.find(({ id }) => id === pot_id));
  const name = $derived(pot?.name ?? '');
  const leader_ids = $derived(pot?.leaders.map(({ player_id }) => player_id) ?? []);
  const leaders = $derived(leader_ids.map((id) => tournament.floor.player(id)?.name ?? ''));
  const entrants = $derived.by(() => {
    const in_pot = new Set(pot?.player_ids);
    const rows = tournament.by_name.rows.filter(({ player_id }) => in_pot.has(player_id));
    return rows.sort((a, b) => Number(a.status === 'busted') - Number(b.status === 'busted'));
  });

  function back(): void {
    if (hand.rank === null) player = null;
    else hand = hand.cards.length > 0 ? { ...hand, cards: [] } : NO_HAND;
  }

  function record(player_id: string, shown: Hand | { ties: true }): Promise<void> {
    return sheets.closeAfter(tournament.sendWithUndo('side-pot/hand', { name, player_id, ...shown }));
  }
</script>

<Sheet title={player?.name ?? name} tall onback={player ? back : undefined} is_edited={false}>
  {#if pot?.hand}
    <p class="muted wrap">{t('side_pots.to_beat', { players: leaders, hand: describeHand(pot.hand) })}</p>
  {/if}
  {#if player}
    {const { player_id } = $derived(player)}
    {#if pot?.hand && hand.rank === null && !leader_ids.includes(player_id)}
      <Button kind="soft" icon={Equal} onclick={() => record(player_id, { ties: true })}>{t('side_pots.ties')}</Button>
    {/if}
    <HandPicker to_beat={pot?.hand ?? null} onpick={(shown) => record(player_id, shown)} bind:hand />
  {:else}
    {#if entrants.length > FEW_PLAYERS}<SearchBox label={t('ui.search_by_name')} bind:value={query} />{/if}
    <ChoiceGroup label={t('side_pots.whose_hand')}>
      {#each entrants.filter((row) => nameFilter(query)(row.name)).slice(0, MAX_LISTED) as row (row.player_id)}
        <Choice
          title={row.numbered_name ?? row.name}
          detail={describeStatus(row, tournament.floor)}
          onclick={() => (player = row)}
        />
      {/each}
    </ChoiceGroup>
  {/if}
</Sheet>
