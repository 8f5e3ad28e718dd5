import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { ClockSnapshot } from '../../clock/snapshot.ts';
import { bustsOnHand } from '../../entries/field.ts';
import { noticesAtTable } from '../../screens/active-notices.ts';
import { Notices } from '../../screens/notices.ts';
import { tableOf, type Table } from '../../seating/seating.ts';
import { REPORT_KINDS, type ReportSource } from '../../table-reports/reports.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import { LINK_ENDS, linkEndOf } from '../../tournament/table-links/link-ends.ts';
import { bindingBusts } from '../../tournament/table-reports/binding.ts';
import { STATUSES, statusOf, type Tournament } from '../../tournament/tournament.ts';
import { TableMoves, tableMoves } from '../seating/table-moves.ts';
import { OwnReport, ownReports } from '../table-reports/own-reports.ts';
import { PublicVenue, type PublicView } from '../tournament/public-view.ts';
import { areRebuysOpen, needsHitman, shownOccupants } from './table-facts.ts';

const JUST_OUT_SHOWN = 3;

const SeatedPlayer = z.object({
  player_id: z.string(),
  name: z.string().describe('As the venue shows names in the room'),
  chips: z.int().nullable().describe('As last counted'),
});

export const TableView = z
  .object({
    name: z.string().describe("The tournament's"),
    seq: z.int(),
    status: z.enum(STATUSES),
    venue: PublicVenue,
    table: z.string().describe('Its name'),
    ended: z.enum(LINK_ENDS).nullable().describe('Why the link takes no more reports. An undo can bring it back'),
    is_trusted: z.boolean().describe('Its reports count at once, unless they are about money'),
    clock: ClockSnapshot,
    notices: Notices,
    players_left: z.int(),
    average_stack: z.int(),
    seats: z
      .array(z.object({ seat: z.int(), is_blocked: z.boolean(), player: SeatedPlayer.nullable() }))
      .describe('Every seat from 1, or none once the link has ended'),
    button: z.int().nullable(),
    just_out: z
      .array(SeatedPlayer.omit({ chips: true }))
      .describe('Those who went out here lately and may ask to rebuy, latest first'),
    hand: z
      .object({
        number: z.int(),
        is_finished: z.boolean().describe('At this table'),
        out: z
          .array(z.object({ player_id: z.string(), name: z.string(), seat: z.int() }))
          .describe('Those of this table who are out on it, or are reported to be'),
      })
      .nullable()
      .describe('While play is hand for hand'),
    can_report: z.array(z.enum(REPORT_KINDS)).describe('The kinds, now'),
    needs_hitman: z.boolean().describe('A bust does not count until its hitman is named'),
    reports: z.array(OwnReport).describe('Its own latest, newest first'),
    moves: TableMoves,
  })
  .meta({ id: 'TableView' });
export type TableView = z.infer<typeof TableView>;

export type TableSource = Extract<ReportSource, { kind: 'table' }>;

type Play = Pick<TableView, 'seats' | 'button' | 'just_out' | 'hand' | 'can_report'>;

const NO_PLAY: Play = { seats: [], button: null, just_out: [], hand: null, can_report: [] };

function justOut({ field }: Tournament, { id }: Table, names: Names): Play['just_out'] {
  return field.busts
    .flatMap((bust) =>
      bust.players.filter(
        ({ player_id, seat }) => seat.table_id === id && bust.exit === 'bust' && field.out.get(player_id) === bust,
      ),
    )
    .slice(-JUST_OUT_SHOWN)
    .reverse()
    .map(({ player_id }) => ({ player_id, name: names.player(player_id) }));
}

function outOnHand(
  tournament: Tournament,
  table: Table,
  hand_id: string,
  names: Names,
): NonNullable<Play['hand']>['out'] {
  const reported = bindingBusts(tournament).filter(({ hand }) => hand?.hand_id === hand_id);
  const seats = new Map<string, number>();
  for (const { players } of [...bustsOnHand(tournament.field, hand_id), ...reported])
    for (const { player_id, seat } of players) if (seat.table_id === table.id) seats.set(player_id, seat.seat);
  return [...seats].map(([player_id, seat]) => ({ player_id, name: names.player(player_id), seat }));
}

function playAt(tournament: Tournament, table: Table, now: Moment, names: Names): Play {
  const { hands, stacks } = tournament;
  const occupants = shownOccupants(tournament, table, names);
  const status = statusOf(tournament);
  const is_running = status === 'running';
  const hand = hands.current && {
    number: hands.current.number,
    is_finished: hands.current.finished_table_ids.includes(table.id),
    out: outOnHand(tournament, table, hands.current.hand_id, names),
  };
  const takes: Record<TableView['can_report'][number], boolean> = {
    bust: is_running && occupants.size > 0,
    rebuy: is_running && areRebuysOpen(tournament, now),
    button: status !== 'bagged' && occupants.size > 0,
    hand: is_running && hand?.is_finished === false && occupants.size > 1,
    counts: is_running && occupants.size > 0,
    floor: true,
  };
  return {
    seats: Array.from({ length: table.seats }, (_, index) => {
      const seat = index + 1;
      const player_id = occupants.get(seat);
      const player =
        player_id === undefined
          ? null
          : { player_id, name: names.player(player_id), chips: stacks.counts.get(player_id) ?? null };
      return { seat, is_blocked: table.blocked.has(seat), player };
    }),
    button: table.button,
    just_out: takes.rebuy ? justOut(tournament, table, names) : [],
    hand,
    can_report: REPORT_KINDS.filter((kind) => takes[kind]),
  };
}

/**
 * Gives what a table's link shows. All that is about the whole tournament is copied from the public view, so it can be
 * no more than that shows. `lookups` must name the players as the public view does.
 */
export function tableView(
  tournament: Tournament,
  source: TableSource,
  { name, seq, status, venue, clock, notices, players_left, average_stack }: PublicView,
  now: Moment,
  lookups: Lookups,
): TableView {
  const table = tableOf(tournament.seating, source.table_id);
  const names = namesFor(tournament, lookups);
  const ended = linkEndOf(tournament, table.id);
  return {
    name,
    seq,
    status,
    venue,
    table: table.name,
    ended,
    is_trusted: tournament.table_links.by_table.get(table.id)?.is_trusted ?? false,
    clock,
    notices: noticesAtTable(notices, table.id),
    players_left,
    average_stack,
    ...(ended ? NO_PLAY : playAt(tournament, table, now, names)),
    needs_hitman: needsHitman(tournament),
    reports: ownReports(tournament, source, names),
    moves: tableMoves(tournament, table.id, now, lookups),
  };
}
