<script lang="ts">
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { BracketMatch, BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  let { player, match }: { player: BracketPlayer; match: BracketMatch } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  function correct(instead_of_id: string): Promise<unknown> {
    return sheets.closeAfter(
      tournament.sendWithUndo('shootout/correct', { player_id: player.player_id, instead_of_id }),
    );
  }
</script>

<Sheet title={t('shootouts.correct.title')}>
  <p class="muted">
    {t('shootouts.correct.explain', { is_final: match.round === tournament.view.shootout?.round_count })}
  </p>
  <ChoiceGroup label={match.table ?? ''} across={1}>
    {#each match.players.filter(({ outcome }) => outcome === 'through') as other (other.player_id)}
      <Choice
        title={t('shootouts.correct.choice', { name: player.name, other: other.name })}
        onclick={() => correct(other.player_id)}
      />
    {/each}
  </ChoiceGroup>
  <PlayerLinkLine to={player.player_id} name={player.name} />
</Sheet>
