// These consequences keep the waiting reports in step with what the staff do, whichever command they use.
import { tableOf } from '../../seating/seating.ts';
import { answerReports, ofKind, type Report } from '../../table-reports/reports.ts';
import type { Context } from '../context.ts';
import { eventsOf, findEvent, type Event } from '../events.ts';
import { bustCountOf, hasLifeEnded } from '../table-reports/lives.ts';
import type { Tournament } from '../tournament.ts';

/** Undoing an action makes the reports that it answered wait again, and a redo answers them as before. */
export function followUndoOfAnswers(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const { waiting, answered } = tournament.table_reports;
  const undo = findEvent({ events: decided }, 'tournament.action_undone');
  if (!undo || waiting.size + answered.size === 0) return [];
  const original_id = undo.original?.action_id ?? undo.action_id;
  const answersIn = (action_id = ''): ReturnType<typeof eventsOf<'table_reports.answered'>> =>
    eventsOf(context.findAction(action_id) ?? { events: [] }, 'table_reports.answered');
  if (undo.original?.is_redo)
    return answersIn(original_id).flatMap((event) => {
      const reports = event.reports.filter(({ id }) => waiting.has(id));
      return reports.length > 0 ? { ...event, reports } : [];
    });
  if (!tournament.undone_action_ids.has(original_id)) return [];
  const report_ids = [...answersIn(original_id), ...answersIn(tournament.redone_by.get(original_id))]
    .flatMap(({ reports }) => reports.map(({ id }) => id))
    .filter((id) => answered.get(id)?.action_id === original_id);
  return report_ids.length > 0 ? [{ type: 'table_reports.reopened', report_ids: [...new Set(report_ids)] }] : [];
}

/** A table reports its button so that a mover can be chosen, so recording the move accepts the button too. */
export function acceptButtonsWithMove(
  { seating, table_reports }: Tournament,
  { action_id }: Context,
  events: readonly Event[],
): Event[] {
  const moved = findEvent({ events }, 'seating.moved');
  if (!moved || findEvent({ events }, 'seating.drawn') || findEvent({ events }, 'tournament.action_undone')) return [];
  const table_ids = new Set(moved.moves.flatMap(({ from, to }) => [from.table_id, to.table_id]));
  return ofKind(table_reports.waiting.values(), 'button').flatMap((report): Event[] => {
    const { id, button, seats, state } = tableOf(seating, report.table_id);
    if (!table_ids.has(id) || state !== 'open' || report.seat > seats) return [];
    return [
      { type: 'seating.button_set', table_id: id, from: button, to: report.seat },
      ...answerReports([report], { outcome: 'accepted', action_id }),
    ];
  });
}

/** Says whether what a report asks for stands already, or is done by these events. */
export function isDone(tournament: Tournament, report: Report, events: readonly Event[] = []): boolean {
  const { table_id } = report;
  switch (report.kind) {
    case 'bust':
      return report.players.every((one) => hasLifeEnded(tournament, one));
    case 'rebuy':
      return eventsOf({ events }, 'ledger.paid').some(
        ({ payment: { player_id, kind, opens_life } }) =>
          player_id === report.player.player_id &&
          (kind === 'rebuy' || kind === 're_entry') &&
          bustCountOf(tournament, player_id) - Number(opens_life) >= report.player.life,
      );
    case 'button':
      return (
        eventsOf({ events }, 'seating.button_set').some((event) => event.table_id === table_id) ||
        eventsOf({ events }, 'seating.table_set').some((event) => event.table_id === table_id && event.to !== 'open')
      );
    case 'hand': {
      const { current } = tournament.hands;
      return !current || current.hand_id !== report.hand?.hand_id || current.finished_table_ids.includes(table_id);
    }
    case 'counts': {
      const counted = eventsOf({ events }, 'stacks.counted').flatMap(({ counts }) => counts);
      return report.counts.every(({ player_id }) =>
        counted.some((one) => one.player_id === player_id && one.to !== null),
      );
    }
    case 'floor':
      return false;
  }
}

/** Answers the reports that ask for something which has now been done, as by hand. */
export function settleDoneReports(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const undo = findEvent({ events: decided }, 'tournament.action_undone');
  // An undo puts back an older count or button, which answers no newer report.
  const events = undo ? [] : decided;
  const done = [...tournament.table_reports.waiting.values()].filter((report) => isDone(tournament, report, events));
  const action_id = undo?.original?.is_redo ? undo.original.action_id : context.action_id;
  return answerReports(done, { outcome: 'recorded', action_id });
}
