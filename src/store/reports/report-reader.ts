import type { Database } from 'bun:sqlite';
import { ACCOUNT_KINDS, type AccountKind } from '../../rules/accounts/account.ts';
import { businessDayOf, endOfBusinessDay, type BusinessDayRule } from '../../rules/calendar/business-day.ts';
import { addTo } from '../../rules/core/sums.ts';
import type { Money } from '../../rules/core/units.ts';
import type { Rake } from '../../rules/money/rake.ts';
import type {
  Holding,
  ReportCount,
  ReportEntry,
  ReportLine,
  ReportNames,
  ReportRows,
} from '../../rules/reports/report-rows.ts';
import { reportNamesIn } from './report-names.ts';

/** A report covers one currency, from `start_ms` until just before `end_ms`. */
export type Scope = { start_ms: number; end_ms: number; currency: string };
type StoredLine = Omit<ReportLine, 'rake' | 'is_void' | 'is_after_count'> & {
  rake: string | null;
  is_void: number;
  is_after_count: number | null;
};
type StoredAccount = { kind: AccountKind; owner_id: string };

const IN_SPAN = 'at_ms >= $start_ms AND at_ms < $end_ms';
const IN_ORDER = 'ORDER BY at_ms, position, line';

/** A batch has about this many rows of a table, and then the rest of that business day. */
const BATCH_ROWS = 10_000;

const KINDS = (Object.keys(ACCOUNT_KINDS) as AccountKind[]).filter((kind) => kind !== 'outside');
const SUMS_BY_KIND = KINDS.map((kind) => `sum(amount) FILTER (WHERE account_kind = '${kind}') AS ${kind}`).join();

/** Reads the rows of reports. The tables are in the order of time, so a span is one run of rows in each. */
export class ReportReader {
  readonly names: ReportNames;

  constructor(
    private readonly db: Database,
    private readonly batch_rows = BATCH_ROWS,
  ) {
    this.names = reportNamesIn(db);
  }

  countLines(scope: Scope): number {
    const sql = `SELECT count(*) AS count FROM money_lines WHERE ${IN_SPAN} AND currency = $currency`;
    return this.db.query<{ count: number }, Scope>(sql).get(scope)?.count ?? 0;
  }

  /** Gives the other currencies in which any money moved, at the desk or at a close. Imported money is not among it. */
  otherCurrencies(scope: Scope): string[] {
    const others = `${IN_SPAN} AND currency != $currency`;
    return this.db
      .query<{ currency: string }, Scope>(
        `SELECT currency FROM money_lines WHERE ${others}
         UNION SELECT currency FROM ledger_entries WHERE ${others} AND account_kind IN ('house', 'winnings') ORDER BY 1`,
      )
      .all(scope)
      .map(({ currency }) => currency);
  }

