import { isSame } from '../../core/equality.ts';
import { bustedPlayerIn, findBust, type BustedPlayer } from '../../entries/field.ts';
import type { Report, ReportedExit } from '../../table-reports/reports.ts';
import { eventsOf } from '../../tournament/events.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A hitman or a stack that the staff only added contradicts nothing that was sent. */
function contradicts(recorded: BustedPlayer, { hitman_ids, stack }: ReportedExit): boolean {
  if (stack !== null && recorded.stack !== null && stack !== recorded.stack) return true;
  return hitman_ids.length > 0 && !isSame(hitman_ids.toSorted(), recorded.hitman_ids.toSorted());
}

/** Says whether the staff recorded something other than what a report says, as they accepted it or by hand. */
export function isChanged({ table_reports, field }: Tournament, report: Report, { findAction }: Lookups): boolean {
  const answer = table_reports.answered.get(report.id);
  if (answer?.outcome !== 'accepted' && answer?.outcome !== 'recorded') return false;
  if (report.kind === 'bust') {
    const bust = findBust(field, answer.action_id);
    return report.players.some((one) => {
      const recorded = bustedPlayerIn(bust, one.player_id);
      return recorded ? contradicts(recorded, one) : !!answer.is_changed;
    });
  }
  const action = (answer.is_changed || answer.outcome === 'recorded') && findAction(answer.action_id);
  if (!action) return false;
  switch (report.kind) {
    case 'rebuy':
      return (
        !!answer.is_changed &&
        eventsOf(action, 'ledger.paid').every(({ payment }) => payment.player_id !== report.player.player_id)
      );
    case 'button': {
      const set = eventsOf(action, 'seating.button_set').findLast(({ table_id }) => table_id === report.table_id);
      return (set?.to ?? report.seat) !== report.seat;
    }
    case 'counts': {
      const counted = eventsOf(action, 'stacks.counted').flatMap(({ counts }) => counts);
      return report.counts.some(
        ({ player_id, chips }) => counted.find((one) => one.player_id === player_id)?.to !== chips,
      );
    }
    case 'hand':
    case 'floor':
      return false;
  }
}
