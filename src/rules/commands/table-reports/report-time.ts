// A report may have waited on its device, or come from a page that was out of date. It counts as of when it was tapped.
import { MINUTE_MS } from '../../core/durations.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { roundNumber } from '../../structure/structure.ts';
import { reportsFrom, type ReportSource, type ReportTime } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import { findEvent, type Action } from '../../tournament/events.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import type { ReportInput } from './report-input.ts';

/** A page gives up after this long, so nobody can date a report further back. */
const LONGEST_WAIT_MS = 10 * MINUTE_MS;
/** The button moves with every hand, so one that was named longer ago may name the wrong player to move. */
const BUTTON_WAIT_MS = MINUTE_MS;

/** Anyone can send from a phone, so its word on the time is not taken. Each source's reports keep their order. */
function tappedAt({ table_reports }: Tournament, source: ReportSource, waited_ms: number, now_ms: number): number {
  if (source.kind === 'phone') return now_ms;
  const previous_ms = reportsFrom(table_reports, source).at(-1)?.at_ms ?? 0;
  return Math.min(now_ms, Math.max(now_ms - Math.min(waited_ms, LONGEST_WAIT_MS), previous_ms + 1));
}

/** An action from the future shows that the box's date has been set back, and then the times can't be compared. */
function actionsMissed(tapped_at_ms: number, { at_ms, actionsAfter }: Context): Action[] {
  const actions = tapped_at_ms < at_ms ? actionsAfter(tapped_at_ms) : [];
  return actions.some((action) => action.at_ms > at_ms) ? [] : actions;
}

export function timeOf(
  tournament: Tournament,
  { source, report, waited_ms }: { source: ReportSource; report: ReportInput; waited_ms: number },
  context: Context,
): ReportTime {
  const seq = tournament.seq + 1;
  const at_ms = tappedAt(tournament, source, waited_ms, context.at_ms);
  const since = actionsMissed(at_ms, context);
  // It goes just before the first thing that it missed. The fraction ranks two reports that missed the same things.
  const next = since[0] ?? { seq, at_ms: context.at_ms };
  const order = next.seq - (next.at_ms - at_ms) / (2 * LONGEST_WAIT_MS);

  const instant_ms = Math.max(tournament.clock.instant_ms, context.instant_ms - (context.at_ms - at_ms));
  const { level, elapsed_ms, levels_begun } = readingAt(tournament, { instant_ms });
  const time = { seq, at_ms, elapsed_ms, levels_begun, round_number: roundNumber(tournament.config.levels, level) };

  const { current, last_hand_id } =
    findEvent({ events: since.flatMap(({ events }) => events) }, 'hands.set')?.from ?? tournament.hands;
  // Dealers report late, so a bust that was sent from a page which showed the hand before counts on that hand.
  const seen = report.kind === 'bust' ? report.hand_number : undefined;
  if (seen !== undefined && last_hand_id !== null && (!current || current.number === seen + 1)) {
    const hand = { hand_id: last_hand_id, number: seen };
    return { ...time, order: Math.min(order, tournament.last_hand_seq - 0.5), hand };
  }
  return { ...time, order, hand: current && { hand_id: current.hand_id, number: current.number } };
}

/** Lists the stacks that a player has bought since a report was tapped, or since the view that its page showed. */
export function stacksUnseen(
  { ledger }: Tournament,
  player_id: string,
  { order, seen_seq = order }: { order: number; seen_seq?: number },
  { findAction }: Context,
): { seq: number; opens_life: boolean }[] {
  return paymentsOf(ledger, player_id)
    .filter(({ kind }) => kind === 'rebuy' || kind === 're_entry')
    .map(({ action_id, opens_life }) => ({ seq: findAction(action_id)?.seq ?? 0, opens_life }))
    .filter(({ seq }) => seq > Math.min(order, seen_seq));
}

/** Refuses a report that something its sender had not seen has made untrue. */
export function requireNotOvertaken(
  tournament: Tournament,
  report: ReportInput,
  { table_id, order, at_ms }: ReportTime & { table_id: string },
  context: Context,
): Refusal | null {
  const { field, seating_times } = tournament;
  if (report.kind === 'hand' || report.kind === 'floor' || report.kind === 'rebuy') return null;
  if (report.kind === 'button') {
    const has_table_changed = (seating_times.field_changes.get(table_id) ?? 0) > order;
    return has_table_changed || context.at_ms - at_ms > BUTTON_WAIT_MS ? refuse('button_outdated') : null;
  }

  const seen = { order, seen_seq: report.seen_seq };
  // A plain rebuy that came after the tap is let through. The card is then stale, and tells the staff of the knockout.
  const has_new_stack = (report.kind === 'bust' ? report.players : report.counts)
    .flatMap(({ player_id }) => (field.out.has(player_id) ? [] : stacksUnseen(tournament, player_id, seen, context)))
    .some(({ seq, opens_life }) => opens_life || seq < order);
  return has_new_stack ? refuse('seats_changed') : null;
}
