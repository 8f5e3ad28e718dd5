import type { BalanceOf } from './ledger-invariant.ts';
import type { PlayerAccount } from './player-account.ts';

/** The rules ask the venue's ledger through these lookups. A player's account counts all the ids that they have had. */
export interface AccountLookups {
  readonly balanceOf: BalanceOf;
  readonly accountOf: (player_id: string, currency: string) => PlayerAccount;
  readonly areAccountsInUse: () => boolean;
  /** Says whether a posting counts now, which it does not once it has been voided. */
  readonly isPostingStanding: (posting_id: string) => boolean;
}
