import { z } from 'zod';
import { MAX_BATCH } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { DistinctIds, Id } from '../../core/units.ts';
import { PAYMENT_TERMS, SETTLEMENT_METHODS, type PaymentTerms } from '../../money/purchases.ts';
import type { SidePot } from '../../side-pots/side-pot-plans.ts';
import { potStateOf } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { eventOf, eventsOf, type EventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { requirePotOpen } from '../../tournament/side-pots/joining.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { requireEntered, requireNotCancelled, requireStillIn } from '../guards.ts';
import { namePlayers, RECEIPTS_REPLY } from '../money/sales.ts';
import { describeRefunds } from '../undo/describe-undo.ts';
import { findPot, POT_NAME } from './find-pot.ts';
import { JOIN_UNDO, LEAVE_UNDO, leaveEvents } from './stake-undo.ts';

type Joined = EventOf<'side_pots.joined'>;

const OVERRIDE = z.boolean().default(false).describe('An admin corrects a pot that has closed, or a player who is out');

const Joining = z
  .strictObject({
    ...POT_NAME,
    player_id: Id.optional(),
    player_ids: DistinctIds.min(1).max(MAX_BATCH).optional().describe('Several players, in place of `player_id`'),
    method: z.enum(PAYMENT_TERMS).default('cash'),
    override: OVERRIDE,
  })
  .refine(({ player_id, player_ids }) => (player_id === undefined) !== (player_ids === undefined), {
    path: ['player_id'],
    message: because('invalid.one_player_or_several'),
  });

function requireOpenNow(tournament: Tournament, pot: SidePot, context: Context): Refusal | null {
  return requirePotOpen(tournament, pot, windowsAt(tournament, readingAt(tournament, context)).buy_in === 'open');
}

/** Joining or leaving is fair only while the pot is open and the player is in. After that, it is an admin's correction. */
function requireFair(
  tournament: Tournament,
  pot: SidePot,
  { player_id, override }: { player_id: string; override: boolean },
  context: Context,
): Refusal | null {
  const names = namesFor(tournament, context);
  const impossible = requireNotCancelled(tournament) ?? requireEntered(tournament, player_id, names);
  if (impossible) return impossible;
  const unfair = requireStillIn(tournament, player_id, names) ?? requireOpenNow(tournament, pot, context);
  if (!unfair || !override) return unfair;
  return context.role === 'admin' ? null : refuse('admin_only.side_pot', { name: pot.name }, 'forbidden');
}

function takeStake(
  tournament: Tournament,
  { id: pot_id, name, kind, price }: SidePot,
  { player_id, method }: { player_id: string; method: PaymentTerms },
  context: Context,
): Joined | Refusal {
  if (potStateOf(tournament.side_pots, pot_id).stakes.has(player_id))
    return refuse('already_in_side_pot', { player: namesFor(tournament, context).player(player_id), name });
  const payment = { payment_id: context.newId(), action_id: context.action_id, player_id, pot_id, kind, price, method };
  return { type: 'side_pots.joined', pot_id, name, payment };
}

/**
 * Gives the events for a player who joins these pots as they buy in, or back in. The sale's own undo and redo need do
 * nothing about them, since stakes follow the sale that they were paid with.
 */
export function joinWithSale(
  tournament: Tournament,
  sale: { side_pots: readonly string[]; player_id: string; method: PaymentTerms },
  context: Context,
): Joined[] | Refusal {
  const pots = allAccepted(sale.side_pots.map((name) => findPot(tournament, name)));
  if (pots instanceof Refusal) return pots;
  const distinct = [...new Map(pots.map((pot) => [pot.id, pot])).values()];
  return allAccepted(
    distinct.map((pot) => requireOpenNow(tournament, pot, context) ?? takeStake(tournament, pot, sale, context)),
  );
}

export const stakeCommands = {
  'side-pot/join': command({
    summary: 'Take the stake of one player, or of several, for a side pot',
    role: 'cashier',
    is_sale: true,
    input: Joining,
    decide(tournament, { name, method, override, ...who }, context) {
      const pot = findPot(tournament, name);
      if (pot instanceof Refusal) return pot;
      return allAccepted(
        [who.player_id ?? who.player_ids ?? []]
          .flat()
          .map(
            (player_id) =>
              requireFair(tournament, pot, { player_id, override }, context) ??
              takeStake(tournament, pot, { player_id, method }, context),
          ),
      );
    },
    describe(action, names) {
      const { name, payment } = eventOf(action, 'side_pots.joined');
      const stakes = eventsOf(action, 'side_pots.joined').map((event) => event.payment);
      return message('feed.side_pot_joined', {
        players: namePlayers(stakes, names),
        count: stakes.length,
        name,
        price: names.money(payment.price),
        method: payment.method,
      });
    },
    undo: JOIN_UNDO,
    reply: RECEIPTS_REPLY,
  }),

  'side-pot/leave': command({
    summary: 'Take a player out of a side pot, and refund their stake',
    role: 'cashier',
    input: z.strictObject({
      ...POT_NAME,
      player_id: Id,
      method: z.enum(SETTLEMENT_METHODS).optional().describe('With none given, it goes back as it was paid'),
      override: OVERRIDE,
    }),
    decide(tournament, { name, method, ...who }, context) {
      const pot = findPot(tournament, name);
      if (pot instanceof Refusal) return pot;
      const refusal = requireFair(tournament, pot, who, context);
      if (refusal) return refusal;
      const stake = potStateOf(tournament.side_pots, pot.id).stakes.get(who.player_id);
      if (stake) return leaveEvents(tournament, pot.name, [stake], method, context);
      return refuse('not_in_side_pot', { player: namesFor(tournament, context).player(who.player_id), name: pot.name });
    },
    describe(action, names) {
      const { name, payment } = eventOf(action, 'side_pots.left');
      const left = message('feed.side_pot_left', { player: names.player(payment.player_id), name });
      return sentences(left, ...describeRefunds(action, names));
    },
    undo: LEAVE_UNDO,
    reply: RECEIPTS_REPLY,
  }),
};
