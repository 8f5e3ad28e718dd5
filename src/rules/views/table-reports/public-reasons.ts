import { message, type Message } from '../../core/message.ts';
import type { Refusal } from '../../core/refusal.ts';

const REASON_BY_CODE: Partial<Record<string, Message>> = {
  bagged: message('stale_report.bagged'),
  counts_outdated: message('stale_report.counts_outdated'),
  hand_over: message('stale_report.hand_over'),
  played_on: message('stale_report.played_on'),
  table_broken: message('stale_report.table_closed'),
  tournament_cancelled: message('stale_report.tournament_over'),
  tournament_completed: message('stale_report.tournament_over'),
  window_closed: message('stale_report.no_rebuys'),
};

/**
 * Says why a report is stale, to a sender who has not signed in. The staff's own refusal may tell of a disqualification,
 * an erasure or a player's spending, so it is never passed on.
 */
export function publicReasonFor({ code }: Refusal): Message {
  return REASON_BY_CODE[code] ?? message('stale_report.other');
}
