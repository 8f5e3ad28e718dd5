// Gives a simulation random things to do with tickets, and holds the tickets to the receipts and the satellites' results.
import { addDays } from '../../../src/rules/calendar/days.ts';
import { pick } from '../../../src/rules/core/random.ts';
import { sum } from '../../../src/rules/core/sums.ts';
import { Config } from '../../../src/rules/settings/config.ts';
import { assertEqual } from '../../kit/audit.ts';
import { aFee } from '../../kit/config.ts';

const SALES = ['buy-in', 're-entry', 'rebuy'];
const TOP_UPS = ['cash', 'card', 'later', 'account'];

/** Most of its players win, so it ends soon. Its tickets are worth more than some entries, and less than others. */
export const QUICK_SATELLITE = Config.pick({ buy_in: true, payouts: true }).parse({
  buy_in: aFee(100),
  payouts: { ticket_value: 120 },
});

/** Gives the latest actions of an admin on any ticket, which may be undos. */
function adminActionIds({ store }) {
  const sql = `SELECT action_id FROM journal WHERE tournament_id IS NULL AND instr(events, '"ticket_id"')
    ORDER BY position DESC LIMIT 3`;
  return store.file.db.query(sql).values().flat();
}

/** Returns a random action's name, and a function of the venue and the origin that asks for it. It may well be refused. */
export function randomTicketAction({ box, player_pool, open_tournaments }, random) {
  const listed = box.store.tickets.list(random(6) ? 'unspent' : 'used');
  const id = listed.length > 0 ? pick(listed, random).ticket_id : 'none';
  const [player_id, method] = [pick(player_pool, random), pick(['cash', 'card', 'account'], random)];
  const terms = {
    event_id: random(3) ? null : (open_tournaments[0]?.id ?? null),
    last_day: random(2) ? null : addDays(box.venue.calendar.today().day, random(9)),
  };
  const undone_id = pick([...adminActionIds(box), 'none'], random);
  const actions = {
    'transfer a ticket': ({ books }, origin) => books.ticket_actions.transfer(origin, id, player_id),
    'cash a ticket': ({ books }, origin) => books.ticket_actions.cash(origin, id, method),
    'extend a ticket': ({ books }, origin) => books.ticket_actions.changeTerms(origin, id, terms),
    'release a ticket': ({ books }, origin) => books.ticket_actions.release(origin, id),
    'undo a step of a ticket': ({ books }, origin) => books.actions.undo(origin, undone_id),
  };
  const chosen = pick([...Object.keys(actions), 'cash a ticket', 'undo a step of a ticket'], random);
  return [chosen, actions[chosen]];
}

/** Changes some of a tournament's random commands, so that a player who holds a ticket pays with it. */
export function usingTickets({ venue }, { state }, [name, input], random) {
  const holder_ids = venue.books.tickets.fitting(state).map(({ player_ids }) => player_ids[0]);
  if (holder_ids.length === 0 || random(4) === 0) return [name, input];
  const by_ticket = { method: 'ticket', top_up: input.debts || input.from_credit ? 'cash' : pick(TOP_UPS, random) };
  const player_id = name === 'edit-payment' ? state.ledger.get(input.payment_id)?.player_id : input.player_id;
  if ([...SALES, 'edit-payment'].includes(name) && holder_ids.includes(player_id))
    return [name, { ...input, ...by_ticket }];
  return name === 'buy-in' ? [name, { player_id: pick(holder_ids, random), ...by_ticket }] : [name, input];
}

/** Keeps what is owed in tickets a second way. */
export class TicketsModel {
  #won = new Map();
  #used = 0;

  takeIn({ type, receipt, step }) {
    if (step?.kind === 'released') this.#used += type === 'tickets.step_taken' ? step.value : -step.value;
    for (const { code, method, amount } of type === 'receipts.issued' ? receipt.lines : [])
      this.#used += method === 'ticket' ? amount : code === 'ticket_cashed' ? -amount : 0;
  }

  noteCashUp(id, { tickets_won }) {
    this.#won.set(id, tickets_won);
  }

  check({ venue, store }) {
    const owed = sum(this.#won.values()) - this.#used;
    assertEqual(
      sum(store.tickets.totals().map(({ amount }) => amount)),
      owed,
      'what is owed in tickets is won less used',
    );
    for (const list of ['unspent', 'used'])
      for (const { ticket_id } of store.tickets.list(list)) {
        const { state, value, currency } = venue.books.tickets.find(ticket_id);
        const in_ledger = store.ledger.balanceOf({ kind: 'ticket', owner_id: ticket_id }, currency);
        assertEqual(in_ledger, ['held', 'expired'].includes(state) ? value : 0, 'a ticket is whole, or else used up');
      }
  }
}
