import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';
import type { Fee } from '../money/fee.ts';
import type { TicketTerms } from './ticket-terms.ts';

interface Settings {
  payouts: TicketTerms;
  buy_in: Fee;
}

/** Refuses a satellite whose other settings can't go with it. */
export function requireSatelliteFits({ payouts, buy_in }: Settings): Refusal | null {
  if (payouts.ticket_value === undefined) return null;
  if ((payouts.milestone?.target_chips ?? Infinity) > buy_in.chips) return null;
  return invalid('payouts.milestone.target_chips', message('invalid.target_too_low', { chips: buy_in.chips }));
}
