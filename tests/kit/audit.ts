// Reads a data folder's file with its own connection, and checks the derived tables against the journal.
import { Database } from 'bun:sqlite';
import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { replay } from '../../src/rules/tournament/evolve.ts';
import { checkInvariants } from '../../src/rules/tournament/invariants.ts';
import { waitingDraws } from '../../src/rules/tournament/mystery/draws.ts';
import { bountyStateOf } from '../../src/rules/tournament/results/results.ts';
import { isOver } from '../../src/rules/tournament/tournament.ts';
import { pastResultsOf } from '../../src/rules/past-results/past-night.ts';
import { listingOf } from '../../src/rules/views/tournament/listing.ts';

const UNPLACED = { place: null, prize: 0, bounty_won: 0, knockouts: 0, points: 0, paid: 0 };

export const SELECT_ACTIONS = 'SELECT journal.*, texts FROM journal LEFT JOIN texts USING (action_id)';

/** Turns a row of `SELECT_ACTIONS` into an action, and puts the typed text back into its events. */
export function actionFromRow({ texts, ...row }) {
  const typed = JSON.parse(texts);
  const events = row.events.replace(/"text:(\d+)"/g, (_, index) => JSON.stringify(typed[index]));
  return { ...row, events: JSON.parse(events) };
}

/** Throws, naming the rule, unless two values are equal as JSON, which like SQLite does not tell 0 from -0. */
export function assertEqual(actual, expected, rule) {
  if (Bun.deepEquals(actual, expected)) return;
  try {
    deepStrictEqual(
      ...[actual, expected].map((value) => JSON.parse(JSON.stringify(value ?? null, collectionsAsArrays))),
    );
  } catch (error) {
    throw new Error(`Broken: ${rule}\n${error.message}`, { cause: error });
  }
}

