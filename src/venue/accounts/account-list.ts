import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { quotesReference } from '../../rules/accounts/requests/references.ts';
import { nameFilter } from '../../rules/core/name-matching.ts';
import type { AccountRow, AccountTotals, ListedAccount } from '../../rules/views/accounts/account-view.ts';
import type { PlayerAccounts } from '../../store/accounts/player-accounts.ts';
import type { PlayerIndex } from '../../store/records/player-index.ts';
import { inBatches, rangesTo } from '../core/in-batches.ts';
import type { Players } from '../players/players.ts';
import type { PaymentRequests } from './payment-requests.ts';

const PLAYERS_IN_A_READ = 250;

/** Each list says who is on it, and what puts them first. */
const LISTS = {
  balances: { has: (row: AccountRow) => row.credit + row.owed > 0, rankOf: (row: AccountRow) => row.balance },
  winnings: { has: (row: AccountRow) => row.unpaid_winnings > 0, rankOf: (row: AccountRow) => -row.unpaid_winnings },
};

interface AccountListDeps {
  player_accounts: PlayerAccounts;
  player_index: PlayerIndex;
  accounts: AccountLookups;
  players: Players;
  payment_requests: PaymentRequests;
}

interface AccountSearch {
  list: keyof typeof LISTS;
  /** This is the start of a name, or any text that quotes the reference of a payment request. */
  q: string;
  limit: number;
  offset: number;
}

/** This is what all players hold and owe between them, in one currency. */
type VenueTotals = Omit<AccountTotals, 'balance'>;

interface AccountPage {
  items: ListedAccount[];
  has_more: boolean;
  totals: VenueTotals[];
}

function addToTotals(totals: Map<string, VenueTotals>, { currency, credit, owed, unpaid_winnings }: AccountRow): void {
  const total = totals.get(currency) ?? { currency, credit: 0, owed: 0, unpaid_winnings: 0 };
  total.credit += credit;
  total.owed += owed;
  total.unpaid_winnings += unpaid_winnings;
  totals.set(currency, total);
}

/** Lists those with credit or debts, deepest in debt first, or those with unpaid winnings, largest first. */
export class AccountList {
  constructor(private readonly deps: AccountListDeps) {}

  /** The totals are everyone's, so it reads all the players, a few at a time between the clocks' ticks. */
  async page({ list, q, limit, offset }: AccountSearch): Promise<AccountPage> {
    const { player_accounts, player_index, payment_requests } = this.deps;
    const { has, rankOf } = LISTS[list];
    const matches = nameFilter(q);
    const totals = new Map<string, VenueTotals>();
    const found: AccountPage['items'] = [];
    await inBatches(rangesTo(player_index.lastNumber(), PLAYERS_IN_A_READ), (ranges) => {
      for (const [from, to] of ranges) {
        const rows = player_accounts.rows(from, to);
        for (const row of rows) addToTotals(totals, row);
        const listed = payment_requests.withReferences(rows.filter(has));
        found.push(...listed.filter(({ name, reference }) => matches(name) || quotesReference(q, reference)));
      }
    });
    found.sort((a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name));
    const end = offset + limit;
    const items = found.slice(offset, end).map((row) => ({ ...row, oldest: this.#oldestIfErased(row, list) }));
    return { items, has_more: found.length > end, totals: [...totals.values()] };
  }

  #oldestIfErased({ player_id, currency }: AccountRow, list: AccountSearch['list']): ListedAccount['oldest'] {
    const { accounts, players, player_accounts } = this.deps;
    if (players.find(player_id)?.state !== 'erased') return undefined;
    const [oldest] = accounts.accountOf(player_id, currency)[list === 'winnings' ? 'winnings' : 'debts'];
    return {
      since_ms: oldest?.since_ms ?? player_accounts.firstEntryMs(accounts.idsOf(player_id)),
      tournament: oldest?.tournament_id ? player_accounts.tournamentOf(oldest.tournament_id) : null,
    };
  }
}
