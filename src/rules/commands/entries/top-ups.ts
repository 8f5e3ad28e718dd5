import { z } from 'zod';
import { MAX_BATCH } from '../../core/limits.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { allAccepted, invalid, Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { Chips, DistinctIds, Id } from '../../core/units.ts';
import { bustedPlayerIn } from '../../entries/field.ts';
import { reseatPlayers } from '../../seating/draw.ts';
import { eventOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { drawForEntrants } from '../../tournament/seating/added-tables.ts';
import { reportedBustOf } from '../../tournament/table-reports/desk-sales.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { recentCountOf } from '../../tournament/chips/counts.ts';
import type { Context } from '../../tournament/context.ts';
import { describeBounties } from '../bounties/bounty-awards.ts';
import { requireNotCashier } from '../cashier-guards.ts';
import { command } from '../command.ts';
import { describeExtras } from '../door/describe-door.ts';
import { DoorExtras, sellAtDoor } from '../door/door-payment.ts';
import { requireEntered, requireStillIn, requireNotOver } from '../guards.ts';
import { namePlayers, paymentsIn, RECEIPTS_REPLY, SALE_FIELDS, saleParams, sell } from '../money/sales.ts';
import { describeTicketSales } from '../tickets/describe-ticket-sales.ts';
import { describeBust } from './describe-bust.ts';
import { ENTRY_UNDO } from './entry-undo.ts';
import { Hitmen } from './hitman-guards.ts';
import { missedBustAndRebuy } from './missed-rebuy.ts';
import { reportedBustAndRebuy } from './reported-rebuy.ts';

/** Whether a stack is short enough is the TD's call, unless Felt has a recent count. */
function requireShortStack(
  tournament: Tournament,
  player_id: string,
  given: Chips | undefined,
  context: Context,
): Refusal | null {
  const names = namesFor(tournament, context);
  const stack = given ?? recentCountOf(tournament, player_id, readingAt(tournament, context)) ?? 0;
  const most = tournament.config.rebuy?.max_stack ?? Infinity;
  if (stack <= most) return null;
  return refuse('stack_too_big', { player: names.player(player_id), chips: stack, most });
}

const Missed = z.boolean().default(false).describe('It was sold earlier and never recorded. It brings nobody back in');

const AddOns = z
  .strictObject({
    player_id: Id.optional(),
    player_ids: DistinctIds.min(1).max(MAX_BATCH).optional(),
    missed: Missed,
    ...SALE_FIELDS,
  })
  .refine(({ player_id, player_ids }) => !player_id !== !player_ids, {
    path: ['player_id'],
    message: because('invalid.one_player_or_many'),
  });

function describeRebuy(action: Action, names: Names): Message {
  const { payment } = eventOf(action, 'ledger.paid');
  const sale = { player: names.player(payment.player_id), ...saleParams(payment, names) };
  const hitmen = findEvent(action, 'field.busted')?.bust.players[0]?.hitman_ids.map(names.player);
  if (hitmen && findEvent(action, 'table_reports.answered')) return describeBust(action, names);
  // A reported bust answers no report while others on its card wait, but its bounty is due all the same.
  if (hitmen)
    return sentences(
      message('feed.rebought_earlier', { ...sale, hitmen, hitman_count: hitmen.length }),
      ...describeBounties(action, names),
    );
  const seated = findEvent(action, 'seating.seated');
  if (seated) return message('feed.rebought_seated', { ...sale, seat: names.seat(seated.to) });
  return message(payment.opens_life ? 'feed.rebought_waiting' : 'feed.rebought', sale);
}

export const topUpCommands = {
  rebuy: command({
    summary:
      'Sell a rebuy, to a busted player or a short one. It continues the entry, in the same seat if that is free. A bust of theirs that a table has reported is recorded with it',
    role: 'cashier',
    is_sale: true,
    input: z.strictObject({
      player_id: Id,
      stack: Chips.optional().describe("A player's chips now, if still in"),
      missed: Missed,
      hitman_ids: Hitmen.optional().describe('For a missed rebuy whose bust was missed too: who made that bust'),
      before_action_id: Id.optional().describe('With those: the bust that it came before'),
      ...SALE_FIELDS,
      ...DoorExtras.shape,
    }),
    decide(tournament, { player_id, stack, missed, hitman_ids, before_action_id, ...terms }, context) {
      if (missed && terms.side_pots?.length) return invalid('side_pots', message('invalid.stakes_with_missed_rebuy'));
      if (hitman_ids ? !missed : before_action_id !== undefined)
        return invalid('hitman_ids', message('invalid.hitmen_need_missed_rebuy'));
      const names = namesFor(tournament, context);
      const busted = missed ? undefined : bustedPlayerIn(tournament.field.out.get(player_id), player_id);
      // A stack shows that the player still has chips, whatever has been reported.
      const reported =
        busted || missed || stack ? undefined : reportedBustOf(tournament, player_id, context.late?.at_ms);
      const sale =
        (hitman_ids ? requireNotCashier(context, 'bust') : null) ??
        requireEntered(tournament, player_id, names) ??
        (busted || missed || reported
          ? null
          : (requireNotOver(tournament) ?? requireShortStack(tournament, player_id, stack, context))) ??
        sellAtDoor(
          tournament,
          { ...terms, kind: 'rebuy', player_id, opens_life: (busted ?? hitman_ids ?? reported) !== undefined },
          context,
        );
      if (sale instanceof Refusal) return sale;
      const { payment, extras } = sale;
      const with_bust = hitman_ids
        ? missedBustAndRebuy(tournament, payment, { hitman_ids, before_action_id }, context)
        : reported && reportedBustAndRebuy(tournament, reported, payment, context);
      if (with_bust) return with_bust instanceof Refusal ? with_bust : [...with_bust, ...extras];
      const paid: Event[] = [{ type: 'ledger.paid', payment }, ...extras];
      if (!busted) return paid;
      const { opened, draw } = drawForEntrants(tournament, 1, context);
      return [{ type: 'field.revived', player_id }, ...paid, ...opened, ...reseatPlayers(draw, [busted])];
    },
    describe: (action, names) => sentences(describeRebuy(action, names), ...describeExtras(action, names)),
    undo: ENTRY_UNDO,
    reply: RECEIPTS_REPLY,
  }),

  'add-on': command({
    summary: 'Sell an add-on to one player, or to many at once. If one cannot have it, none does',
    role: 'cashier',
    is_sale: true,
    input: AddOns,
    decide(tournament, { player_id: only = '', player_ids = [only], missed, ...terms }, context) {
      const names = namesFor(tournament, context);
      const payments = allAccepted(
        player_ids.map(
          (player_id) =>
            (missed
              ? requireEntered(tournament, player_id, names)
              : (requireNotOver(tournament) ?? requireStillIn(tournament, player_id, names))) ??
            sell(tournament, { ...terms, kind: 'add_on', player_id, opens_life: false }, context),
        ),
      );
      return payments instanceof Refusal ? payments : payments.map((payment) => ({ type: 'ledger.paid', payment }));
    },
    describe(action, names) {
      const payments = paymentsIn(action);
      const sold = message('feed.added_on', {
        players: namePlayers(payments, names),
        player_count: payments.length,
        ...saleParams(eventOf(action, 'ledger.paid').payment, names),
      });
      return sentences(sold, ...describeTicketSales(payments, names));
    },
    undo: ENTRY_UNDO,
    reply: RECEIPTS_REPLY,
  }),
};
