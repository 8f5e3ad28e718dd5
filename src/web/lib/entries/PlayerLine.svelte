<script lang="ts">
  import { describeCount } from '#lib/chips/count-age.ts';
  import { pointsOnHead } from '#lib/leagues/league-night.ts';
  import { countdownOf } from '#lib/penalties/penalty-countdowns.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { dueNow } from '#lib/money/balances.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { SwipeAction } from '#lib/ui/swipe-action.ts';
  import FactsLine from '#lib/ui/FactsLine.svelte';
  import SwipeRow from '#lib/ui/SwipeRow.svelte';
  import { formatElapsed } from '#rules/clock/format-time.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import PlayerSheet from './PlayerSheet.svelte';
  import { playedMs } from '#lib/tournament/player-status.ts';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  const pending_note = $derived(tournament.pending.noteOf(player.player_id));
  const penalty_left = $derived(countdownOf(tournament, player.player_id));
  const table = $derived(tournament.floor.table(player.table_id));
  const points_on_head = $derived(pointsOnHead(tournament.view.league, player.player_id));
  const notes = $derived([
    points_on_head > 0 && t('points_bounty.on_head', { points: points_on_head }),
    player.chips !== null && describeCount(player, tournament.clock.server_time_ms, tournament.format),
    player.bounty > 0 && t('bounties.head_amount', { amount: tournament.format.money(player.bounty) }),
    player.knockouts > 0 && t('bounties.knockout_count_short', { count: player.knockouts }),
    player.bounty_won > 0 && t('bounties.amount_won', { amount: tournament.format.money(player.bounty_won) }),
    player.rebuys > 0 && t('entries.rebuy_count', { count: player.rebuys }),
    player.re_entries > 0 && t('entries.entry_count', { count: player.re_entries + 1 }),
    player.add_ons > 0 && t('entries.add_on_count', { count: player.add_ons }),
    player.moves > 0 && t('entries.move_count', { count: player.moves }),
    player.points !== 0 && t('entries.point_count', { count: player.points }),
  ]);
  const action = $derived.by((): SwipeAction | null => {
    const { status, bust_action_id } = player;
    if (pending_note) return null;
    if (status === 'active' && tournament.may_bust)
      return { label: t('shell.bust'), tone: 'warning', run: () => sheets.open(BustSheet, { player }) };
    if (status !== 'busted' || !bust_action_id || !tournament.may_act) return null;
    return {
      label: t('entries.undo_bust'),
      tone: 'accent',
      run: () => tournament.undo(bust_action_id, { player_id: player.player_id }),
    };
  });
</script>

<SwipeRow {action}>
  <button
    type="button"
    class={['player-columns', player.status]}
    onclick={() => (pending_note ? session.showOutbox() : sheets.open(PlayerSheet, { player_id: player.player_id }))}
  >
    <span class="cell">
      <strong class="clip">{player.name}</strong>
      <FactsLine
        facts={notes}
        warning={pending_note ||
          (penalty_left && t('penalties.left', { left: penalty_left })) ||
          (dueNow(player) < 0 && t('money.owes_amount', { amount: tournament.format.money(-dueNow(player)) }))}
      />
    </span>
    <span class="cell figures">
      {#if table}
        <span class="clip">{table.name}</span><span class="small muted">
          {t('seating.seat_number', { seat: player.seat ?? '' })}
        </span>
      {:else if player.status === 'waiting' && tournament.floor.awaits_draw}
        <span>{t('shootout.in_the_draw')}</span>
      {:else if player.status === 'waiting'}
        <span class="toned" data-tone="warning">{t('entries.waiting')}</span>
      {:else if player.status === 'busted' || player.status === 'refunded'}
        <span>{player.status === 'refunded' ? t('entries.status.refunded') : t('entries.out')}</span>
      {/if}
    </span>
    <span class="cell net figures">{formatElapsed(playedMs(player, tournament.clock))}</span>
    <span class="cell net figures">{tournament.format.money(player.net)}</span>
    <span class="cell place figures">
      {#if player.place}<strong>{t('ordinal', { place: player.place })}</strong>{/if}
      {#if player.ticket > 0}<span class="small toned">{t('satellites.ticket')}</span>{:else if player.prize > 0}<span
          class="small toned"
        >
          {tournament.format.money(player.prize)}
        </span>{/if}
    </span>
  </button>
</SwipeRow>

<style>
  button {
    width: 100%;
    height: 100%;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  .cell {
    display: grid;
    line-height: 1.25;
  }
  strong {
    font-weight: 600;
  }
  .clip {
    white-space: nowrap;
  }
  .place {
    justify-content: end;
    text-align: right;
    white-space: nowrap;
  }
  .busted,
  .refunded {
    color: var(--muted);
  }
  .busted strong {
    font-weight: 450;
  }
</style>
