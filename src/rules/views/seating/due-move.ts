import { z } from 'zod';
import type { Reading } from '../../clock/reading.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import { PlannedMove } from '../../seating/balance.ts';
import { chooseMover, Mover } from '../../seating/choose-mover.ts';
import type { KeptApartFrom } from '../../seating/draw.ts';
import type { Stamp } from '../../seating/seating-times.ts';
import { tableOf, type Table } from '../../seating/seating.ts';
import { ofKind, playersIn, reportsFrom, type Report } from '../../table-reports/reports.ts';
import { floorRulesOf, isPlayingStud } from '../../tournament/seating/seating-rules.ts';
import { bindingReports } from '../../tournament/table-reports/binding.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { balanceToSuggest } from './floor-view.ts';

/** A hand takes about two minutes, so two buttons that were named further apart than this are from different hands. */
export const BUTTON_LASTS_MS = 3 * MINUTE_MS;

export const DueMove = PlannedMove.extend({
  card_id: z.string().describe('It changes whenever there is something new to tell the TD'),
  asked_table_ids: z.array(z.string()).describe('The tables whose button is still needed'),
  mover: Mover.nullable().describe('Null while a button is needed'),
  named_at_ms: z.int().nullable().describe('When the last of the buttons was named. Null where a draw picks the mover'),
}).meta({ id: 'DueMove' });
export type DueMove = z.infer<typeof DueMove>;

interface NamedButton extends Stamp {
  seat: number;
}

/** A table's report counts while it still waits, so that recording the move is the TD's only tap. */
function reportedButtons({ table_links, table_reports }: Tournament, table_id: string): NamedButton[] {
  const link = table_links.by_table.get(table_id);
  const reports = link ? reportsFrom(table_reports, { kind: 'table', table_id, link_id: link.id }) : [];
  return ofKind(reports, 'button').filter(({ id }) => table_reports.waiting.has(id));
}

function lastNamedButton(tournament: Tournament, { id, button }: Table): NamedButton | undefined {
  const set = tournament.seating_times.buttons_set.get(id);
  const by_staff = set && button !== null ? [{ ...set, seat: button }] : [];
  return [...reportedButtons(tournament, id), ...by_staff].sort((a, b) => b.seq - a.seq)[0];
}

/**
 * Gives those of the tables' buttons that can be believed, by table id. A button must have been named since a player
 * last went out or sat down at either table, and at about the same time as the other button and any later move. The
 * time now plays no part: a player who has been told to move may have done so, and must not be changed for another.
 */
function currentButtons(tournament: Tournament, tables: Table[]): Map<string, NamedButton> {
  const { field_changes, hand_end_seq, last_move_at_ms } = tournament.seating_times;
  const changed_seq = Math.max(hand_end_seq, ...tables.map(({ id }) => field_changes.get(id) ?? 0));
  const named = tables.flatMap((table): [string, NamedButton][] => {
    const button = lastNamedButton(tournament, table);
    return button && button.seq > changed_seq ? [[table.id, button]] : [];
  });
  const latest_ms = Math.max(last_move_at_ms, ...named.map(([, { at_ms }]) => at_ms));
  return new Map(named.filter(([, { at_ms }]) => latest_ms - at_ms <= BUTTON_LASTS_MS));
}

function nameMover(
  tournament: Tournament,
  move: PlannedMove,
  tables: Table[],
  is_stud: boolean,
  keptApartFrom: KeptApartFrom,
): Pick<DueMove, 'asked_table_ids' | 'mover'> & { named?: Stamp } {
  const { seating } = tournament;
  if (is_stud) return { asked_table_ids: [], mover: chooseMover(seating, move, true, keptApartFrom) };

  const buttons = currentButtons(tournament, tables);
  // A table with no game going has no button to ask for.
  const asked_table_ids = tables.flatMap(({ id, occupants }) => (occupants.size > 1 && !buttons.has(id) ? id : []));
  if (asked_table_ids.length > 0) return { asked_table_ids, mover: null };

  const as_named = new Map(
    tables.map((table) => [table.id, { ...table, button: buttons.get(table.id)?.seat ?? null }]),
  );
  const mover = chooseMover({ ...seating, tables: as_named }, move, false, keptApartFrom);
  return { asked_table_ids, mover, named: [...buttons.values()].sort((a, b) => b.seq - a.seq)[0] };
}

/** Says whether accepting the report would change how many sit at its table. */
function changesTable({ field }: Tournament, report: Report): boolean {
  if (report.kind === 'rebuy') return field.out.has(report.player.player_id);
  return report.kind === 'bust' && report.players.some(({ player_id }) => !field.out.has(player_id));
}

/** Gives the next balancing move, if play is under way and one of its two tables has a link to be asked through. */
export function dueMove(tournament: Tournament, reading: Reading, keptApartFrom: KeptApartFrom): DueMove | null {
  const { seating, table_links } = tournament;
  if (table_links.by_table.size === 0 || statusOf(tournament) !== 'running') return null;
  const balance = balanceToSuggest(tournament, floorRulesOf(tournament, reading, keptApartFrom));
  if (balance?.kind !== 'move') return null;
  const move = { from_table_id: balance.from_table_id, to_table_id: balance.to_table_id };
  const table_ids = [move.from_table_id, move.to_table_id];
  if (!table_ids.some((id) => table_links.by_table.has(id))) return null;

  const tables = table_ids.map((id) => tableOf(seating, id));
  const is_stud = isPlayingStud(tournament, reading);
  const { asked_table_ids, mover, named } = nameMover(tournament, move, tables, is_stud, keptApartFrom);
  // A waiting report may make the move needless. One that came after the mover was named doesn't, since they may have gone.
  const is_in_doubt = bindingReports(tournament)
    .filter((report) => table_ids.includes(report.table_id) && changesTable(tournament, report))
    .some(
      (report) =>
        !named || report.seq < named.seq || playersIn(report).some((one) => one.player_id === mover?.player_id),
    );
  if (is_in_doubt) return null;

  const card_id = ['move', move.to_table_id, mover?.player_id, named?.seq ?? tournament.field.busts.length].join(':');
  return { ...move, card_id, asked_table_ids, mover, named_at_ms: named?.at_ms ?? null };
}
