import { z } from 'zod';
import { playersLeft } from '../../entries/field.ts';
import type { Payment } from '../../ledger/ledger.ts';
import { MAX_PLAYERS } from '../../limits.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { openTables, type Seat } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { Id } from '../../units.ts';
import { command, type Context, type Undo } from '../command.ts';
import { eventOf, findEvent } from '../events.ts';
import { isRegistrationOpen, readingAt, type Tournament } from '../tournament.ts';
import { wordsFor } from '../words.ts';
import { findOpenTable, ifCancelled, ifSeatNotFree } from './guards.ts';

const BuyIn = z
  .strictObject({ player_id: Id, table_id: Id.optional(), seat: SeatNumber.optional() })
  .refine(({ table_id, seat }) => seat === undefined || table_id !== undefined, {
    path: ['table_id'],
    message: 'A seat needs its table',
  });
type BuyIn = z.infer<typeof BuyIn>;

function ifCannotEnter(tournament: Tournament, player_id: string, context: Context): Refusal | null {
  const { field } = tournament;
  const name = context.playerName(player_id);
  if (name === undefined) return notFound('player');
  if (field.out.has(player_id)) {
    return new Refusal('already_entered', `${name} is out, and this is a freezeout. If the bust was wrong, undo it.`);
  }
  if (field.player_ids.has(player_id)) return new Refusal('already_entered', `${name} is already in.`);
  if (field.player_ids.size >= MAX_PLAYERS) {
    return new Refusal('field_full', `A tournament takes at most ${MAX_PLAYERS} players.`);
  }
  if (isRegistrationOpen(tournament, readingAt(tournament, context))) return null;
  return new Refusal('registration_closed', 'Registration has closed. To let someone in, extend it in Settings.');
}

/** The seat that the TD chose, else a draw. Null when every table is full. */
function seatFor(tournament: Tournament, { table_id, seat }: BuyIn, context: Context): Seat | null | Refusal {
  if (table_id === undefined) return new SeatDraw(openTables(tournament.seating), context.random).next();
  if (seat !== undefined) {
    return ifSeatNotFree(tournament, { table_id, seat }, wordsFor(tournament, context)) ?? { table_id, seat };
  }
  const table = findOpenTable(tournament, table_id);
  if (table instanceof Refusal) return table;
  return new SeatDraw([table], context.random).next() ?? new Refusal('table_full', `${table.name} is full.`);
}

const undo: Undo = {
  label: (action, words) => `buy-in of ${words.player(eventOf(action, 'field.entered').player_id)}`,
  decide(tournament, action, context) {
    const { field } = tournament;
    const { payment_id, player_id, price } = eventOf(action, 'ledger.paid').payment;
    const name = wordsFor(tournament, context).player(player_id);
    if (field.out.has(player_id)) {
      return new Refusal('busted_since', `${name} has busted since. Undo that bust first.`);
    }
    if (playersLeft(field) === 1 && field.out.size > 0) {
      return new Refusal('last_player', `${name} is the only player left. Undo the last bust first.`);
    }
    return (
      ifCancelled(tournament) ?? [
        { type: 'ledger.refunded', payment_id, amount: price },
        { type: 'seating.left', player_id },
        { type: 'field.withdrawn', player_id },
      ]
    );
  },
};

export const buyInCommands = {
  'buy-in': command({
    summary: 'Buy a player in. With no seat given one is drawn, and with none free the player waits',
    role: 'floor',
    input: BuyIn,
    decide(tournament, input, context) {
      const { player_id } = input;
      const to =
        ifCancelled(tournament) ?? ifCannotEnter(tournament, player_id, context) ?? seatFor(tournament, input, context);
      if (to instanceof Refusal) return to;
      const { price, rake, chips } = tournament.config.buy_in;
      const payment: Payment = {
        payment_id: context.newId(),
        action_id: context.action_id,
        player_id,
        kind: 'buy_in',
        price,
        rake,
        chips,
      };
      return [
        { type: 'field.entered', player_id },
        { type: 'ledger.paid', payment },
        to ? { type: 'seating.seated', player_id, to } : { type: 'seating.queued', player_id, returning: false },
      ];
    },
    tell(action, words) {
      const { player_id, price } = eventOf(action, 'ledger.paid').payment;
      const seated = findEvent(action, 'seating.seated');
      const entered = `${words.player(player_id)} ${price > 0 ? `bought in for ${words.money(price)}` : 'entered'}`;
      return seated ? `${entered} and took ${words.seat(seated.to)}.` : `${entered} and waits for a seat.`;
    },
    undo,
    reply: {
      schema: z.object({ table_id: z.string().nullable(), seat: z.int().nullable() }),
      of: (action) => findEvent(action, 'seating.seated')?.to ?? { table_id: null, seat: null },
    },
  }),
};
