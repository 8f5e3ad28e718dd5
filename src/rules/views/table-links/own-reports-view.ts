import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { tableOf } from '../../seating/seating.ts';
import type { ReportSource } from '../../table-reports/reports.ts';
import type { Names } from '../../tournament/lookups.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { OwnReport, ownReports } from '../table-reports/own-reports.ts';
import { areRebuysOpen, needsHitman, shownOccupants } from './table-facts.ts';

export type PlayerSource = Exclude<ReportSource, { kind: 'table' }>;

export const OwnReportsView = z.object({
  seq: z.int(),
  can_report: z.boolean().describe('They can say now that they are out'),
  can_rebuy: z.boolean().describe('They can add that they want to rebuy'),
  needs_hitman: z.boolean(),
  tablemates: z
    .array(z.object({ player_id: z.string(), name: z.string(), seat: z.int() }))
    .describe('Those whom they can name as the hitman'),
  reports: z.array(OwnReport).describe('Their own latest, newest first'),
});
export type OwnReportsView = z.infer<typeof OwnReportsView>;

/** Gives what a player's phone needs for "I'm out". `names` must name the players as the public view does. */
export function ownReportsView(
  tournament: Tournament,
  source: PlayerSource,
  now: Moment,
  names: Names,
): OwnReportsView {
  const { seq, seating, config } = tournament;
  const own_seat = seating.seats.get(source.player_id);
  const occupants = own_seat && shownOccupants(tournament, tableOf(seating, own_seat.table_id), names);
  const is_playing = statusOf(tournament) === 'running' && occupants?.has(own_seat?.seat ?? 0) === true;
  const can_report = is_playing && config.takes_own_reports;
  return {
    seq,
    can_report,
    can_rebuy: can_report && areRebuysOpen(tournament, now),
    needs_hitman: needsHitman(tournament),
    tablemates: (can_report && occupants ? [...occupants] : [])
      .filter(([, player_id]) => player_id !== source.player_id)
      .sort(([a], [b]) => a - b)
      .map(([seat, player_id]) => ({ player_id, name: names.player(player_id), seat })),
    reports: ownReports(tournament, source, names),
  };
}
