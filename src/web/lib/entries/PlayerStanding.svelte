<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  /** Someone who has not entered has no row. */
  let { player }: { player: PlayerRow | undefined } = $props();

  const tournament = useTournament();
  const pending_note = $derived(tournament.pending.noteOf(player?.player_id));
  const standing = $derived.by(() => {
    if (!player) return t('entries.not_in_this_tournament');
    const status = describeStatus(player, tournament.floor);
    return player.out_in_round && player.status !== 'refunded'
      ? t('entries.status.in_level', { status, level: player.out_in_round })
      : status;
  });
  const tone = $derived(!player || player.status === 'busted' ? 'quiet' : 'accent');
</script>

<p class="standing toned" data-tone={pending_note ? 'warning' : tone}>{pending_note ?? standing}</p>
{#if player?.extra_prize}<p class="wrap">{t('extra_prizes.also_wins', { name: player.extra_prize })}</p>{/if}

<style>
  .standing {
    font-size: var(--text-title);
    font-weight: 700;
    letter-spacing: -0.02em;
  }
</style>
