import { z } from 'zod';
import { message, sentences } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { Id } from '../../core/units.ts';
import type { Seat } from '../../seating/seating.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, findEvent } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { drawForEntrants } from '../../tournament/seating/added-tables.ts';
import { seatDrawFor, roomUnderSeatCap } from '../../tournament/seating/seating-rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotCashier } from '../cashier-guards.ts';
import { command, type Command, type Decision } from '../command.ts';
import { describeExtras } from '../door/describe-door.ts';
import { DoorExtras, sellAtDoor } from '../door/door-payment.ts';
import { findOpenTable, requireFreeSeat } from '../guards.ts';
import { receiptNumbersOf, RECEIPTS_REPLY, SALE_FIELDS, saleParams } from '../money/sales.ts';
import { checkIn } from '../sign-ups/check-in.ts';
import { requireMayEnter, requireMayReEnter, requireUnderEntryCap, type EntryGuard } from './entry-guards.ts';
import { ENTRY_UNDO } from './entry-undo.ts';

const Entry = z
  .strictObject({
    player_id: Id,
    table_id: Id.optional(),
    seat: SeatNumber.optional(),
    sign_up_id: Id.optional().describe('The row of the door list that this checks in'),
    ...SALE_FIELDS,
    ...DoorExtras.shape,
  })
  .refine(({ table_id, seat }) => seat === undefined || table_id !== undefined, {
    path: ['table_id'],
    message: because('invalid.seat_needs_table'),
  });
type Entry = z.infer<typeof Entry>;

const Seated = RECEIPTS_REPLY.schema.extend({ table_id: z.string().nullable(), seat: z.int().nullable() });

/** Gives the seat that the TD chose, or one drawn at the table that the TD chose. */
function chosenSeat(
  tournament: Tournament,
  { player_id, seat }: Entry,
  table_id: string,
  context: Context,
): Seat | Refusal {
  if (roomUnderSeatCap(tournament) <= 0) return refuse('seating_cap');
  if (seat !== undefined) {
    return requireFreeSeat(tournament, { table_id, seat }, namesFor(tournament, context)) ?? { table_id, seat };
  }
  const table = findOpenTable(tournament, table_id);
  if (table instanceof Refusal) return table;
  return seatDrawFor(tournament, context, [table]).next(player_id) ?? refuse('table_full', { table: table.name });
}

/** With no seat free and no table to add, the player joins the back of the queue. */
function seatEntrant(tournament: Tournament, entry: Entry, context: Context): Decision {
  const { player_id, table_id } = entry;
  if (table_id !== undefined) {
    const to = chosenSeat(tournament, entry, table_id, context);
    return to instanceof Refusal ? to : [{ type: 'seating.seated', player_id, to }];
  }
  const { opened, draw } = drawForEntrants(tournament, 1, context);
  const to = draw.next(player_id);
  return to
    ? [...opened, { type: 'seating.seated', player_id, to }]
    : [{ type: 'seating.queued', player_id, returning: false, position: tournament.seating.queue.length }];
}

/** Declares a command that sells a new entry with a new seat. */
function entryCommand({
  kind,
  summary,
  guard,
}: {
  kind: 'buy_in' | 're_entry';
  summary: string;
  guard: EntryGuard;
}): Command<typeof Entry, typeof Seated> {
  return command({
    summary,
    role: 'cashier',
    is_sale: true,
    input: Entry,
    decide(tournament, input, context) {
      const { player_id } = input;
      const ticked = checkIn(tournament, input, context);
      if (ticked instanceof Refusal) return ticked;
      const sale =
        (input.table_id === undefined ? null : requireNotCashier(context, 'choose_seat')) ??
        guard(tournament, player_id, namesFor(tournament, context)) ??
        requireUnderEntryCap(tournament) ??
        sellAtDoor(tournament, { ...input, kind, opens_life: true }, context);
      if (sale instanceof Refusal) return sale;
      const seated = seatEntrant(tournament, input, context);
      if (seated instanceof Refusal) return seated;
      return [
        kind === 'buy_in' ? { type: 'field.entered', player_id } : { type: 'field.revived', player_id },
        { type: 'ledger.paid', payment: sale.payment },
        ...sale.extras,
        ...seated,
        ...ticked,
      ];
    },
    describe(action, names) {
      const { payment } = eventOf(action, 'ledger.paid');
      const seated = findEvent(action, 'seating.seated');
      const sale = {
        player: names.player(payment.player_id),
        kind,
        bonus_chips: payment.bonus_chips,
        ...saleParams(payment, names),
      };
      const entered = seated
        ? message('feed.entered', { ...sale, seat: names.seat(seated.to) })
        : message('feed.entered_waiting', { ...sale, is_in_draw: names.isBeforeDraw(action) });
      return sentences(entered, ...describeExtras(action, names));
    },
    undo: ENTRY_UNDO,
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
  'buy-in': entryCommand({
    kind: 'buy_in',
    summary: 'Buy a player in. With no seat given one is drawn',
    guard: requireMayEnter,
  }),
  're-entry': entryCommand({
    kind: 're_entry',
    summary: 'Sell a busted player a new entry, with a new draw',
    guard: requireMayReEnter,
  }),
};
