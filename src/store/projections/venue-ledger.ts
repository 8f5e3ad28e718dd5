import type { Database } from 'bun:sqlite';
import { RESERVE_KINDS, tournamentAccount, type Account, type AccountKind } from '../../rules/accounts/account.ts';
import type { Reconciliation } from '../../rules/accounts/ledger-invariant.ts';
import { postingTransfersIn } from '../../rules/accounts/posting-lines.ts';
import { releaseTransfersIn } from '../../rules/accounts/ticket-releases.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import {
  ledgerEntriesOf,
  totalsOf,
  transfersBetween,
  type LedgerEntry,
  type Transfer,
} from '../../rules/accounts/transfers.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { booksOf } from '../../rules/tournament/money/contributions.ts';
import { reserveEntries } from '../../rules/tournament/money/season-reserve.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Listing } from '../../rules/views/tournament/listing.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** This says what one season has held back in one currency, and how much of that it has paid into prize pools. */
interface SeasonReserve {
  currency: string;
  held: number;
  paid: number;
}

/** This says what is left in all reserves in one currency, and how many tournaments have held some back. */
export interface ReserveTotal {
  currency: string;
  amount: number;
  tournaments: number;
}

type StoredEntry = Omit<LedgerEntry, 'account'> & { account_kind: AccountKind; owner_id: string };

const ENTRY = 'account_kind, owner_id, currency, purpose, amount';

const TOTAL_KEY = ['tournament_id', 'account_kind', 'owner_id', 'currency', 'purpose'];
const BALANCE_KEY = ['account_kind', 'owner_id', 'currency'];
const KIND_KEY = ['currency', 'account_kind'];

interface RunningTotalSql {
  add: string;
  remove: string;
}

function runningTotalSql(table: string, key: readonly string[]): RunningTotalSql {
  const values = key.map(() => '?').join();
  return {
    add: `INSERT INTO ${table} VALUES (${values}, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount RETURNING amount`,
    remove: `DELETE FROM ${table} WHERE (${key.join()}) = (${values})`,
  };
}

const TOTAL_SQL = runningTotalSql('ledger_totals', TOTAL_KEY);
const BALANCE_SQL = runningTotalSql('ledger_balances', BALANCE_KEY);
const KIND_SQL = runningTotalSql('ledger_kinds', KIND_KEY);

function cellsOf({ account, currency, purpose, amount }: LedgerEntry): (string | number)[] {
  return [account.kind, account.owner_id, currency, purpose, amount];
}

function parseEntry({ account_kind, owner_id, ...entry }: StoredEntry): LedgerEntry {
  return { account: { kind: account_kind, owner_id }, ...entry };
}

/**
 * Keeps the venue's double-entry ledger. `ledger_entries` has both sides of every transfer, and only ever grows.
 * `ledger_totals` adds them up for each tournament, `ledger_balances` for each account and `ledger_kinds` for each kind
 * of account, so that a balance or a check reads a few rows and not thousands.
 */
