import { z } from 'zod';
import { MAX_PLAYERS } from '../../limits.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { salesOf } from '../../ledger/spending.ts';
import type { Seat } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { Id } from '../../units.ts';
import { command, type Command, type Context } from '../command.ts';
import { eventOf, findEvent } from '../events.ts';
import { drawFor, roomLeft } from '../floor.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor, type Words } from '../words.ts';
import { findOpenTable, ifNotEntered, ifSeatNotFree } from './guards.ts';
import { receiptNumbersOf, RECEIPTS_REPLY, SALE, sell, tellSale } from './selling.ts';
import { VOIDING } from './voiding.ts';

const Entry = z
  .strictObject({ player_id: Id, table_id: Id.optional(), seat: SeatNumber.optional(), ...SALE })
  .refine(({ table_id, seat }) => seat === undefined || table_id !== undefined, {
    path: ['table_id'],
    message: 'A seat needs its table',
  });
type Entry = z.infer<typeof Entry>;

const Seated = RECEIPTS_REPLY.schema.extend({ table_id: z.string().nullable(), seat: z.int().nullable() });

/** `ahead` is how many others the same action enters first. */
type Objection = (tournament: Tournament, player_id: string, words: Words, ahead?: number) => Refusal | null;

export const ifCannotEnter: Objection = ({ field, config }, given_id, words, ahead = 0) => {
  const name = words.playerName(given_id);
  if (name === undefined) return notFound('player');
  // They may have entered under a record that has been merged since.
  const player_id = words.idsOf(given_id).find((id) => field.player_ids.has(id)) ?? given_id;
  if (field.out.has(player_id)) {
    const way_back =
      (config.rebuy ?? config.re_entry) ? 'Use a rebuy or a re-entry.' : 'If the bust was wrong, undo it.';
    return new Refusal('already_entered', `${name} has played already, and is out. ${way_back}`);
  }
  if (field.player_ids.has(player_id)) return new Refusal('already_entered', `${name} is already in.`);
  if (field.player_ids.size + ahead < MAX_PLAYERS) return null;
  return new Refusal('field_full', `A tournament takes at most ${MAX_PLAYERS} players.`);
};

const ifCannotReEnter: Objection = (tournament, player_id, words) =>
  ifNotEntered(tournament, player_id, words) ??
  (tournament.field.out.has(player_id) ? null : new Refusal('still_in', `${words.player(player_id)} is still in.`));

export function ifCapped({ config: { max_entries }, field, ledger }: Tournament, ahead = 0): Refusal | null {
  if (field.player_ids.size + ahead + salesOf(ledger).re_entry < (max_entries ?? Infinity)) return null;
  return new Refusal('entry_cap', `The cap of ${max_entries} entries has been reached. It can be raised in Settings.`);
}

/** The seat that the TD chose, else a draw. Null when there is no room. */
function seatFor(
  tournament: Tournament,
  { player_id, table_id, seat }: Entry,
  context: Context,
): Seat | null | Refusal {
  if (table_id === undefined) return drawFor(tournament, context).next(player_id);
  if (roomLeft(tournament) <= 0)
    return new Refusal('seating_cap', 'As many are seated as the cap allows. Name no seat, and they will wait.');
  if (seat !== undefined) {
    return ifSeatNotFree(tournament, { table_id, seat }, wordsFor(tournament, context)) ?? { table_id, seat };
  }
  const table = findOpenTable(tournament, table_id);
  if (table instanceof Refusal) return table;
  return drawFor(tournament, context, [table]).next(player_id) ?? new Refusal('table_full', `${table.name} is full.`);
}

/** A new entry, with a new seat. With none free, the player joins the back of the queue. */
function entry(
  kind: 'buy_in' | 're_entry',
  summary: string,
  objection: Objection,
): Command<typeof Entry, typeof Seated> {
  return command({
    summary,
    role: 'floor',
    input: Entry,
    decide(tournament, input, context) {
      const { player_id } = input;
      const payment =
        objection(tournament, player_id, wordsFor(tournament, context)) ??
        ifCapped(tournament) ??
        sell(tournament, { ...input, kind, opens_life: true }, context);
      if (payment instanceof Refusal) return payment;
      const to = seatFor(tournament, input, context);
      if (to instanceof Refusal) return to;
      return [
        kind === 'buy_in' ? { type: 'field.entered', player_id } : { type: 'field.revived', player_id },
        { type: 'ledger.paid', payment },
        to
          ? { type: 'seating.seated', player_id, to }
          : { type: 'seating.queued', player_id, returning: false, position: tournament.seating.queue.length },
      ];
    },
    tell(action, words) {
      const { payment } = eventOf(action, 'ledger.paid');
      const seated = findEvent(action, 'seating.seated');
      const sale = `${words.player(payment.player_id)} ${tellSale(payment, words)}`;
      return seated ? `${sale} and took ${words.seat(seated.to)}.` : `${sale} and waits for a seat.`;
    },
    undo: VOIDING,
    reply: {
      schema: Seated,
      of: (action) => ({
        ...(findEvent(action, 'seating.seated')?.to ?? { table_id: null, seat: null }),
        receipt_numbers: receiptNumbersOf(action),
      }),
    },
  });
}

export const buyInCommands = {
  'buy-in': entry('buy_in', 'Buy a player in. With no seat given one is drawn', ifCannotEnter),
  're-entry': entry('re_entry', 'Sell a busted player a new entry, with a new draw', ifCannotReEnter),
};
