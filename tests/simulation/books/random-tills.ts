// Gives a simulation random things to do with the named tills, and checks them against the journal.
import { pick } from '../../../src/rules/core/random.ts';
import { accepted } from '../../../src/rules/core/refusal.ts';
import { addTo, sum, totalOf } from '../../../src/rules/core/sums.ts';
import { PAYMENT_METHODS } from '../../../src/rules/money/purchases.ts';
import { overAndShort } from '../../../src/rules/reports/desk-items.ts';
import { ReportReader } from '../../../src/store/reports/report-reader.ts';
import { assertEqual } from '../../kit/audit.ts';

const NAMES = ['Till 1', 'Till 2', 'Till 3', 'Till 4'];
const RECENT = 6;

const idsIn = (store, sql) => store.file.db.query(sql).values().flat();

/** Makes a count of each currency that a shift has had, which is mostly right. */
function aCount(shift, random) {
  const [own, ...other_currencies] = (shift?.money ?? []).map(({ currency, expected }) => ({
    currency,
    counted: Math.max(0, expected + pick([0, 0, -500, 100], random)),
  }));
  return { counted: own?.counted ?? 0, other_currencies };
}

/**
 * Returns a random action's name, and a function of the venue and the origin that asks for it, as `randomRecordChange`
 * does. It may well be refused.
 */
export function randomTillAction({ venue, store }, random) {
  const pickFrom = (ids) => (ids.length > 0 ? pick(ids, random) : 'none');
  const latest = (table, column) => `SELECT ${column} FROM ${table} ORDER BY position DESC LIMIT ${RECENT}`;
  const till_id = pickFrom(venue.books.tills.all().map(({ id }) => id));
  const removed_id = pickFrom(idsIn(store, 'SELECT id FROM tills JOIN removals USING (id) ORDER BY tills.rowid'));
  const open_ids = store.shifts.open().map(({ id }) => id);
  const id = pickFrom([...open_ids, ...open_ids, ...idsIn(store, latest('shifts', 'id'))]);
  const action_id = pickFrom(idsIn(store, latest('shift_actions JOIN journal USING (position)', 'action_id')));
  const shift = venue.books.shift_views.find(id);
  const { currency, expected = 0 } = shift ? pick(shift.money, random) : {};
  const cash = { currency, amount: pick([1, 2000, Math.max(1, expected), Math.max(1, expected + 1)], random) };
  const [name, float, count] = [pick(NAMES, random), 1000 * random(4), aCount(shift, random)];
  const actions = {
    'name a till': ({ books }, origin) => books.tills.save(origin, null, { name }),
    'rename a till': ({ books }, origin) => books.tills.save(origin, till_id, { name }),
    'remove a till': ({ books }, origin) => books.tills.remove(origin, till_id),
    'restore a till': ({ books }, origin) => books.tills.restore(origin, removed_id),
    'open a till': ({ books }, origin) => books.shifts.open(origin, till_id, float),
    'join a till': ({ books }, origin) => books.shifts.join(origin, id),
    drop: ({ books }, origin) => books.shifts.moveCash(origin, id, 'drop', cash),
    'top up': ({ books }, origin) => books.shifts.moveCash(origin, id, 'top_up', cash),
    'close a till': ({ books }, origin) => books.shifts.close(origin, id, count),
    'reopen a till': ({ books }, origin) => books.shifts.reopen(origin, id),
    'correct a float': ({ books }, origin) => books.shifts.correctFloat(origin, id, float),
    'correct a count': ({ books }, origin) => books.shifts.correctCount(origin, id, count),
    'undo at a till': ({ books }, origin) => books.actions.undo(origin, action_id),
  };
  const often = ['open a till', 'open a till', 'close a till', 'close a till', 'undo at a till', 'undo at a till'];
  const chosen = till_id === 'none' ? 'name a till' : pick([...Object.keys(actions), ...often], random);
  return [chosen, actions[chosen]];
}

