import { endOfHand, handIdOf, orderAt, type Bust } from '../../entries/field.ts';
import type { Report, ReportTime } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';

/** This says when and where a reported bust happened. */
export interface ReportedWhen extends Pick<ReportTime, 'order' | 'at_ms' | 'elapsed_ms' | 'round_number'> {
  hand_id: string | null;
  /** The map has the table where each player sat, since they may have been moved since. */
  table_ids: ReadonlyMap<string, string>;
}

/** Gives the time of one report, and for each player the table in the first of `all` that names them. */
export function whenOf(
  { order, at_ms, elapsed_ms, round_number, hand }: Report,
  all: readonly Report<'bust'>[],
): ReportedWhen {
  const seats = all.toReversed().flatMap(({ players }) => players);
  const table_ids = new Map(seats.map(({ player_id, seat }) => [player_id, seat.table_id]));
  return { order, at_ms, elapsed_ms, round_number, hand_id: hand?.hand_id ?? null, table_ids };
}

/** A bust stays with its own hand, and never splits the tie of another. */
function positionWhenReported(busts: readonly Bust[], { order, at_ms, hand_id }: ReportedWhen): number {
  const cameFirst = (bust: Bust): boolean =>
    bust.order <= order || (hand_id === null && (bust.tapped_at_ms ?? Infinity) < at_ms);
  const previous = busts.findLastIndex(cameFirst);
  const own_hand = hand_id === null ? -1 : busts.findIndex((bust) => handIdOf(bust) === hand_id);
  if (own_hand >= 0) return Math.min(Math.max(previous + 1, own_hand), endOfHand(busts, own_hand));
  return previous < 0 ? 0 : endOfHand(busts, previous);
}

/** Finds the place that a reported bust would have had if it had been entered at once, whatever was entered since. */
export function slotWhenReported(
  { field: { busts }, seq }: Tournament,
  when: ReportedWhen,
): { position: number; order: number; hand_id: string | null } {
  const { order, hand_id } = when;
  const position = positionWhenReported(busts, when);
  const fits = (busts[position - 1]?.order ?? 0) < order && order < (busts[position]?.order ?? Infinity);
  return { position, order: fits ? order : orderAt(busts, position, seq + 1), hand_id };
}
