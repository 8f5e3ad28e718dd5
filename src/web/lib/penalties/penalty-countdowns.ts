import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { formatCountdown } from '#rules/clock/format-time.ts';
import { MINUTE_MS } from '#rules/core/durations.ts';
import { isUnservedAt, msLeftAt } from '#rules/penalties/progress.ts';
import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';

type Night = Pick<TournamentClient, 'view' | 'clock' | 'floor' | 'is_in_play' | 'unshown_taps'>;

/** The TD is told that a player may sit down again for this much play, unless they dismiss it sooner. */
const SERVED_SHOWN_MS = 5 * MINUTE_MS;

function playedMs({ view: { play_time }, clock }: Night): number {
  return play_time.played_ms + (play_time.is_break ? 0 : clock.total_elapsed_ms - play_time.at_elapsed_ms);
}

function isPlaying(night: Night, player_id: string): boolean {
  return night.is_in_play && night.floor.player(player_id)?.status === 'active';
}

/** Counts the hands that this device has sent for a player since its view last changed, which the view must therefore lack. */
function handsOnTheirWay({ unshown_taps, view }: Night, player_id: string): number {
  return unshown_taps.filter(
    ({ tap, request }) =>
      tap?.command === 'penalty/count-hand' && tap.seq === view.seq && request.body?.player_id === player_id,
  ).length;
}

/** Lists what a player has still to serve, in order. It reads the clock only for a player with a penalty, so other seats don't redraw. */
export function unservedBy(night: Night, player_id: string | undefined): PenaltyRow[] {
  const own = night.view.penalties.filter((penalty) => penalty.player_id === player_id);
  if (!player_id || own.length === 0 || !isPlaying(night, player_id)) return [];
  let sent = handsOnTheirWay(night, player_id);
  return own
    .filter((penalty) => isUnservedAt(penalty, playedMs(night)))
    .map((penalty) => {
      const missed = Math.min(sent, penalty.hands_left);
      sent -= missed;
      return { ...penalty, hands_left: penalty.hands_left - missed };
    })
    .filter((penalty) => isUnservedAt(penalty, playedMs(night)));
}

/** Says what is left of some penalties, as in "3 hands" or "4:32". */
export function describeLeft(night: Night, penalties: readonly PenaltyRow[]): string {
  const hands = penalties.reduce((total, { hands_left }) => total + hands_left, 0);
  const left_ms = penalties.reduce((total, penalty) => total + msLeftAt(penalty, playedMs(night)), 0);
  if (hands === 0) return formatCountdown(left_ms);
  return left_ms > 0
    ? t('penalties.hands_and_time', { hands, time: formatCountdown(left_ms) })
    : t('penalties.hands', { hands });
}

/** Gives the countdown for all that a player has still to serve, or null if they are not on a penalty. */
export function countdownOf(night: Night, player_id: string | undefined): string | null {
  const unserved = unservedBy(night, player_id);
  return unserved.length > 0 ? describeLeft(night, unserved) : null;
}

/** Gives the last penalty of each player who has just served all of theirs. One that the TD ended is no news to them. */
export function justServed(night: Night): PenaltyRow[] {
  const penalties = night.view.penalties.filter(({ unit }) => unit !== 'warning');
  const last_of_each = new Map(penalties.map((penalty) => [penalty.player_id, penalty]));
  return [...last_of_each.values()].filter(
    ({ player_id, ends_at_played_ms, is_ended_early }) =>
      !is_ended_early &&
      playedMs(night) - (ends_at_played_ms ?? -Infinity) < SERVED_SHOWN_MS &&
      isPlaying(night, player_id) &&
      unservedBy(night, player_id).length === 0,
  );
}
