import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { isOnBubble } from '#rules/prizes/bubble.ts';
import { placesToReach } from '#rules/satellites/bubble-places.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** A flight has no bubble, but one that ends at a share of its entries has a last player out. */
function isOneOff(view: StaffView): boolean {
  if (view.event?.part === 'flight') return view.event.flight_end?.players_to_go === 1 && !view.registration_open;
  return view.money.prize_pool > 0 && isOnBubble(view.players_left, placesToReach(view.payouts.length, view.satellite));
}

/** Says why play should go hand for hand now, or gives null if it need not. */
export function handForHandOffer({ view, may_bust }: TournamentClient): string | null {
  // When the final table is next, the TD should make it: a single table has no others to keep in step with.
  const is_final_table_due = view.balance?.kind === 'break' && view.is_final_table_next;
  if (!may_bust || view.hand || view.shootout || view.tables.length < 2 || is_final_table_due || !isOneOff(view))
    return null;
  if (view.event_part === 'flight') return t('multi_day.one_off_bagging');
  return view.satellite?.tickets_left ? t('satellites.one_off_the_tickets') : t('hand_for_hand.one_off_the_money');
}
