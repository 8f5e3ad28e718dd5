import { z } from 'zod';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { Chips, Id, oneForEachPlayer } from '../../core/units.ts';
import { bustsOnHand, bustedPlayerIn, findBust, type Bust, type BustedPlayer } from '../../entries/field.ts';
import { NORMAL_PLAY, setHands } from '../../hand-for-hand/hands.ts';
import type { Payment } from '../../money/ledger.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, findEvent, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { whenReported } from '../../tournament/table-reports/binding.ts';
import { requireNoEarlierReport } from '../report-guards.ts';
import { slotWhenReported, type ReportedWhen } from '../../tournament/table-reports/when-reported.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { announceBounties } from '../bounties/bounty-awards.ts';
import { command, type Decision } from '../command.ts';
import { findSeatOf, requireRunning } from '../guards.ts';
import { receiptNumbersOf, RECEIPTS_REPLY, SALE_FIELDS, sell } from '../money/sales.ts';
import { clearOfHands, requireMayPass, positionBefore, positionOnHand, positionWhenTapped } from './bust-order.ts';
import { describeBust } from './describe-bust.ts';
import { ENTRY_UNDO } from './entry-undo.ts';
import { bustAt, rebuyAfter, recordBust, requireSomeoneLeft } from './exits.ts';
import {
  Hitmen,
  requireHitmenPresent,
  requireHitmanNamed,
  requireValidHitmen,
  type BustFacts,
} from './hitman-guards.ts';

const MAX_OUT_ON_ONE_HAND = 100;

/**
 * These refusals show that a bust came later than its report: a hitman was not in then, the player has made a knockout
 * since, or it would pass their own bust or a deal, or lie outside the hand whose stacks are given.
 */
const TOO_EARLY = ['not_yet_in', 'already_out', 'hitman_first', 'own_bust', 'deal_stands', 'not_on_hand'];

const BustedPlayerInput = z.strictObject({
  player_id: Id,
  hitman_ids: Hitmen.default([]),
  stack: Chips.optional().describe('At the start of the hand. It ranks players who go out at one table'),
  rebuy: z.boolean().default(false).describe('They rebuy at once, and keep their seat'),
});

const BustInput = z.strictObject({
  players: oneForEachPlayer(BustedPlayerInput, MAX_OUT_ON_ONE_HAND),
  before_action_id: Id.optional().describe('For a bust that was missed: the bust that it came before'),
  same_hand_as: Id.optional().describe('For a player who was left off a hand: a bust on that hand'),
  on_last_hand: z.boolean().default(false).describe('In hand-for-hand play: it was on the hand that just ended'),
  earlier_stacks: z
    .array(z.strictObject({ player_id: Id, stack: Chips }))
    .max(MAX_OUT_ON_ONE_HAND)
    .default([])
    .describe('The starting stacks of those already out on this hand'),
  ...SALE_FIELDS,
});
type SaleTerms = Pick<z.infer<typeof BustInput>, keyof typeof SALE_FIELDS>;
/** A rebuy is sold on the input's terms, unless the desk has made its payment already. */
type BustInput = Omit<z.infer<typeof BustInput>, keyof SaleTerms> & (SaleTerms | { payment: Payment });

interface Slot {
  position: number;
  hand_id: string | null;
  /** Only a reported bust has a time that is known, and earlier than now. */
  time?: Pick<Bust, 'order' | 'tapped_at_ms' | 'elapsed_ms' | 'round_number'>;
}

/** Finds where a bust goes in the order of finishing, and which hand of hand-for-hand play it counts in. */
function slotFor(tournament: Tournament, input: BustInput, context: Context, reported?: ReportedWhen): Slot | Refusal {
  const { current, last_hand_id } = tournament.hands;
  const { busts } = tournament.field;
  if (input.same_hand_as !== undefined) return positionOnHand(tournament, input.same_hand_as);
  if (reported && !input.on_last_hand && input.before_action_id === undefined) {
    const { order, ...slot } = slotWhenReported(tournament, reported);
    const { at_ms, elapsed_ms, round_number } = reported;
    return { ...slot, time: { order, tapped_at_ms: at_ms, elapsed_ms, round_number } };
  }
  if (!input.on_last_hand) {
    const position =
      input.before_action_id === undefined
        ? positionWhenTapped(tournament, context)
        : positionBefore(tournament, input.before_action_id);
    if (position instanceof Refusal) return position;
    const hand_id = position === busts.length ? (current?.hand_id ?? null) : null;
    return { position: clearOfHands(busts, position, null), hand_id };
  }
  if (last_hand_id === null) return refuse('no_last_hand');
  const later = busts.findIndex(({ hand_id }) => hand_id === current?.hand_id);
  const position =
    busts.findLastIndex(({ hand_id }) => hand_id === last_hand_id) + 1 || (later < 0 ? busts.length : later);
  return { position, hand_id: last_hand_id };
}

function bustedPlayersOf(
  tournament: Tournament,
  { players, on_last_hand }: BustInput,
  facts: BustFacts & { hand_id: string | null },
  names: Names,
  reported?: ReportedWhen,
): BustedPlayer[] | Refusal {
  // Outside hand-for-hand play a hand is dealt at one table, though its players may have been moved since.
  const [first_out] = findBust(tournament.field, facts.hand_id ?? '')?.players ?? [];
  return allAccepted(
    players.map(({ player_id, hitman_ids, stack = null }) => {
      const seat = findSeatOf(tournament, player_id, names);
      if (seat instanceof Refusal) return seat;
      const earlier_seat = on_last_hand ? tournament.last_hand_seats.get(player_id) : first_out?.seat;
      const table_id = earlier_seat?.table_id ?? reported?.table_ids.get(player_id) ?? seat.table_id;
      const dealt = table_id === seat.table_id ? {} : { dealt_at_table_id: table_id };
      return (
        requireHitmanNamed(hitman_ids, facts) ??
        requireValidHitmen(tournament, hitman_ids, facts, names) ?? { player_id, hitman_ids, stack, seat, ...dealt }
      );
    }),
  );
}

