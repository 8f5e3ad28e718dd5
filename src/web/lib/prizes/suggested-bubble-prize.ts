import { isNearBubble, usualBubblePrize } from '#rules/prizes/bubble.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** Returns the amount to offer as a bubble prize, or null when there can't be one. */
export function suggestedBubblePrize({
  payouts,
  config,
  payout_rounding_unit,
  field_size,
  deals,
  shootout,
  event_part,
}: StaffView): number | null {
  if (event_part === 'flight') return null;
  if (config.payouts.ticket_value || deals.some(({ state }) => state === 'confirmed')) return null;
  const amounts = payouts.map(({ amount }) => amount);
  return usualBubblePrize(amounts, config.buy_in.price, payout_rounding_unit, shootout?.last_table_size ?? field_size);
}

/** Says whether to prompt the TD. While players can still come in or come back, nobody knows where the bubble is. */
export function isTimeForBubblePrize(view: StaffView): boolean {
  const { status, windows, bubble_prizes, players_left, payouts, field_size } = view;
  return (
    status === 'running' &&
    ![windows.buy_in, windows.re_entry, windows.rebuy].includes('open') &&
    bubble_prizes.length === 0 &&
    isNearBubble(players_left, payouts.length, field_size)
  );
}
