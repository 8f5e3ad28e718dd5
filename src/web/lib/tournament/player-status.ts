import { t } from '#lib/text/staff.ts';
import { ordinal } from '#rules/core/message.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

/** Says in a few words where a player sits, or how they finished. */
export function describeStatus(player: PlayerRow, floor: FloorPlan): string {
  switch (player.status) {
    case 'active':
      return floor.seatOf(player);
    case 'waiting':
      return floor.awaits_draw ? t('shootout.in_the_draw') : t('entries.status.waiting');
    case 'busted':
      return t(`entries.status.${player.exit ?? 'bust'}`, { place: ordinal(player.place ?? 0) });
    case 'deal':
      return t('entries.status.deal', { place: ordinal(player.place ?? 0) });
    case 'winner':
      return t(player.ticket > 0 ? 'entries.status.ticket' : 'entries.status.winner');
    case 'refunded':
      return t('entries.status.refunded');
  }
}

export function playedMs({ played_ms, playing_since_ms }: PlayerRow, { total_elapsed_ms }: ClockSnapshot): number {
  return played_ms + total_elapsed_ms - (playing_since_ms ?? total_elapsed_ms);
}