/**
 * Records the stacks of those who are already out on this hand. A stack matters only once a second player goes out at
 * that table, so the first player's is given with the second bust.
 */
function nameStacks({ field }: Tournament, input: BustInput, hand_id: string | null, names: Names): Event[] | Refusal {
  const busts = bustsOnHand(field, hand_id);
  return allAccepted(
    input.earlier_stacks.map(({ player_id, stack }): Event | Refusal => {
      const bust = busts.findLast((one) => bustedPlayerIn(one, player_id));
      if (bust) return { type: 'field.stack_named', action_id: bust.action_id, player_id, stack };
      return refuse('not_on_hand', { player: names.player(player_id) });
    }),
  );
}

/** Decides a bust. One that was `reported` counts as of then, unless the input names another place for it. */
export function decideBust(
  tournament: Tournament,
  input: BustInput,
  context: Context,
  reported?: ReportedWhen,
): Decision {
  const { busts } = tournament.field;
  const names = namesFor(tournament, context);
  const slot = requireRunning(tournament) ?? slotFor(tournament, input, context, reported);
  if (slot instanceof Refusal) return slot;
  const { position, hand_id, time } = slot;
  const when = { ...bustAt(tournament, position, { exit: 'bust', hand_id, players: [] }, context), ...time };
  const player_ids = input.players.map(({ player_id }) => player_id);
  const players = bustedPlayersOf(tournament, input, { ...when, position, player_ids }, names, reported);
  if (players instanceof Refusal) return players;
  const bust = { ...when, players };
  // Those who rebuy at once are never out, so their later knockouts stand.
  const gone = { ...bust, players: players.filter((_, index) => !input.players[index]?.rebuy) };
  const refusal =
    requireSomeoneLeft(tournament, players.length) ??
    requireNoEarlierReport(tournament, input.players, bust, names) ??
    requireMayPass(tournament, bust, busts.slice(position), names) ??
    (position < busts.length ? requireHitmenPresent(tournament, busts.toSpliced(position, 0, gone), names) : null);
  if (refusal) return refusal;

  const departures = allAccepted(
    input.players.map(({ player_id, rebuy }): Event[] | Refusal => {
      if (!rebuy) return [{ type: 'seating.left', player_id }];
      const payment =
        'payment' in input
          ? input.payment
          : sell(tournament, { ...input, kind: 'rebuy', player_id, opens_life: true }, context);
      return payment instanceof Refusal
        ? payment
        : [{ type: 'field.revived', player_id }, rebuyAfter(tournament, bust, position, payment)];
    }),
  );
  if (departures instanceof Refusal) return departures;
  const stacks = nameStacks(tournament, input, hand_id, names);
  if (stacks instanceof Refusal) return stacks;
  const { hands } = tournament;
  const is_past_last_hand =
    !hands.current &&
    hands.last_hand_id !== null &&
    hand_id !== hands.last_hand_id &&
    (!time || position === busts.length);
  return [
    ...stacks,
    recordBust(tournament, bust, position),
    ...announceBounties(tournament, bust, position, eventsOf({ events: departures.flat() }, 'ledger.paid')),
    ...departures.flat(),
    ...(is_past_last_hand ? [setHands(hands, NORMAL_PLAY)] : []),
  ];
}

export const bustCommands = {
  bust: command({
    summary: 'Record who went out, and any rebuy with it. Several players mean one hand',
    role: 'floor',
    input: BustInput,
    decide(tournament, input, context) {
      const player_ids = input.players.map(({ player_id }) => player_id);
      const reported = whenReported(tournament, player_ids, context.late?.at_ms ?? context.at_ms);
      // A bust that is entered by hand keeps the place of its report, unless it can't have happened that early.
      const decision = decideBust(tournament, input, context, reported ?? undefined);
      const is_too_early = reported && decision instanceof Refusal && TOO_EARLY.includes(decision.code);
      return is_too_early ? decideBust(tournament, input, context) : decision;
    },
    describe: describeBust,
    undo: ENTRY_UNDO,
    reply: {
      schema: RECEIPTS_REPLY.schema.extend({
        bounties: z.array(z.object({ player_id: z.string(), cash: z.int(), onto_head: z.int(), to_pay: z.int() })),
        draws: z
          .array(z.object({ owner_id: z.string(), player_ids: z.array(z.string()) }))
          .describe('The mystery envelopes that it has earned'),
        side_pots: z.array(z.object({ player_id: z.string(), amount: z.int() })).describe('What it has decided'),
        ends_tournament: z.boolean(),
      }),
      of: (action) => ({
        bounties: findEvent(action, 'bounties.announced')?.awards ?? [],
        draws: findEvent(action, 'mystery.draws_announced')?.draws ?? [],
        side_pots: eventsOf(action, 'side_pots.decided').flatMap(({ to }) => to?.won ?? []),
        ends_tournament: findEvent(action, 'tournament.closed') !== undefined,
        receipt_numbers: receiptNumbersOf(action),
      }),
    },
  }),
};
