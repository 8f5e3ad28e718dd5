import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import type { Fee } from '../money/fee.ts';
import type { SatelliteTerms } from './satellite-terms.ts';

interface Settings {
  payouts: SatelliteTerms;
  buy_in: Fee;
  bounty: BountyRules | null;
}

/** Refuses a satellite whose other settings can't go with it. */
export function requireSatelliteFits({ payouts, buy_in, bounty }: Settings): Refusal | null {
  if (payouts.ticket_value === undefined) return null;
  if (bounty?.mode === 'mystery') return invalid('bounty.mode', message('invalid.satellite_with_mystery'));
  if ((payouts.milestone?.target_chips ?? Infinity) > buy_in.chips) return null;
  return invalid('payouts.milestone.target_chips', message('invalid.target_too_low', { chips: buy_in.chips }));
}
