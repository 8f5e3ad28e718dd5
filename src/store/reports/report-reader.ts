import type { Database } from 'bun:sqlite';
import { ACCOUNT_KINDS, type AccountKind } from '../../rules/accounts/account.ts';
import { addTo } from '../../rules/core/sums.ts';
import type { Money } from '../../rules/core/units.ts';
import type { Rake } from '../../rules/money/rake.ts';
import type { Holding, ReportCount, ReportEntry, ReportLine, ReportRows } from '../../rules/reports/report-rows.ts';
import { reportNamesIn } from './report-names.ts';

/** A report covers one currency, from `start_ms` until just before `end_ms`. */
type Scope = { start_ms: number; end_ms: number; currency: string };
type StoredLine = Omit<ReportLine, 'rake' | 'is_void'> & { rake: string | null; is_void: number };
type StoredAccount = { kind: AccountKind; owner_id: string };

const IN_SPAN = 'at_ms >= $start_ms AND at_ms < $end_ms';
const IN_ORDER = 'ORDER BY at_ms, position, line';

const KINDS = (Object.keys(ACCOUNT_KINDS) as AccountKind[]).filter((kind) => kind !== 'outside');
const SUMS_BY_KIND = KINDS.map((kind) => `sum(amount) FILTER (WHERE account_kind = '${kind}') AS ${kind}`).join();

/** Reads the rows of reports. The tables are in the order of time, so a span is one run of rows in each. */
export class ReportReader {
  constructor(private readonly db: Database) {}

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

  /** Adding up each account's balance takes much longer than adding up each kind's, and only a list needs it. */
  rows(scope: Scope, holdings: 'by_kind' | 'by_account'): ReportRows {
    const { start_ms, end_ms, currency } = scope;
    const entries = this.#entries(scope);
    const holdingsAt =
      holdings === 'by_kind'
        ? this.#holdingsByKind(scope, entries)
        : (edge: 'start' | 'end'): Holding[] => this.#accountsAt(edge === 'start' ? start_ms : end_ms, currency);
    const names = reportNamesIn(this.db);
    return { currency, start_ms, lines: this.#lines(scope), entries, counts: this.#counts(scope), holdingsAt, names };
  }

  /** Gives each season that has a tournament, with the instants of its first and its last, the latest season first. */
  seasons(now_ms: number): { id: string; name: string; league_name: string; first_ms: number; last_ms: number }[] {
    return this.db
      .query<ReturnType<ReportReader['seasons']>[number], [number]>(
        `SELECT seasons.id, seasons.name, leagues.name AS league_name, min(created_at_ms) AS first_ms,
           max(max(created_at_ms, iif(status IN ('registering', 'running'), ?, coalesce(ended_at_ms, 0)))) AS last_ms
         FROM seasons JOIN leagues ON leagues.id = league_id JOIN listings ON season_id = seasons.id
         WHERE status != 'replaced' GROUP BY seasons.id ORDER BY last_ms DESC`,
      )
      .all(now_ms);
  }

  #lines(scope: Scope): ReportLine[] {
    return this.db
      .query<StoredLine, Scope>(
        `SELECT at_ms, position, tournament_id, till_id, operator_id, player_id, receipt_number, subject, code, method,
           amount, rake, bounty, is_void
         FROM money_lines WHERE ${IN_SPAN} AND currency = $currency ${IN_ORDER}`,
      )
      .all(scope)
      .map((line) => ({ ...line, rake: JSON.parse(line.rake ?? '[]') as Rake[], is_void: line.is_void === 1 }));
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

  #counts({ end_ms, currency }: Scope): ReportCount[] {
    return this.db
      .query<ReportCount, [number, string]>(
        `SELECT at_ms, tournament_id AS till_id, operator_id, difference FROM box_counts WHERE at_ms < ?1 AND currency = ?2
         UNION ALL SELECT closed_at_ms, shifts.id, closed_by, (value ->> 'counted') - (value ->> 'expected')
         FROM shifts, json_each(counts) WHERE closed_at_ms < ?1 AND value ->> 'currency' = ?2 ORDER BY 1`,
      )
      .all(end_ms, currency);
  }

  /** A past balance is the present one less all that has come since, so a recent report reads few rows. */
  #holdingsByKind({ end_ms, currency }: Scope, entries: readonly ReportEntry[]): ReportRows['holdingsAt'] {
    type Sums = Record<AccountKind, Money | null>;
    const now = this.db
      .query<Sums, [string]>(`SELECT ${SUMS_BY_KIND} FROM ledger_balances WHERE currency = ?`)
      .get(currency);
    const since = this.db
      .query<Sums, [number, string]>(
        `SELECT ${SUMS_BY_KIND} FROM ledger_entries WHERE at_ms >= ? AND account_kind != 'outside' AND currency = ?`,
      )
      .get(end_ms, currency);
    const within = new Map<AccountKind, Money>();
    for (const { account, amount } of entries) addTo(within, account.kind, amount);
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
