// Gives a simulation random things to do with players' accounts and memberships. Any of them may well be refused.
import { playerAccount } from '../../../src/rules/accounts/account.ts';
import { sellDues } from '../../../src/rules/commands/accounts/dues.ts';
import { payIn } from '../../../src/rules/commands/accounts/payments.ts';
import { settleOld } from '../../../src/rules/commands/accounts/settle-old.ts';
import { withdraw, Withdrawal } from '../../../src/rules/commands/accounts/withdrawals.ts';
import { writeOff } from '../../../src/rules/commands/accounts/write-offs.ts';
import { pick } from '../../../src/rules/core/random.ts';
import { refuse } from '../../../src/rules/core/refusal.ts';

const METHODS = ['cash', 'cash', 'card', 'transfer', 'account'];
const SALES = ['buy-in', 'buy-in-many', 're-entry', 'rebuy', 'add-on', 'side-pot/join'];
const AT_THE_DOOR = ['buy-in', 're-entry', 'rebuy'];

/** Gives the whole of a sum, a part of it, or a little too much. */
function around(sum, random) {
  return Math.max(1, pick([sum, sum, 1 + random(sum + 1), sum + 1 + random(3000)], random));
}

/** Gives the latest actions that made or voided a posting, at a door or not, with an old one now and then. */
function postingActionIds({ store }, random) {
  const sql = `SELECT action_id FROM journal WHERE instr(events, '"posting_id"') ORDER BY position DESC LIMIT ?`;
  return store.file.db
    .query(sql)
    .values(pick([1, 4, 60], random))
    .flat();
}

/** Returns a random action's name, and a function of the venue and the origin that asks for it. */
export function randomAccountAction({ box, player_pool }, random) {
  const { venue, store } = box;
  // Most players owe nothing at any one time, so those who do are picked more often.
  const debtors = player_pool.filter((id) => venue.books.lookups.balanceOf(playerAccount('debt', id), 'EUR') < 0);
  const player_id = venue.players.find(pick(debtors.length > 0 && random(2) ? debtors : player_pool, random)).id;
  const { credit, owed, unpaid_winnings } = venue.books.accounts.totals(player_id, 'EUR');
  const [method, is_on] = [pick(METHODS, random), random(2) === 0];
  const limit = random(2) ? null : 5000 * random(2);
  const old_id = pick([...store.old_sums.tournamentIds(box.time.now().at_ms), 'none'], random);
  const undone_id = pick([...postingActionIds(box, random), 'none'], random);

  const onAccount = (decide, input) => (now, origin) =>
    now.books.payments.perform(origin, player_id, { name: 'account', decide }, input);
  const byVenue = (input, decide) => (now, origin) =>
    now.books.actions.perform(origin, { command: 'account', input }, decide);
  const winnings = { amount: around(unpaid_winnings, random), method, source: 'winnings', against_debts: is_on };
  const actions = {
    'pay in': onAccount(payIn, { amount: around(owed, random), method }),
    'pay partly from credit': onAccount(payIn, { amount: around(owed, random), method, from_credit: 1 + random(300) }),
    deposit: onAccount(payIn, { amount: owed + 1000 * (1 + random(9)), method: 'cash' }),
    withdraw: onAccount(withdraw, Withdrawal.parse({ amount: around(credit, random) })),
    'pay old winnings': onAccount(withdraw, winnings),
    'write off': onAccount(writeOff, { amount: around(owed, random), reason: `Player ${1 + random(20)} moved away` }),
    'sell dues': byVenue(player_id, (context) => sellDues(player_id, { method: is_on ? method : 'later' }, context)),
    // Settling all that is old waits between its steps, and the simulation can't wait, so this is one of those steps.
    'settle an old night': byVenue(old_id, (context) => {
      const events = settleOld(box.store.old_sums.inTournament(old_id, context.at_ms), context);
      return events.length === 0 ? refuse('nothing_to_settle') : events;
    }),
    'undo a posting': (now, origin) => now.books.actions.undo(origin, undone_id),
    'change the credit limit': (now, origin) => now.books.credit_limit.change(origin, limit),
    'bar or let back': (now, origin) => now.memberships.setMark(origin, player_id, 'barred', is_on && limit === 0),
  };
  const chosen = pick([...Object.keys(actions), 'pay in', 'pay in', 'undo a posting', 'undo a posting'], random);
  return [chosen, actions[chosen]];
}

/** Changes some of a tournament's random commands, so that they use the player's account. */
export function usingAccounts({ venue }, [name, input], random) {
  if (name === 'settle' && random(3) === 0) return [name, { ...input, method: 'account' }];
  if (name === 'settle' && random(2) === 0)
    return [name, { ...input, players: input.players.map((one) => ({ ...one, debts: 1 + random(20) })) }];
  if (!SALES.includes(name) || random(3) === 0) return [name, input];
  const method = pick([...METHODS, 'account', 'later', 'later'], random);
  if (!AT_THE_DOOR.includes(name) || !venue.players.find(input.player_id)) return [name, { ...input, method }];
  const { credit, owed } = venue.books.accounts.totals(input.player_id, 'EUR');
  const extras = {
    ...(owed > 0 && method !== 'later' && { debts: pick([owed, 1 + random(owed)], random) }),
    ...(random(5) === 0 && { dues: {} }),
    ...(credit > 0 && method === 'cash' && { from_credit: 1 + random(Math.min(credit, 500)) }),
  };
  return [name, { ...input, method, ...extras }];
}
