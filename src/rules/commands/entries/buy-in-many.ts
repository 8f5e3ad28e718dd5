import { z } from 'zod';
import { MAX_BATCH } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { DistinctIds } from '../../core/units.ts';
import { eventOf, eventsOf, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { drawForEntrants } from '../../tournament/seating/added-tables.ts';
import { command } from '../command.ts';
import { namePlayers, paymentsIn, RECEIPTS_REPLY, SALE_FIELDS, saleParams, sell } from '../money/sales.ts';
import { describeTicketSales } from '../tickets/describe-ticket-sales.ts';
import { requireMayEnter, requireUnderEntryCap } from './entry-guards.ts';
import { ENTRY_UNDO } from './entry-undo.ts';

const MAX_SEATS_NAMED = 10;

export const buyInManyCommands = {
  'buy-in-many': command({
    summary: 'Buy many players in at once, in the order given, each with a drawn seat. If one cannot enter, none does',
    role: 'cashier',
    is_sale: true,
    input: z.strictObject({ player_ids: DistinctIds.min(1).max(MAX_BATCH), ...SALE_FIELDS }),
    decide(tournament, { player_ids, ...terms }, context) {
      const names = namesFor(tournament, context);
      const { opened, draw } = drawForEntrants(tournament, player_ids.length, context);
      const events: Event[] = [...opened];
      let position = tournament.seating.queue.length;
      for (const [ahead, player_id] of player_ids.entries()) {
        if (names.idsOf(player_id).some((id) => id !== player_id && player_ids.includes(id)))
          return refuse('named_twice', { player: names.player(player_id) });
        const payment =
          requireMayEnter(tournament, player_id, names, ahead) ??
          requireUnderEntryCap(tournament, ahead) ??
          sell(tournament, { ...terms, kind: 'buy_in', player_id, opens_life: true, ahead }, context);
        if (payment instanceof Refusal) return payment;
        const to = draw.next(player_id);
        events.push(
          { type: 'field.entered', player_id },
          { type: 'ledger.paid', payment },
          to
            ? { type: 'seating.seated', player_id, to }
            : { type: 'seating.queued', player_id, returning: false, position: position++ },
        );
      }
      return events;
    },
    describe(action, names) {
      const payments = paymentsIn(action);
      const waiting = eventsOf(action, 'seating.queued').length;
      const seated = eventsOf(action, 'seating.seated');
      // An early bonus may have run out partway down the list, so the line leaves bonus chips out.
      return sentences(
        message('feed.bought_in_many', {
          players: namePlayers(payments, names),
          player_count: payments.length,
          ...saleParams(eventOf(action, 'ledger.paid').payment, names),
        }),
        ...describeTicketSales(payments, names),
        ...(seated.length > MAX_SEATS_NAMED
          ? [message('feed.seats_on_tables_tab')]
          : seated.map(({ player_id, to }) =>
              message('feed.called_to_seat', { player: names.player(player_id), seat: names.seat(to) }),
            )),
        waiting > 0 && message(names.isBeforeDraw(action) ? 'feed.in_the_draw' : 'feed.must_wait', { count: waiting }),
      );
    },
    undo: ENTRY_UNDO,
    reply: RECEIPTS_REPLY,
  }),
};
