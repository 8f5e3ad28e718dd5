import { z } from 'zod';
import type { AnnouncedAward } from '../../bounties/awards.ts';
import { isSame } from '../../core/equality.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { pick } from '../../core/random.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id, Money } from '../../core/units.ts';
import { isStillIn } from '../../entries/field.ts';
import type { EarnedDraw } from '../../mystery/envelopes.ts';
import { envelopesByOwner } from '../../mystery/owners.ts';
import { nextRevealAt } from '../../mystery/reveal-times.ts';
import { shareEnvelope } from '../../mystery/winnings.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { waitingDraws } from '../../tournament/mystery/draws.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { describeBounties } from '../bounties/bounty-awards.ts';
import { command, type Undo } from '../command.ts';
import { requireEntered, requireNotCancelled } from '../guards.ts';
import { requireBegun, requireMystery } from './mystery-guards.ts';

const WhichDraw = z.strictObject({
  player_id: Id.describe('Any of those who earned the draw'),
  owner_id: Id.optional().describe(
    "The player who was knocked out, or the winner for their own. With none given, the player's oldest draw",
  ),
});
type WhichDraw = z.infer<typeof WhichDraw>;

const OPENING_REPLY = {
  schema: z.object({
    amount: z.int(),
    bounties: z
      .array(z.object({ player_id: z.string(), cash: z.int(), onto_head: z.int(), to_pay: z.int() }))
      .describe('What to pay now to those who are still playing'),
  }),
  of: (action: Action): { amount: Money; bounties: AnnouncedAward[] } => ({
    amount: eventOf(action, 'mystery.opened').envelope.amount,
    bounties: findEvent(action, 'bounties.announced')?.awards ?? [],
  }),
};

function findDraw(tournament: Tournament, { player_id, owner_id }: WhichDraw, names: Names): EarnedDraw | Refusal {
  const refusal =
    requireNotCancelled(tournament) ?? requireEntered(tournament, player_id, names) ?? requireBegun(tournament);
  if (refusal) return refusal;
  const opened = owner_id === undefined ? undefined : envelopesByOwner(tournament).get(owner_id);
  if (opened) return refuse('already_opened', { amount: names.money(opened.amount) });
  return (
    waitingDraws(tournament).find(
      (draw) => draw.player_ids.includes(player_id) && draw.owner_id === (owner_id ?? draw.owner_id),
    ) ?? refuse('no_draw', { player: names.player(player_id) })
  );
}

/** Anyone who has finished is told of the change to all their winnings instead, as after any correction. */
function announcePayments(tournament: Tournament, { player_ids }: EarnedDraw, amount: Money): Event[] {
  const { field, config, results } = tournament;
  if (results) return [];
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  const awards = shareEnvelope(amount, player_ids, config.bounty)
    .filter(({ player_id }) => isStillIn(field, player_id))
    .map((award) => {
      const owed_back = Math.max(0, -(amounts_due.get(award.player_id)?.bounty ?? 0));
      return { ...award, to_pay: Math.max(0, award.cash - owed_back) };
    });
  return awards.length > 0 ? [{ type: 'bounties.announced', awards }] : [];
}

function open(tournament: Tournament, draw: EarnedDraw, amount: Money, { at_ms }: Context): Event[] {
  const earlier_ms = Array.from(tournament.mystery.opened.values(), ({ reveal_at_ms }) => reveal_at_ms);
  const envelope = {
    owner_id: draw.owner_id,
    amount,
    drawn_by_ids: draw.player_ids,
    reveal_at_ms: nextRevealAt(earlier_ms, at_ms),
  };
  return [{ type: 'mystery.opened', envelope }, ...announcePayments(tournament, draw, amount)];
}

function describeOpening(action: Action, names: Names): Message {
  const { drawn_by_ids, amount } = eventOf(action, 'mystery.opened').envelope;
  // One player who is to be paid all that they drew needs no second sentence, which would crowd the toast.
  const is_plain = findEvent(action, 'bounties.announced')?.awards[0]?.to_pay === amount;
  return sentences(
    message('feed.envelope_opened', { players: drawn_by_ids.map(names.player), amount: names.money(amount) }),
    ...(is_plain ? [] : describeBounties(action, names)),
  );
}

/** The paper says what was drawn, so taking back a wrong tap buys no second draw. */
const PAPER_UNDO: Undo = {
  label(action, names) {
    const { drawn_by_ids, amount } = eventOf(action, 'mystery.opened').envelope;
    return message('undo_label.envelope', { players: drawn_by_ids.map(names.player), amount: names.money(amount) });
  },
  decide(tournament, action) {
    const { envelope } = eventOf(action, 'mystery.opened');
    if (!isSame(tournament.mystery.opened.get(envelope.owner_id), envelope)) return refuse('changed_since.envelopes');
    return requireNotCancelled(tournament) ?? [{ type: 'mystery.opening_voided', envelope }];
  },
  redo(tournament, undo) {
    const { envelope } = eventOf(undo, 'mystery.opening_voided');
    const { opened, agreed, sealed } = tournament.mystery;
    if (opened.has(envelope.owner_id) || !agreed?.includes(envelope.amount)) return refuse('changed_since.envelopes');
    // The undo may have set off a refit, which this takes back first.
    const refill: Event[] = isSame(agreed, sealed) ? [] : [{ type: 'mystery.filled', amounts: agreed }];
    return (
      requireNotCancelled(tournament) ?? requireMystery(tournament) ?? [...refill, { type: 'mystery.opened', envelope }]
    );
  },
};

export const openEnvelopeCommands = {
  'open-envelope': command({
    summary:
      'Draw a mystery envelope that a player has earned. It stays opened: correct its bust or its hitmen instead',
    role: 'floor',
    is_for_final_day: true,
    input: WhichDraw,
    decide(tournament, input, context) {
      const draw = findDraw(tournament, input, namesFor(tournament, context));
      if (draw instanceof Refusal) return draw;
      if (tournament.config.bounty?.uses_paper) return refuse('paper_envelopes');
      if (draw.is_on_paper) return refuse('paper_envelopes.undone');
      return open(tournament, draw, pick(tournament.mystery.sealed, context.random), context);
    },
    describe: describeOpening,
    undo: null,
    reply: OPENING_REPLY,
  }),

  'record-envelope': command({
    summary: 'Record the amount in a paper envelope that a player has drawn',
    role: 'floor',
    is_for_final_day: true,
    input: WhichDraw.extend({ amount: Money }),
    decide(tournament, { amount, ...which }, context) {
      const names = namesFor(tournament, context);
      const draw = findDraw(tournament, which, names);
      if (draw instanceof Refusal) return draw;
      if (!tournament.config.bounty?.uses_paper && !draw.is_on_paper) return refuse('no_paper_envelopes');
      if (!tournament.mystery.sealed.includes(amount))
        return refuse('no_such_envelope', { amount: names.money(amount) });
      return open(tournament, draw, amount, context);
    },
    describe: describeOpening,
    undo: PAPER_UNDO,
    reply: OPENING_REPLY,
  }),
};
