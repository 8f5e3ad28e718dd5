import type { FloorPlan } from '#lib/desk/floor-plan.ts';
import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
import { ordinal } from '#rules/wording.ts';

const EXIT_WORDS = { bust: 'Out in', forfeit: 'Forfeited in', disqualification: 'Disqualified in' };

/** Where a player stands, in a few words. */
export function standingOf(player: PlayerRow, floor: FloorPlan): string {
  switch (player.status) {
    case 'active':
      return floor.seatOf(player);
    case 'waiting':
      return 'Waiting for a seat';
    case 'busted':
      return `${EXIT_WORDS[player.exit ?? 'bust']} ${ordinal(player.place ?? 0)}`;
    case 'deal':
      return `${ordinal(player.place ?? 0)}, by a deal`;
    case 'winner':
      return 'Winner';
    case 'refunded':
      return 'Refunded';
  }
}