export class VenueLedger implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'ledger_entries',
      key: ['at_ms', 'position', 'line'],
      tournament_id: "nullif(derived.tournament_id, '')",
      difference: "its entries in the venue's ledger differ from its journal",
    },
    {
      name: 'ledger_totals',
      key: TOTAL_KEY,
      tournament_id: "nullif(derived.tournament_id, '')",
      difference: "its totals in the venue's ledger differ from its journal",
    },
    {
      name: 'ledger_balances',
      key: BALANCE_KEY,
      tournament_id: 'NULL',
      difference: 'the balances of its accounts differ from the journal',
    },
    {
      name: 'ledger_kinds',
      key: KIND_KEY,
      tournament_id: 'NULL',
      difference: 'the totals of its kinds of account differ from the journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ action, tournament, transfers }: AppliedAction): void {
    const lines = this.#enter(action.action_id, 0, tournament.id, transfers);
    this.#enter(action.action_id, lines, '', postingTransfersIn(action));
  }

  projectVenueAction(action: VenueAction): void {
    this.#enter(action.action_id, 0, '', [...postingTransfersIn(action), ...releaseTransfersIn(action)]);
  }

  /** Takes the totals from the listing, so that a reserve which the tournament was paid can't be paid out again. */
  projectListing(tournament_id: string): void {
    const listing = this.db
      .query<Pick<Listing, 'season_id' | 'currency' | 'season_reserve' | 'reserve_paid'>, [string]>(
        'SELECT season_id, currency, season_reserve, reserve_paid FROM listings WHERE id = ?',
      )
      .get(tournament_id);
    if (!listing) return;
    const { season_id, currency, season_reserve, reserve_paid } = listing;
    const totals = reserveEntries(season_id, currency, season_reserve, reserve_paid);
    for (const entry of transfersBetween(tournamentAccount(tournament_id), [], totals).flatMap(ledgerEntriesOf))
      this.#addToTotals(tournament_id, entry);
  }

  /** Gives the entries of all journal rows after that position. */
  entriesAfter(position: number): LedgerEntry[] {
    return this.db
      .query<StoredEntry, [number]>(
        `SELECT ${ENTRY} FROM journal CROSS JOIN ledger_entries USING (at_ms, position) WHERE position > ?`,
      )
      .all(position)
      .map(parseEntry);
  }

  /** Gives the totals that those entries were added to, as they stand now. */
  totalsChangedAfter(position: number): LedgerEntry[] {
    return this.db
      .query<StoredEntry, [number]>(
        `SELECT ${ENTRY} FROM ledger_totals WHERE (${TOTAL_KEY.join()}) IN (
           SELECT entry.tournament_id, account_kind, owner_id, currency, purpose
           FROM journal CROSS JOIN ledger_entries AS entry USING (at_ms, position) WHERE position > ?)`,
      )
      .all(position)
      .map(parseEntry);
  }

  /** Sets what the ledger holds for a tournament beside what the tournament's own books say. */
  reconciliationOf(tournament: Tournament): Reconciliation {
    const totals = this.db
      .query<StoredEntry, [string]>(`SELECT ${ENTRY} FROM ledger_totals WHERE tournament_id = ?`)
      .all(tournament.id);
    return { ...booksOf(tournament), in_ledger: totals.map(parseEntry) };
  }

  balanceOf({ kind, owner_id }: Account, currency: string): number {
    const row = this.db
      .query<{ balance: number }, [string, string, string]>(
        'SELECT amount AS balance FROM ledger_balances WHERE account_kind = ? AND owner_id = ? AND currency = ?',
      )
      .get(kind, owner_id, currency);
    return row?.balance ?? 0;
  }

  /** Lists the accounts of one kind that hold any of a currency. */
  balancesOfKind(kind: AccountKind, currency: string): { owner_id: string; amount: number }[] {
    const sql = 'SELECT owner_id, amount FROM ledger_balances WHERE account_kind = ? AND currency = ?';
    return this.db.query<{ owner_id: string; amount: number }, [string, string]>(sql).all(kind, currency);
  }

  /** Gives what the pools, the players' accounts, the reserves and the house hold between them. */
  heldIn(currency: string): number {
    const sql = "SELECT sum(amount) AS held FROM ledger_kinds WHERE currency = ? AND account_kind != 'outside'";
    return this.db.query<{ held: number | null }, [string]>(sql).get(currency)?.held ?? 0;
  }

  reserveOf(season_id: string): SeasonReserve[] {
    return this.db
      .query<SeasonReserve, [string]>(
        `SELECT currency, sum(iif(purpose != 'paid_into_pool', amount, 0)) AS held,
           sum(iif(purpose = 'paid_into_pool', -amount, 0)) AS paid
         FROM ledger_totals WHERE account_kind = 'season_reserve' AND owner_id = ?
         GROUP BY currency HAVING held + paid > 0 ORDER BY currency`,
      )
      .all(season_id);
  }

  reserveTotals(): ReserveTotal[] {
    return this.db
      .query<ReserveTotal, [string]>(
        `SELECT currency, sum(amount) AS amount,
           count(DISTINCT tournament_id) FILTER (WHERE purpose != 'paid_into_pool' AND amount > 0) AS tournaments
         FROM ledger_totals WHERE account_kind IN (SELECT value FROM json_each(?))
         GROUP BY currency HAVING sum(amount) != 0 ORDER BY currency`,
      )
      .all(JSON.stringify(RESERVE_KINDS));
  }

  /** Enters an action's transfers after the lines that it has already, and says how many lines that adds. */
  #enter(action_id: string, earlier_lines: number, tournament_id: string, transfers: readonly Transfer[]): number {
    const entries = totalsOf(transfers.flatMap(ledgerEntriesOf));
    for (const [index, entry] of entries.entries()) {
      this.db
        .query(
          'INSERT INTO ledger_entries SELECT at_ms, position, ?, ?, ?, ?, ?, ?, ? FROM journal WHERE action_id = ?',
        )
        .run(earlier_lines + index + 1, tournament_id, ...cellsOf(entry), action_id);
      this.#addToTotals(tournament_id, entry);
    }
    return entries.length;
  }

  #addToTotals(tournament_id: string, { account: { kind, owner_id }, currency, purpose, amount }: LedgerEntry): void {
    this.#addTo(TOTAL_SQL, [tournament_id, kind, owner_id, currency, purpose], amount);
    this.#addTo(BALANCE_SQL, [kind, owner_id, currency], amount);
    this.#addTo(KIND_SQL, [currency, kind], amount);
  }

  #addTo({ add, remove }: RunningTotalSql, key: string[], amount: number): void {
    const total = this.db.query<{ amount: number }, (string | number)[]>(add).get(...key, amount);
    if (total?.amount === 0) this.db.query(remove).run(...key);
  }
}