function collectionsAsArrays(_key, value) {
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

const pickFields = (row, like) => row && Object.fromEntries(Object.keys(like).map((key) => [key, row[key]]));
const eventsIn = (rows, type) => rows.flatMap(({ events }) => events.filter((event) => event.type === type));

function auditTournament(db, id, actions) {
  assertEqual(
    actions.map(({ seq }) => seq),
    actions.map((_, index) => index + 1),
    "a tournament's journal has no gaps",
  );
  const tournament = replay(structuredClone(actions), 0);
  checkInvariants(tournament);

  const { words, ...facts } = listingOf(tournament);
  const listing = { ...facts, words: ` ${words.join(' ')}` };
  const stored = db.query('SELECT * FROM listings WHERE id = ?').get(id);
  assertEqual(pickFields(stored, listing), listing, 'a listing is what its journal gives');

  const past_results = tournament.past_night?.is_withdrawn ? [] : pastResultsOf(tournament);
  const results = past_results ?? tournament.results?.ranking ?? tournament.results?.standings;
  const withTicket = (one) => (one.ticket ? { ...one, prize: one.prize + one.ticket } : one);
  const standings = new Map(results?.map((one) => [one.player_id, pickFields(withTicket(one), UNPLACED)]));
  const appearances = db.query('SELECT * FROM appearances WHERE tournament_id = ? ORDER BY player_id').all(id);
  assertEqual(
    appearances.map((row) => [row.player_id, pickFields(row, UNPLACED)]),
    [...(results ? standings.keys() : tournament.field.player_ids)]
      .sort()
      .map((player_id) => [player_id, standings.get(player_id) ?? UNPLACED]),
    'the appearances are what the journal gives',
  );
  if (!isOver(tournament)) return;
  // Only mystery envelopes that players have still to draw from stay in the pool.
  const to_draw = waitingDraws(tournament).length > 0 ? bountyStateOf(tournament).unclaimed.amount : 0;
  const pool = db.query("SELECT total(amount) FROM ledger_balances WHERE account_kind = 'tournament' AND owner_id = ?");
  assertEqual(pool.values(id), [[to_draw]], 'a tournament that is over has shared out its whole pool');
}

function auditReceipts(db, journal) {
  const issued = journal.flatMap((row) => eventsIn([row], 'receipts.issued').map(() => row.action_id));
  const numbers = eventsIn(journal, 'receipts.issued').map(({ receipt }) => receipt.number);
  assertEqual(
    db.query('SELECT number, action_id FROM receipts ORDER BY number').values(),
    issued.map((action_id, index) => [numbers[index], action_id]),
    'the receipts are those that the journal issued',
  );
  const [skipped_to] = db
    .query("SELECT settings ->> 'skipped_to' FROM settings WHERE subject = 'receipt_numbers'")
    .values()
    .flat();
  assertEqual(
    numbers.filter((number, index) => number !== (numbers[index - 1] ?? 0) + 1 && number - 1 !== skipped_to),
    [],
    'receipt numbers have no gaps, but for one that a restore or a promotion left',
  );
}

/** Throws unless the ledger gives each tournament the reserve that its listing has, in its own season. */
export function auditReserves(db) {
  const in_ledger = db.query(
    `SELECT tournament_id, nullif(owner_id, ''), currency, total(iif(purpose IN ('held_back', 'deduction'), amount, 0)) AS held,
       0 - total(iif(purpose = 'paid_into_pool', amount, 0)) AS paid
     FROM ledger_totals WHERE account_kind LIKE '%reserve' GROUP BY 1, 2, 3 HAVING held != 0 OR paid != 0 ORDER BY 1`,
  );
  const listed = db.query(
    `SELECT id, season_id, currency, season_reserve, reserve_paid FROM listings
     WHERE season_reserve != 0 OR reserve_paid != 0 ORDER BY 1`,
  );
  assertEqual(in_ledger.values(), listed.values(), "the ledger holds each tournament's reserve");
}

function auditLedger(db) {
  const unbalanced = db.query('SELECT position FROM ledger_entries GROUP BY position, currency HAVING sum(amount)');
  assertEqual(unbalanced.all(), [], "each action's entries balance");
  const totalsIn = (table) =>
    db
      .query(
        `SELECT tournament_id, account_kind, owner_id, currency, purpose, sum(amount) FROM ${table}
         GROUP BY 1, 2, 3, 4, 5 HAVING sum(amount) ORDER BY 1, 2, 3, 4, 5`,
      )
      .values();
  assertEqual(totalsIn('ledger_totals'), totalsIn('ledger_entries'), "the ledger's totals are the sums of its entries");
  const wrong_way = db.query(
    "SELECT * FROM ledger_totals WHERE (account_kind = 'debt' AND amount > 0) OR (account_kind = 'winnings' AND amount < 0)",
  );
  assertEqual(wrong_way.all(), [], 'debts are owed by players, and winnings to them');
  auditReserves(db);
}

function auditPlayers(db, journal) {
  const imports = [...eventsIn(journal, 'import.added'), ...eventsIn(journal, 'import.changed')];
  const added = eventsIn(journal, 'player.added').map(({ id }) => id);
  const deleted = new Set(eventsIn(journal, 'import.removed').flatMap(({ player_ids = [] }) => player_ids));
  const ids = [...added, ...imports.flatMap(({ player_ids = [] }) => player_ids)]
    .filter((id) => !deleted.has(id))
    .sort();
  assertEqual(db.query('SELECT id FROM players ORDER BY id').values().flat(), ids, 'the players are those journalled');
  const unknown_players = db.query('SELECT player_id FROM appearances WHERE player_id NOT IN (SELECT id FROM players)');
  assertEqual(unknown_players.all(), [], 'everyone who entered has a record');
}

/** Throws if a tournament's listing or appearances are not what its actions give. */
export function auditOneTournament(folder, id, actions) {
  using db = new Database(join(folder, 'felt.db'), { readonly: true });
  auditTournament(db, id, actions);
}

/** Throws if any action is half applied. Returns the whole journal, oldest first. */
export function auditFolder(folder) {
  using db = new Database(join(folder, 'felt.db'), { readonly: true });
  // All the reads share one snapshot, since a server may be writing.
  db.run('BEGIN');
  assertEqual(db.query('PRAGMA integrity_check').values(), [['ok']], 'the file is sound');
  assertEqual(db.query('PRAGMA foreign_key_check').all(), [], 'no row refers to a missing one');
  const journal = db.query(`${SELECT_ACTIONS} ORDER BY position`).all().map(actionFromRow);
  assertEqual(journal.at(-1)?.position ?? 0, journal.length, 'the journal has no gaps');

  const tournaments = Map.groupBy(journal, ({ tournament_id }) => tournament_id);
  tournaments.delete(null);
  assertEqual(db.query('SELECT count(*) FROM listings').values(), [[tournaments.size]], 'each listing has a journal');
  for (const [id, actions] of tournaments) auditTournament(db, id, actions);
  const cut_short = db.query('SELECT * FROM transactions WHERE last_position > ?').all(journal.length);
  assertEqual(cut_short, [], 'the journal has all the rows of each transaction');
  auditReceipts(db, journal);
  auditLedger(db);
  auditPlayers(db, journal);
  return journal;
}