  /**
   * Reads a report's rows a batch at a time, and always gives one batch at least. Adding up each account's balance takes
   * much longer than adding up each kind's, and only a list needs it.
   */
  *batches(scope: Scope, rule: BusinessDayRule, holdings: 'by_kind' | 'by_account'): Generator<ReportRows> {
    const { currency } = scope;
    const within = new Map<AccountKind, Money>();
    const holdingsAtEdges = (): ReportRows['holdingsAt'] =>
      holdings === 'by_kind'
        ? this.#holdingsByKind(scope, within)
        : (edge) => this.#accountsAt(edge === 'start' ? scope.start_ms : scope.end_ms, currency);
    let { start_ms } = scope;
    do {
      const span = { start_ms, end_ms: this.#endOfBatch({ ...scope, start_ms }, rule), currency };
      const entries = this.#entries(span);
      for (const { account, amount } of entries) addTo(within, account.kind, amount);
      const holdingsAt = span.end_ms === scope.end_ms ? holdingsAtEdges() : (): Holding[] => [];
      yield { currency, lines: this.lines(span), entries, counts: this.#counts(span), holdingsAt, names: this.names };
      start_ms = span.end_ms;
    } while (start_ms < scope.end_ms);
  }

  /** Gives each season that has a tournament, with the instants of its first and its last, the latest season first. Nights to come don't count. */
  seasons(now_ms: number): { id: string; name: string; league_name: string; first_ms: number; last_ms: number }[] {
    return this.db
      .query<ReturnType<ReportReader['seasons']>[number], [number]>(
        `SELECT seasons.id, seasons.name, leagues.name AS league_name,
           min(iif(starts_at_ms IS NULL, created_at_ms, date_ms)) AS first_ms,
           max(max(date_ms, iif(status = 'running' OR (status = 'bagged' AND ended_at_ms IS NULL)
             OR (status = 'registering' AND (field_size > 0 OR starts_at_ms IS NULL)),
             ?1, coalesce(ended_at_ms, 0)))) AS last_ms
         FROM seasons JOIN leagues ON leagues.id = league_id JOIN listings ON season_id = seasons.id
         WHERE status != 'replaced' AND (starts_at_ms IS NULL OR date_ms <= ?1) GROUP BY seasons.id ORDER BY last_ms DESC`,
      )
      .all(now_ms);
  }

  lines(scope: Scope): ReportLine[] {
    return this.db
      .query<StoredLine, Scope>(
        `SELECT at_ms, position, tournament_id, till_id, operator_id, player_id, receipt_number, subject, code, method,
           amount, rake, bounty, is_void, ticket_id,
           iif(method = 'cash', (SELECT is_counted FROM count_changes
             WHERE till_id = money_lines.till_id AND position < money_lines.position ORDER BY position DESC LIMIT 1), 0
           ) AS is_after_count
         FROM money_lines WHERE ${IN_SPAN} AND currency = $currency ${IN_ORDER}`,
      )
      .all(scope)
      .map((line) => ({
        ...line,
        rake: JSON.parse(line.rake ?? '[]') as Rake[],
        is_void: line.is_void === 1,
        is_after_count: line.is_after_count === 1,
      }));
  }

  #entries(scope: Scope): ReportEntry[] {
    return this.db
      .query<Omit<ReportEntry, 'account'> & StoredAccount, Scope>(
        `SELECT at_ms, position, tournament_id, account_kind AS kind, owner_id, purpose, amount
         FROM ledger_entries WHERE ${IN_SPAN} AND account_kind != 'outside' AND currency = $currency ${IN_ORDER}`,
      )
      .all(scope)
      .map(({ at_ms, position, tournament_id, kind, owner_id, purpose, amount }) => {
        return { at_ms, position, tournament_id, account: { kind, owner_id }, purpose, amount };
      });
  }

  #counts(scope: Scope): ReportCount[] {
    return this.db
      .query<ReportCount, Scope>(
        `SELECT at_ms, till_id, operator_id, cause, amount FROM count_changes
         WHERE ${IN_SPAN} AND currency = $currency ORDER BY at_ms, position`,
      )
      .all(scope);
  }

  #endOfBatch({ start_ms, end_ms }: Scope, rule: BusinessDayRule): number {
    const ends = ['money_lines', 'ledger_entries'].flatMap((table) =>
      this.db
        .query<{ at_ms: number }, number[]>(`SELECT at_ms FROM ${table} WHERE at_ms >= ? ORDER BY 1 LIMIT 1 OFFSET ?`)
        .all(start_ms, this.batch_rows)
        .map(({ at_ms }) => endOfBusinessDay(businessDayOf(at_ms, rule), rule)),
    );
    return Math.min(end_ms, ...ends);
  }

  /** A past balance is the present one less all that has come since, so a recent report reads few rows. */
  #holdingsByKind({ end_ms, currency }: Scope, within: ReadonlyMap<AccountKind, Money>): ReportRows['holdingsAt'] {
    type Sums = Record<AccountKind, Money | null>;
    const now = this.db
      .query<Sums, [string]>(`SELECT ${SUMS_BY_KIND} FROM ledger_balances WHERE currency = ?`)
      .get(currency);
    const since = this.db
      .query<Sums, [number, string]>(
        `SELECT ${SUMS_BY_KIND} FROM ledger_entries WHERE at_ms >= ? AND account_kind != 'outside' AND currency = ?`,
      )
      .get(end_ms, currency);
    return (edge) =>
      KINDS.map((kind) => {
        const at_end = (now?.[kind] ?? 0) - (since?.[kind] ?? 0);
        return { account: { kind, owner_id: '' }, amount: edge === 'end' ? at_end : at_end - (within.get(kind) ?? 0) };
      });
  }

  /** Players who have been merged have one balance between them. */
  #accountsAt(at_ms: number, currency: string): Holding[] {
    return this.db
      .query<StoredAccount & { amount: Money }, [number, string]>(
        `WITH balances AS (
           SELECT account_kind, owner_id, sum(amount) AS amount FROM (
             SELECT account_kind, owner_id, currency, amount FROM ledger_balances
             UNION ALL SELECT account_kind, owner_id, currency, -amount FROM ledger_entries WHERE at_ms >= ?1)
           WHERE account_kind != 'outside' AND currency = ?2 GROUP BY 1, 2)
         SELECT account_kind AS kind, coalesce(merged_into, balances.owner_id) AS owner_id, sum(amount) AS amount
         FROM balances LEFT JOIN players ON players.id = balances.owner_id WHERE amount != 0 GROUP BY 1, 2`,
      )
      .all(at_ms, currency)
      .map(({ kind, owner_id, amount }) => ({ account: { kind, owner_id }, amount }));
  }
}