/** Adds up the floats, drops and top-ups that stand, from the journal's events alone. */
function houseCashIn({ journal }) {
  const cash = new Map();
  for (const { shift_id, from, to } of journal.venueActions().flatMap(({ events }) => events))
    for (const [fact, sign] of [[from, -1] as const, [to, 1] as const])
      if (shift_id && fact?.currency) addTo(cash, `${shift_id} ${fact.currency}`, sign * (fact.float ?? fact.amount));
  return cash;
}

/** Throws unless all cash is in exactly one shift, one box or no till, and each shift should hold what the journal says. */
export function checkTills({ venue, store }) {
  const { db } = store.file;
  const twice = 'SELECT till_id FROM shifts WHERE closed_at_ms IS NULL GROUP BY 1 HAVING count(*) > 1';
  assertEqual(idsIn(store, twice), [], 'a till has one open shift at most');
  const removed = 'SELECT id FROM shifts WHERE closed_at_ms IS NULL AND till_id IN (SELECT id FROM removals)';
  assertEqual(idsIn(store, removed), [], 'a till that was removed is closed');
  const lost = db.query(
    `SELECT * FROM money_lines AS line WHERE method IN (SELECT value FROM json_each(?)) AND till_id NOT NULL
       AND till_id NOT IN (SELECT id FROM shifts UNION SELECT id FROM listings WHERE listings.currency = line.currency)`,
  );
  assertEqual(lost.all(JSON.stringify(PAYMENT_METHODS)), [], 'money goes only where it will be counted');

  const house_cash = houseCashIn(store);
  const taken = db.query(
    "SELECT total(amount) FROM money_lines WHERE till_id = ? AND currency = ? AND method = 'cash'",
  );
  for (const id of idsIn(store, 'SELECT id FROM shifts'))
    for (const { currency, expected } of venue.books.shift_views.find(id).money) {
      const from_journal = (house_cash.get(`${id} ${currency}`) ?? 0) + taken.values(id, currency)[0][0];
      assertEqual(expected, from_journal, 'a till should hold its float, its moves and its cash lines');
    }
}

/** Throws unless the over and short of all days together is what the shifts' pages and the cash-ups now show. */
export function checkOverAndShort({ venue, store }, currency, in_boxes) {
  const in_shifts = idsIn(store, 'SELECT id FROM shifts')
    .flatMap((id) => venue.books.shift_views.find(id).money)
    .map((money) => (money.currency === currency ? (money.difference ?? 0) : 0));
  const all_time = { start_ms: 0, end_ms: Date.parse('2100-01-01'), currency };
  const batches = new ReportReader(store.file.db).batches(all_time, venue.settings.business_day, 'by_kind');
  const reported = totalOf([...batches].flatMap(overAndShort));
  assertEqual(reported, sum(in_shifts) + in_boxes, "the report's over and short is the shifts' and the boxes'");
}

/** Throws unless a cash-up's money at the desk leads to what the tournament owes, is owed and keeps. */
export function checkDesk(cash_up) {
  const { methods, for_other_nights, for_accounts, taken_elsewhere, owed_to_players, owed_by_players } = cash_up;
  const { owed_in_deductions, still_to_win, tickets_won, rolled_over, house_keeps } = cash_up;
  assertEqual(
    sum(methods.map((flow) => flow.in - flow.out)) - for_other_nights - for_accounts + taken_elsewhere,
    owed_to_players - owed_by_players + owed_in_deductions + still_to_win + tickets_won + rolled_over + house_keeps,
    "a night's desk adds up",
  );
}

/** Works one shift with every kind of event, and removes its till, so that later money goes where it would have. */
export function playOneShift(box, operator_id) {
  const { tills, shifts, till_choice } = box.venue.books;
  const origin = () => box.origin(operator_id);
  const till_id = accepted(tills.save(origin(), null, { name: 'Spare till' })).id;
  accepted(shifts.open(origin(), till_id, 5000));
  const id = till_choice.shiftOf(operator_id);
  for (const kind of ['top_up', 'drop']) accepted(shifts.moveCash(origin(), id, kind, { amount: 1000 }));
  accepted(shifts.close(origin(), id, { counted: 4900, other_currencies: [] }));
  accepted(tills.remove(origin(), till_id));
}
