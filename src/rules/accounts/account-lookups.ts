import type { Amount } from '../core/message.ts';
import type { TicketLookups } from '../tickets/ticket.ts';
import type { BalanceOf } from './ledger-invariant.ts';
import type { PlayerAccount } from './player-account.ts';

/** The rules ask the venue's ledger through these lookups. A player's account counts all the ids that they have had. */
export interface AccountLookups extends TicketLookups {
  readonly balanceOf: BalanceOf;
  readonly accountOf: (player_id: string, currency: string) => PlayerAccount;
  /** Gives every id that a player has had, the present one first. */
  readonly idsOf: (player_id: string) => readonly string[];
  /** Gives the most that a player may owe before Later needs an admin, or null if there is no limit. */
  readonly creditLimit: () => Amount | null;
  /** Says whether a posting counts now, which it does not once it has been voided or refunded. */
  readonly isPostingStanding: (posting_id: string) => boolean;
}
