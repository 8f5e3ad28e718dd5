// A consequence makes the reports wait again, so these only take back what answering them did to the play.
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { setHands } from '../../hand-for-hand/hands.ts';
import { provenIfAny, type ReportKind } from '../../table-reports/reports.ts';
import { isDone } from '../../tournament/consequences/table-reports.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { originalOf } from '../../tournament/undo-chain.ts';
import { chipCommands } from '../chips/chips.ts';
import type { Undo } from '../command.ts';
import { ENTRY_UNDO } from '../entries/entry-undo.ts';
import { hasPlayGoneOn, restoreTimeBefore } from '../hand-for-hand/hand-end.ts';
import { handForHandCommands } from '../hand-for-hand/hand-for-hand.ts';
import { seatCommands } from '../seating/seats.ts';
import { kindAnsweredIn, nameAnsweredIn } from './describe.ts';

/** If answering a bust ended its hand, this goes back to that hand, unless play has gone on since. */
function returnToHand(tournament: Tournament, action: Action, context: Context): Event[] {
  const changes = eventsOf(action, 'hands.set');
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first?.from.current || !last || !isSame(tournament.hands, last.to)) return [];
  const back = setHands(tournament.hands, first.from);
  // The clock comes back by itself when a tournament reopens.
  if (!findEvent(action, 'clock.set') || findEvent(action, 'tournament.closed')) return [back];
  return hasPlayGoneOn(tournament, action, last, context)
    ? []
    : [back, ...restoreTimeBefore(tournament, action, context)];
}

/** If nothing has happened since the undo went back to a hand, the next hand and the clock carry on from where it found them. */
function finishHandAgain(tournament: Tournament, undo: Action, context: Context): Event[] {
  const { hands, seq } = tournament;
  const taken_back = findEvent(undo, 'hands.set');
  if (!taken_back || seq !== undo.seq) return [];
  const forward = setHands(hands, taken_back.from);
  return findEvent(undo, 'tournament.reopened')
    ? [forward]
    : [forward, ...restoreTimeBefore(tournament, undo, context)];
}

/** Refuses a redo if a report has been given another answer since the undo. */
function requireNotAnsweredSince({ table_reports }: Tournament, original: Action): Refusal | null {
  const kind = kindAnsweredIn(original);
  const answer = provenIfAny(eventOf(original, 'table_reports.answered').reports)
    .flatMap((report) => (report.kind === kind && table_reports.answered.get(report.id)) || [])
    .find(({ action_id }) => action_id !== original.action_id);
  return answer ? refuse('report_answered', { outcome: answer.outcome }) : null;
}

const CALL_UNDO: Undo = {
  label: (action, names) => message('undo_label.floor_answer', { sources: nameAnsweredIn(action, names).sources }),
  decide: () => [],
};

const UNDO_BY_KIND: Record<ReportKind, Undo | null> = {
  bust: ENTRY_UNDO,
  rebuy: ENTRY_UNDO,
  button: seatCommands['set-button'].undo,
  hand: handForHandCommands['hand-for-hand/table'].undo,
  counts: chipCommands['count-chips'].undo,
  floor: CALL_UNDO,
};

function undoOf(original: Action): Undo {
  return present(UNDO_BY_KIND[kindAnsweredIn(original)], 'its undo');
}

export const ACCEPTANCE_UNDO: Undo = {
  label: (action, names, part) => undoOf(action).label(action, names, part),

  decide(tournament, action, context, terms) {
    const { original } = originalOf(action, context);
    const undo = undoOf(original);
    // Once an action has been put back, the hand and the clock are as its redo set them.
    const latest = context.findAction(tournament.redone_by.get(original.action_id) ?? '') ?? action;
    if (!undo.count)
      return (terms.player_id ?? terms.payment_id)
        ? refuse('cannot_undo_part')
        : undo.decide(tournament, latest, context, terms);
    const decision = undo.decide(tournament, action, context, terms);
    const leaves_some = undo.count(tournament, action, terms) < undo.count(tournament, original, {});
    return decision instanceof Refusal || leaves_some
      ? decision
      : [...decision, ...returnToHand(tournament, latest, context)];
  },

  redo(tournament, undone_by, context, original) {
    const undo = undoOf(original);
    const decision =
      requireNotAnsweredSince(tournament, original) ??
      (undo.redo
        ? undo.redo(tournament, undone_by, context, original)
        : undo.decide(tournament, undone_by, context, {}));
    if (decision instanceof Refusal || kindAnsweredIn(original) !== 'bust') return decision;
    return [...decision, ...finishHandAgain(tournament, undone_by, context)];
  },

  count: (tournament, action, part) => ENTRY_UNDO.count?.(tournament, action, part) ?? 0,
};

export const DISMISSAL_UNDO: Undo = {
  label: (action, names) => message('undo_label.report_dismissed', nameAnsweredIn(action, names)),
  decide(tournament, action, context) {
    const { original } = originalOf(action, context);
    const reports = eventOf(original, 'table_reports.answered').reports.filter(
      ({ id }) => tournament.table_reports.answered.get(id)?.action_id === original.action_id,
    );
    const to_hand = returnToHand(tournament, action, context);
    if (to_hand.length === 0 && reports.some((report) => isDone(tournament, report)))
      return refuse('report_answered', { outcome: 'recorded' });
    // The reports wait again as part of the decision, since a satellite that the dismissal closed then reopens.
    return [{ type: 'table_reports.reopened', report_ids: reports.map(({ id }) => id) }, ...to_hand];
  },
  redo: (tournament, undo, context, original) =>
    requireNotAnsweredSince(tournament, original) ?? finishHandAgain(tournament, undo, context),
};
