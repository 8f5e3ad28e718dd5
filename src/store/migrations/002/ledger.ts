/** All these tables are derived from the journal, and the upgrade fills them from it after the last migration. */
export const LEDGER = `
-- Each transfer between the venue's accounts has two rows here. A row is never changed: an undo adds the opposite rows.
-- The key starts with the time, so that a report reads one run of rows.
CREATE TABLE ledger_entries (
  at_ms INTEGER NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  line INTEGER NOT NULL,
  -- This is empty for the items of a posting, which belong to no tournament.
  tournament_id TEXT NOT NULL,
  account_kind TEXT NOT NULL,
  owner_id TEXT NOT NULL,
  currency TEXT NOT NULL,
  purpose TEXT NOT NULL,
  -- The amount is below zero for money that leaves the account.
  amount INTEGER NOT NULL,
  PRIMARY KEY (at_ms, position, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX ledger_entries_by_player ON ledger_entries (owner_id, tournament_id) WHERE account_kind IN ('credit', 'debt');
CREATE INDEX ledger_entries_by_winner ON ledger_entries (owner_id, tournament_id) WHERE account_kind = 'winnings';

-- This adds up each tournament's entries. A total of zero has no row.
CREATE TABLE ledger_totals (
  tournament_id TEXT NOT NULL,
  account_kind TEXT NOT NULL,
  owner_id TEXT NOT NULL,
  currency TEXT NOT NULL,
  purpose TEXT NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, account_kind, owner_id, currency, purpose)
) STRICT, WITHOUT ROWID;
CREATE INDEX ledger_totals_by_account ON ledger_totals (account_kind, owner_id, currency);

-- This adds up each account's entries. A balance of zero has no row.
CREATE TABLE ledger_balances (
  account_kind TEXT NOT NULL,
  owner_id TEXT NOT NULL,
  currency TEXT NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (account_kind, owner_id, currency)
) STRICT, WITHOUT ROWID;

-- This adds up the balances of each kind of account, for the check before every commit. A total of zero has no row.
CREATE TABLE ledger_kinds (
  currency TEXT NOT NULL,
  account_kind TEXT NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (currency, account_kind)
) STRICT, WITHOUT ROWID;

-- These are the money lines of every tournament and posting, but for those that came from an imported file.
CREATE TABLE money_lines (
  at_ms INTEGER NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  line INTEGER NOT NULL,
  -- This is empty for the items of a posting.
  tournament_id TEXT NOT NULL,
  till_id TEXT,
  operator_id TEXT,
  player_id TEXT,
  receipt_number INTEGER,
  currency TEXT NOT NULL,
  subject TEXT NOT NULL,
  code TEXT NOT NULL,
  method TEXT NOT NULL,
  -- Above zero the player pays, and below zero the player is paid.
  amount INTEGER NOT NULL,
  -- This is a JSON list of categories with their amounts, or null if there is no rake.
  rake TEXT,
  bounty INTEGER NOT NULL,
  is_void INTEGER NOT NULL,
  -- The line is paid with this ticket, or cashes it.
  ticket_id TEXT,
  PRIMARY KEY (at_ms, position, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX money_lines_by_till ON money_lines (till_id) WHERE till_id != tournament_id;

-- This adds up the money lines.
CREATE TABLE money_totals (
  currency TEXT NOT NULL,
  method TEXT NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (currency, method)
) STRICT, WITHOUT ROWID;

-- A posting stands if it has been made once more than it has been voided or refunded.
CREATE TABLE postings (posting_id TEXT PRIMARY KEY, standing INTEGER NOT NULL) STRICT, WITHOUT ROWID;
`;
