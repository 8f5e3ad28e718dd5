<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useShowPlayer } from '#lib/player-links/player-links.ts';
  import BracketBrowser from '#lib/shootouts/BracketBrowser.svelte';
  import CorrectWinnerSheet from '#lib/shootouts/staff/CorrectWinnerSheet.svelte';
  import DrawTasks from '#lib/shootouts/staff/DrawTasks.svelte';
  import { recordWinner } from '#lib/shootouts/staff/record-winner.ts';
  import RoundSheet from '#lib/shootouts/staff/RoundSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  type EntrantAction = { label?: string; run: () => unknown };

  const tournament = useTournament();
  const sheets = useSheets();
  const showPlayer = useShowPlayer();
  const bracket = fetched(() => tournament.read('GET /tournaments/{id}/bracket'));
  const { shootout } = $derived(tournament.view);

  // The bracket lags behind a result that is waiting to be sent, and a second result for that match would be refused.
  const isOut = ({ player_id }: BracketPlayer): boolean => tournament.pending.player(player_id)?.status === 'busted';
  const noteFor = (player: BracketPlayer): string | undefined =>
    player.outcome === 'in' && isOut(player) ? tournament.pending.noteOf(player.player_id) : undefined;

  /** A tap records or corrects a result where it can, and otherwise leads to the player. */
  function actionFor(player: BracketPlayer, match: BracketMatch): EntrantAction {
    const result = tournament.may_act ? resultActionFor(player, match) : undefined;
    return result ?? { run: () => showPlayer(player.player_id) };
  }

  function resultActionFor(player: BracketPlayer, match: BracketMatch): EntrantAction | undefined {
    const { name, player_id, outcome } = player;
    const opponent = match.players.find((other) => other.player_id !== player_id);
    if (match.is_in_play) {
      if (match.players.some((one) => one.outcome === 'in' && isOut(one))) return undefined;
      const run = (): unknown => opponent && recordWinner(tournament, player_id, opponent.player_id);
      return shootout?.is_heads_up && tournament.may_bust ? { label: t('shootouts.won', { name }), run } : undefined;
    }
    const can_swap = outcome === 'out' && match.players.some((other) => other.outcome === 'through');
    const run = (): void => sheets.open(CorrectWinnerSheet, { player, match });
    return can_swap ? { label: t('shootouts.correct.label', { name }), run } : undefined;
  }
</script>

<PageTitle title={t('shootout.bracket')} back={pageOf(tournament.view, '')}>
  {#if shootout?.is_drawn && tournament.is_in_play}
    <Button icon={ListChecks} label={t('shootouts.read_out')} onclick={() => sheets.open(RoundSheet, {})} />
  {/if}
</PageTitle>

{#if bracket.value}
  <BracketBrowser bracket={bracket.value} {actionFor} {noteFor} />
  {#if tournament.may_act && shootout?.is_drawn}
    <p class="small muted">{t('shootouts.bracket_hint', { is_heads_up: shootout.is_heads_up })}</p>
  {/if}
{:else}
  <Skeleton heights={[48, 400]} />
{/if}
<!-- These come last, so that a new one moves no match from under a finger. -->
{#if shootout && tournament.is_in_play}<DrawTasks {shootout} />{/if}
