import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { message, type Message } from '../../rules/core/message.ts';
import {
  describeBalance,
  openSumView,
  totalsIn,
  type AccountTotals,
  type AccountView,
} from '../../rules/views/accounts/account-view.ts';
import type { TicketView } from '../../rules/views/tickets/ticket-view.ts';
import type { PlayerAccounts } from '../../store/accounts/player-accounts.ts';
import type { TicketViews } from '../tickets/ticket-views.ts';

interface AccountViewsDeps {
  accounts: AccountLookups;
  player_accounts: PlayerAccounts;
  tickets: TicketViews;
}

interface NamedPlayer {
  id: string;
  name: string;
}

/** Shows where players' accounts stand now. */
export class AccountViews {
  constructor(private readonly deps: AccountViewsDeps) {}

  areInUse(today_ms: number): boolean {
    return this.deps.player_accounts.areInUse(today_ms);
  }

  totals(player_id: string, currency: string): AccountTotals {
    return totalsIn(this.deps.accounts.accountOf(player_id, currency), currency);
  }

  /** Gives a player's totals in each currency in which they have credit, debts or unpaid winnings. */
  allTotals(player_id: string): AccountTotals[] {
    const { accounts, player_accounts } = this.deps;
    return player_accounts
      .currenciesOf(accounts.idsOf(player_id))
      .map((currency) => this.totals(player_id, currency))
      .filter(({ credit, owed, unpaid_winnings }) => credit + owed + unpaid_winnings > 0);
  }

  unspentTickets(player_id: string): TicketView[] {
    return this.deps.tickets.unspentOf(player_id);
  }

  view(player_id: string, currency: string): AccountView {
    const { accounts, player_accounts } = this.deps;
    const account = accounts.accountOf(player_id, currency);
    const tournamentOf = player_accounts.tournamentOf.bind(player_accounts);
    const tickets = this.unspentTickets(player_id);
    return {
      ...totalsIn(account, currency),
      debts: account.debts.map((open) => openSumView(open, tournamentOf)),
      winnings: account.winnings.map((open) => openSumView(open, tournamentOf)),
      other_currencies: this.allTotals(player_id).filter((one) => one.currency !== currency),
      ...(tickets.length > 0 && { tickets }),
    };
  }

  /** Says what a merge would do to the balance and the tickets of the player who is kept. */
  describeJoining(gone: NamedPlayer, kept: NamedPlayer): Message[] {
    const count = this.unspentTickets(gone.id).length;
    const balances = this.allTotals(gone.id)
      .filter(({ credit, owed }) => credit + owed > 0)
      .map(({ currency, balance }) => {
        const joined = { currency, balance: balance + this.totals(kept.id, currency).balance };
        const [before, after] = [describeBalance(gone.name, { currency, balance }), describeBalance(kept.name, joined)];
        return message('balance.joined', { before, after });
      });
    return count > 0 ? [...balances, message('balance.tickets_joined', { player: kept.name, count })] : balances;
  }
}
