import { bustedPlayerIn, findBust } from '../../entries/field.ts';
import type { Seat } from '../../seating/seating.ts';
import { playersIn, type Answer, type Report } from '../../table-reports/reports.ts';
import { lastSeatOf } from '../../commands/table-reports/claims.ts';
import { eventsOf } from '../../tournament/events.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

interface PlayerFacts {
  player_id: string;
  seat: number;
  hitman_ids: string[];
  /** This is a count, or the stack with which a player began their last hand. */
  chips: number | null;
}

/** These are the parts of a report that the staff can record differently. */
export interface Facts {
  players: PlayerFacts[];
  button: number | null;
}

interface NamedPlayer {
  player_id: string;
  seat: Seat;
  hitman_ids?: string[];
  stack?: number | null;
  chips?: number;
}

function factsOf({ player_id, seat: { seat }, hitman_ids = [], stack = null, chips }: NamedPlayer): PlayerFacts {
  return { player_id, seat, hitman_ids, chips: chips ?? stack };
}

export function reportedFacts(report: Report): Facts {
  const players = report.kind === 'counts' ? report.counts : playersIn(report);
  return { players: players.map(factsOf), button: report.kind === 'button' ? report.seat : null };
}

function recordedExits({ field }: Tournament, report: Report<'bust'>, answer: Answer): NamedPlayer[] {
  const bust = findBust(field, answer.action_id);
  if (bust && answer.is_changed) return bust.players;
  // The card may have held other senders' busts too, which are no part of this report.
  return report.players.map((one) => ({
    ...one,
    hitman_ids: (bustedPlayerIn(bust, one.player_id) ?? one).hitman_ids,
  }));
}

/** Gives what was recorded for a report that counts, whether the staff accepted it or did the thing by hand. */
export function recordedFacts(tournament: Tournament, report: Report, answer: Answer, { findAction }: Lookups): Facts {
  const reported = reportedFacts(report);
  if (report.kind === 'bust') return { ...reported, players: recordedExits(tournament, report, answer).map(factsOf) };
  const action = (answer.is_changed || answer.outcome === 'recorded') && findAction(answer.action_id);
  if (!action) return reported;
  switch (report.kind) {
    case 'rebuy': {
      const { player_id } = (answer.is_changed && eventsOf(action, 'ledger.paid')[0]?.payment) || report.player;
      const seat = (player_id !== report.player.player_id && lastSeatOf(tournament, player_id)) || report.player.seat;
      return { ...reported, players: [factsOf({ player_id, seat })] };
    }
    case 'button': {
      const set = eventsOf(action, 'seating.button_set').findLast(({ table_id }) => table_id === report.table_id);
      return { ...reported, button: set?.to ?? report.seat };
    }
    case 'counts': {
      const counted = eventsOf(action, 'stacks.counted').flatMap(({ counts }) => counts);
      const players = reported.players.flatMap((one) => {
        const count = counted.find(({ player_id }) => player_id === one.player_id);
        return count ? { ...one, chips: count.to } : [];
      });
      return { ...reported, players };
    }
    case 'hand':
    case 'floor':
      return reported;
  }
}
