import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { paymentBehind, postingEventsIn, type Posting } from '../../rules/accounts/postings.ts';
import { requireMayUndo } from '../../rules/commands/accounts/undo-postings.ts';
import { requireOwnIfCashier } from '../../rules/commands/cashier-guards.ts';
import { message } from '../../rules/core/message.ts';
import type { Role } from '../../rules/core/roles.ts';
import { isSaleSubject } from '../../rules/money/purchases.ts';
import { isFromImportedFile } from '../../rules/tournament/money/contributions.ts';
import {
  concernsAccount,
  describeLines,
  type Statement,
  type StatementLine,
} from '../../rules/views/accounts/statement.ts';
import type { AccountHistory, AccountKey, Movement, ReceiptedLine } from '../../store/accounts/account-history.ts';
import type { PlayerAccounts } from '../../store/accounts/player-accounts.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { Settings } from '../settings/settings.ts';

interface StatementsDeps {
  account_history: AccountHistory;
  player_accounts: PlayerAccounts;
  journal: Journal;
  operator_records: OperatorRecords;
  accounts: AccountLookups;
  settings: Settings;
}

interface Page {
  currency: string;
  limit: number;
  /** The page starts below this position. With none given, it starts with the newest line. */
  before?: number;
}

interface Reader {
  id: string;
  role: Role;
}

type ForStaff = Pick<StatementLine, 'operator' | 'reason' | 'undo'>;

const NOT_FOR_STAFF: ForStaff = { operator: null, reason: null, undo: null };

/** Words the history of a player's account, with a running balance. */
export class Statements {
  constructor(private readonly deps: StatementsDeps) {}

  /** With no reader given, the statement is the player's own, and has no operators, reasons or undos. */
  of(player_id: string, { currency, limit, before = Number.MAX_SAFE_INTEGER }: Page, reader?: Reader): Statement {
    const key = { player_ids: this.deps.accounts.idsOf(player_id), currency };
    const movements = this.deps.account_history.movements(key, before, limit + 1);
    const met_posting_ids = new Set<string>();
    const items = movements.slice(0, limit).map((movement) => {
      const lines = this.deps.account_history.linesOf(key, movement).filter(concernsAccount);
      const for_staff = reader ? this.#forStaff(key, movement, reader, met_posting_ids) : NOT_FOR_STAFF;
      // The venue's undo would leave a purchase standing, so a line that has one is undone in its tournament.
      const undo = lines.some(({ subject }) => isSaleSubject(subject)) ? null : for_staff.undo;
      return { ...this.#lineOf(movement, lines, currency), ...for_staff, undo };
    });
    return { items, has_more: movements.length > limit };
  }

  #lineOf(movement: Movement, lines: ReceiptedLine[], currency: string): Omit<StatementLine, keyof ForStaff> {
    const { player_accounts, settings } = this.deps;
    const { position, at_ms, amount, balance, tournament_ids } = movement;
    const what = isFromImportedFile(movement) ? message('statement.imported') : describeLines(lines, amount, currency);
    return {
      position,
      at_ms,
      text: settings.translate(what),
      amount,
      balance,
      tournaments: tournament_ids.map((id) => player_accounts.tournamentOf(id)),
      receipt_number: lines[0]?.receipt_number ?? null,
    };
  }

  /** Only the newest line of a posting offers an undo, so the postings of the lines above this one are passed over. */
  #forStaff({ player_ids }: AccountKey, movement: Movement, reader: Reader, met_posting_ids: Set<string>): ForStaff {
    const { journal, operator_records } = this.deps;
    const { action_id, operator_id } = movement;
    const operator = operator_records.find(operator_id ?? '')?.name ?? null;
    const events = postingEventsIn(journal.findAnyAction(action_id) ?? { events: [] });
    const own = events.filter(({ posting }) => player_ids.includes(posting.player_id));
    const sender = { role: reader.role, operator_id: reader.id };
    // A settling of old sums is undone as a whole, and so from no one player's page.
    const mayUndo = (posting: Posting): boolean =>
      posting.method !== 'settled' &&
      !posting.is_set_off &&
      !requireMayUndo(posting, sender) &&
      !requireOwnIfCashier(sender, movement);
    const newest = own.find(({ posting }) => !met_posting_ids.has(posting.posting_id) && mayUndo(posting));
    for (const { posting } of own) met_posting_ids.add(posting.posting_id).add(paymentBehind(posting).posting_id);
    const is_redo = newest?.type === 'accounts.voided';
    const stands = newest && this.deps.accounts.isPostingStanding(newest.posting.posting_id) !== is_redo;
    return { operator, reason: own[0]?.posting.reason ?? null, undo: stands ? { action_id, is_redo } : null };
  }
}
