import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { SETTLEMENT_METHODS } from '../../money/purchases.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, type Action, type Event } from '../../tournament/events.ts';
import { evolve } from '../../tournament/evolve.ts';
import { copyOf, type Tournament } from '../../tournament/tournament.ts';
import { isUndone, originalOf } from '../../tournament/undo-chain.ts';
import { requireNotCashier, requireOwnIfCashier } from '../cashier-guards.ts';
import { command, type Command, type Decision, type Undo, type UndoTerms } from '../command.ts';
import { RECEIPTS_REPLY } from '../money/sales.ts';
import { describeUndo } from './describe-undo.ts';

const Target = z.strictObject({
  action_id: Id.describe('It may be an undo, which is then taken back'),
  player_id: Id.optional().describe("Only this player's part of it"),
  payment_id: Id.optional().describe('Only this payment of it, such as the rebuy of a bust-and-rebuy'),
  method: z
    .enum(SETTLEMENT_METHODS)
    .optional()
    .describe('How any refund is handed back. With none given, as it was paid'),
});

const Undone = RECEIPTS_REPLY.schema.extend({ is_redo: z.boolean().describe('It put an action back') });

/** Sends the players whom an action seated from the queue back to its front, if they still sit where it put them. */
function requeue({ seating }: Tournament, action: Action): Event[] {
  return eventsOf(action, 'seating.called')
    .filter(({ player_id, to }) => isSame(seating.seats.get(player_id), to))
    .flatMap(({ player_id, returning }, position): Event[] => [
      { type: 'seating.left', player_id },
      { type: 'seating.queued', player_id, returning, position },
    ]);
}

/**
 * An action may have seated alternates as a consequence. If they are in the way of taking it back, this sends them back
 * to the queue and decides again.
 */
function decideWithRequeue(
  tournament: Tournament,
  action: Action,
  context: Context,
  decide: (tournament: Tournament) => Decision,
  isInTheWay: (decision: Decision) => boolean,
): Decision {
  const decision = decide(tournament);
  const requeued = isInTheWay(decision) ? requeue(tournament, action) : [];
  if (requeued.length === 0) return decision;
  const trial = copyOf(tournament);
  for (const event of requeued) evolve(trial, event, context);
  const second = decide(trial);
  return second instanceof Refusal ? decision : [...requeued, ...second];
}

function isRefused(decision: Decision): boolean {
  return decision instanceof Refusal;
}

function capsSeats(event: Event): boolean {
  return event.type === 'tournament.configured' && typeof event.to.max_seated === 'number';
}

function redo(tournament: Tournament, undo: Undo, target: Action, original: Action, context: Context): Decision {
  const decision = decideWithRequeue(
    tournament,
    target,
    context,
    (state) => (undo.redo ? undo.redo(state, target, context, original) : undo.decide(state, target, context, {})),
    (first) =>
      first instanceof Refusal ||
      first.some(capsSeats) ||
      (undo.redo !== undefined && first.some(({ type }) => type === 'seating.queued')),
  );
  if (decision instanceof Refusal) return decision;
  const restored = { action_id: original.action_id, is_redo: true, is_undone: false, by_action_id: context.action_id };
  return [
    { type: 'tournament.action_undone', action_id: target.action_id, in_part: false, original: restored },
    ...decision,
  ];
}

function voidAction(
  tournament: Tournament,
  undo: Undo,
  target: Action,
  original: Action,
  context: Context,
  terms: UndoTerms,
): Decision {
  // Once an action has been put back, the events to void are those of its redo, such as the clock as the redo set it.
  const last_redo = undo.count ? undefined : context.findAction(tournament.redone_by.get(original.action_id) ?? '');
  const subject = last_redo ?? target;
  const decision = decideWithRequeue(
    tournament,
    subject,
    context,
    (state) => undo.decide(state, subject, context, terms),
    isRefused,
  );
  if (decision instanceof Refusal) return decision;
  const leavesSomeOf = (action: Action): boolean =>
    undo.count !== undefined && undo.count(tournament, target, terms) < undo.count(tournament, action, {});
  const chain = target !== original && {
    original: {
      action_id: original.action_id,
      is_redo: false,
      is_undone: !leavesSomeOf(original),
      by_action_id: context.action_id,
    },
  };
  return [
    { type: 'tournament.action_undone', action_id: target.action_id, in_part: leavesSomeOf(target), ...chain },
    ...decision,
  ];
}

/** Undo is one command for all the others, itself included: each of them declares how it is undone and put back. */
export function undoCommand(
  commands: Record<string, Pick<Command, 'undo'> & Partial<Pick<Command, 'role'>>>,
): Command<typeof Target, typeof Undone> {
  const undoOf = (original: Action): Undo => present(commands[original.command]?.undo, 'its undo');
  const decide: Command<typeof Target>['decide'] = (tournament, { action_id, ...terms }, context) => {
    const target = context.findAction(action_id);
    if (!target) return notFound('action');
    const { original, is_voided } = originalOf(target, context);
    const declared = commands[original.command];
    if (!declared?.undo) return refuse('cannot_undo');
    if (declared.role === 'admin' && context.role !== 'admin') return refuse('admin_only.undo', {}, 'forbidden');
    const forbidden =
      (declared.role === 'cashier' ? null : requireNotCashier(context, 'undo')) ??
      requireOwnIfCashier(context, original) ??
      requireOwnIfCashier(context, target);
    if (forbidden) return forbidden;
    if (isUndone(tournament, target)) return refuse('already_undone');
    if ((is_voided || !declared.undo.count) && (terms.player_id ?? terms.payment_id)) return refuse('cannot_undo_part');
    return is_voided
      ? redo(tournament, declared.undo, target, original, context)
      : voidAction(tournament, declared.undo, target, original, context, terms);
  };
  return command({
    summary: 'Void an earlier action, or take back an undo. Places and prizes follow',
    role: 'cashier',
    input: Target,
    decide,
    describe: (action, names) => describeUndo(action, undoOf(originalOf(action, names).original), names),
    undo: {
      label(action, names, part) {
        const { original, is_voided } = originalOf(action, names);
        const label = undoOf(original).label(original, names, is_voided ? {} : part);
        return is_voided ? message('undo_label.undo', { label }) : label;
      },
      decide: (tournament, { action_id }, context, terms) => decide(tournament, { action_id, ...terms }, context),
    },
    reply: {
      schema: Undone,
      of: (action) => ({
        ...RECEIPTS_REPLY.of(action),
        is_redo: eventOf(action, 'tournament.action_undone').original?.is_redo ?? false,
      }),
    },
  });
}
