import type { Format } from '#lib/format.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { isOnBubble } from '#rules/prizes/bubble.ts';
import type { PublicView } from '#rules/tournament/views/public-view.ts';
import { counted } from '#rules/wording.ts';

/** What the room most wants to know at this stage of the night. */
export function messageFor(view: PublicView, clock: ClockSnapshot, format: Format): string {
  const { status, players_left, places_paid, late_registration_round: last_round } = view;
  if (status === 'cancelled') return 'Every buy-in is refunded. Please see the Tournament Director.';
  if (status === 'completed') {
    const pool = view.prize_pool > 0 ? ` · ${format.money(view.prize_pool)} prize pool` : '';
    return counted(view.field_size, 'player') + pool;
  }
  if (status === 'registering') return 'Registration is open';
  if (view.hand_number !== null)
    return `Hand ${view.hand_number} · dealers, wait for the call before you deal the next`;
  if (clock.level.notes) return clock.level.notes;
  if (view.has_deal) return 'A deal has been agreed, and play goes on';
  const is_bubble = view.prize_pool > 0 && isOnBubble(players_left, places_paid);
  if (is_bubble) return 'On the bubble';
  if (view.registration_open && last_round !== null) {
    const is_last_break = clock.round_number === last_round && clock.level.level_type === 'break';
    return `Late registration is open ${is_last_break ? 'until this break ends' : `through level ${last_round}`}`;
  }
  if (view.prize_pool === 0) return '';
  if (players_left > places_paid) return `${players_left - places_paid} to go until the money`;
  const next = view.payouts.find(({ place }) => place === players_left);
  return next ? `In the money · the next player out wins ${format.money(next.amount)}` : 'In the money';
}
