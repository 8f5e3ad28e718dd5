import type { Stamp } from '../seating/seating-times.ts';
import { ofKind } from '../table-reports/reports.ts';
import type { Event } from './events.ts';
import type { Tournament } from './tournament.ts';

/** Notes when the seats and the buttons changed. The event has been applied already. */
export function noteSeatingTimes({ seating, seating_times: times }: Tournament, event: Event, now: Stamp): void {
  if (event.type === 'tournament.action_undone') times.undo_seq = now.seq;
  else if (event.type === 'hands.set' && event.from.last_hand_id !== event.to.last_hand_id)
    times.hand_end_seq = now.seq;
  else if (event.type === 'seating.button_set' && now.seq === times.undo_seq) times.buttons_set.delete(event.table_id);
  else if (event.type === 'seating.button_set') times.buttons_set.set(event.table_id, now);
  else if (event.type === 'seating.seated' || event.type === 'seating.called')
    times.field_changes.set(event.to.table_id, now.seq);
  else if (event.type === 'seating.left') {
    const from = seating.left_from.get(event.player_id);
    if (from && 'table_id' in from) times.field_changes.set(from.table_id, now.seq);
    times.last_moves.delete(event.player_id);
  } else if (event.type === 'table_reports.answered' && event.outcome === 'accepted' && now.seq !== times.undo_seq) {
    // A reported button is as old as its report, however long the card has waited.
    const report = event.is_changed ? undefined : ofKind(event.reports, 'button').at(-1);
    if (report) times.buttons_set.set(report.table_id, { seq: report.seq, at_ms: report.at_ms });
  } else if (event.type === 'seating.moved') {
    times.last_move_at_ms = now.at_ms;
    for (const move of event.moves) {
      times.last_moves.delete(move.player_id);
      times.last_moves.set(move.player_id, { ...move, at_ms: now.at_ms });
    }
  }
}
