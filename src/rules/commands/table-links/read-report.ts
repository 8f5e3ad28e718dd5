import type { z } from 'zod';
import { requireSeatExists } from '../guards.ts';
import type { TABLE_REPORT_COMMANDS } from '../table-reports/by-tables.ts';
import { accepted, refuse, unlessGivenUp, type Refusal } from '../../core/refusal.ts';
import type { Table } from '../../seating/seating.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { BustedSeat, OwnReportBody, TableReportBody } from './report-bodies.ts';

// These functions turn what was sent into a report. Their refusals go to people who have not signed in, so they name nobody.

export type ReportDraft = z.input<(typeof TABLE_REPORT_COMMANDS)['report/make']['input']>['report'];
type BustedInput = Extract<ReportDraft, { kind: 'bust' }>['players'][number];

const SEATS_CHANGED = refuse('seats_changed');

/** `occupants` are the players' ids by seat, as the table's page shows them. */
export function reportFromTable(
  table: Table,
  occupants: Map<number, string>,
  body: TableReportBody,
): ReportDraft | Refusal {
  if (body.kind === 'button' || body.kind === 'hand' || body.kind === 'floor') return body;

  const findPlayerAt = (seat: number): string | Refusal => {
    const player_id = occupants.get(seat);
    if (body.seated.some((seen) => seen.seat === seat && seen.player_id !== player_id)) return SEATS_CHANGED;
    return requireSeatExists(table, seat) ?? player_id ?? refuse('seat_empty', { seat });
  };
  const playerAt = (seat: number): string => accepted(findPlayerAt(seat));
  const busted = ({ seat, hitman_seats, stack, wants_rebuy }: BustedSeat): BustedInput => ({
    player_id: playerAt(seat),
    hitman_ids: hitman_seats.map(playerAt),
    stack,
    rebuy: wants_rebuy,
    is_by_seat: body.seated.every((seen) => seen.seat !== seat),
  });

  return unlessGivenUp((): ReportDraft => {
    switch (body.kind) {
      case 'bust': {
        const { earlier_stacks, hand_number } = body;
        return {
          kind: 'bust',
          players: [body, ...body.others].map(busted),
          earlier_stacks,
          hand_number,
          seen_seq: body.seen_seq,
        };
      }
      case 'rebuy':
        return { kind: 'rebuy', player_id: body.player_id ?? playerAt(body.seat ?? 0), seen_seq: body.seen_seq };
      case 'counts':
        return {
          kind: 'counts',
          counts: body.counts.map(({ seat, chips }) => ({ player_id: playerAt(seat), chips })),
          seen_seq: body.seen_seq,
        };
    }
  });
}

export function reportFromPlayer(
  tournament: Tournament,
  player_id: string,
  { hitman_ids, wants_rebuy, seen_seq }: OwnReportBody,
): ReportDraft | Refusal {
  if (!tournament.config.takes_own_reports) return refuse('own_reports_off');
  return { kind: 'bust', players: [{ player_id, hitman_ids, rebuy: wants_rebuy }], seen_seq };
}
