import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { PLAYER_KINDS, playerAccount } from '../../rules/accounts/account.ts';
import { creditAndDebtOf } from '../../rules/accounts/credit-and-debt.ts';
import type { OpenSum } from '../../rules/accounts/player-account.ts';
import { sum } from '../../rules/core/sums.ts';
import type { TicketLookups } from '../../rules/tickets/ticket.ts';
import type { PlayerAccounts } from '../../store/accounts/player-accounts.ts';
import type { Postings } from '../../store/projections/postings.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { CreditLimitSetting } from './credit-limit-setting.ts';

interface AccountLookupsDeps {
  ledger: VenueLedger;
  postings: Postings;
  tickets: TicketLookups;
  player_accounts: PlayerAccounts;
  credit_limit: CreditLimitSetting;
  players: Players;
  time: Time;
}

/** Answers the rules' questions about the ledger. A merge changes nothing in it: two accounts are joined on reading. */
export function accountLookupsIn({
  ledger,
  postings,
  tickets,
  player_accounts,
  credit_limit,
  players,
  time,
}: AccountLookupsDeps): AccountLookups {
  const balanceOf: AccountLookups['balanceOf'] = ({ kind, owner_id }, currency) => {
    const ids = PLAYER_KINDS.includes(kind) ? players.idsOf(owner_id) : [owner_id];
    return sum(ids.map((id) => ledger.balanceOf({ kind, owner_id: id }, currency)));
  };
  return {
    ...tickets,
    balanceOf,
    accountOf(player_id, currency) {
      const ids = players.idsOf(player_id);
      const balance = balanceOf(playerAccount('credit', player_id), currency);
      const { credit, owed: amount } = creditAndDebtOf({ credit: balance, debt: 0 });
      const overdrawn: OpenSum[] =
        amount > 0 ? [{ tournament_id: null, player_id, purpose: 'credit', amount, since_ms: time.now().at_ms }] : [];
      return {
        credit,
        debts: [...player_accounts.openSums('debt', ids, currency), ...overdrawn],
        winnings: player_accounts.openSums('winnings', ids, currency),
      };
    },
    idsOf: (player_id) => players.idsOf(player_id),
    creditLimit: () => credit_limit.current,
    isPostingStanding: (posting_id) => postings.isStanding(posting_id),
  };
}
