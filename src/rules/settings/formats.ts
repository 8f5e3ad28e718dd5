import { isMystery } from '../bounties/is-mystery.ts';
import { isHeadsUp } from '../shootouts/shootout.ts';
import type { Config } from './config.ts';

/** The New tournament sheet offers the formats in this order. A regular one may have rebuys, re-entries and knockouts. */
export const FORMATS = ['regular', 'multi_day', 'satellite', 'mystery', 'shootout', 'heads_up'] as const;
export type TournamentFormat = (typeof FORMATS)[number];

/** A format is never stored, so it can't disagree with the rules. An event of several days may have mystery bounties too. */
export function formatOf({
  payouts,
  bounty,
  shootout,
  flights,
}: Pick<Config, 'payouts' | 'bounty' | 'shootout' | 'flights'>): TournamentFormat {
  if (flights) return 'multi_day';
  if (shootout) return isHeadsUp(shootout) ? 'heads_up' : 'shootout';
  if (payouts.ticket_value) return 'satellite';
  return isMystery(bounty) ? 'mystery' : 'regular';
}
