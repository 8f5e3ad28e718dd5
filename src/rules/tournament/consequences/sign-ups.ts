import { lineOf, rowOfPlayer, type LineRow } from '../../sign-ups/line.ts';
import { fitOf, wordsOfName } from '../../sign-ups/name-fit.ts';
import type { Context } from '../context.ts';
import { eventsOf, isEventOfSlice, type Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

function mayMoveLine(event: Event): boolean {
  if (event.type === 'tournament.configured') return 'sign_up' in event.to;
  return (
    isEventOfSlice('sign_ups', event) ||
    ['field.entered', 'field.withdrawn', 'ledger.refunds_voided'].includes(event.type)
  );
}

/** Gives the line as it stands before these events, or none if they can't move it. */
export function lineBefore(tournament: Tournament, decided: readonly Event[], context: Context): LineRow[] {
  return decided.some(mayMoveLine) ? lineOf(tournament, context) : [];
}

/** Finds the typed names that an entrant stands for. Two Daves are two people, but a full name typed twice is one. */
function rowsTypedBy(
  player_id: string,
  unmatched: LineRow[],
  has_row: boolean,
  tournament: Tournament,
  context: Context,
): LineRow[] {
  const player = { name: context.recordedName(player_id) ?? '', nickname: context.nicknameOf(player_id) };
  const typed = unmatched.flatMap((row) => {
    const { name } = tournament.sign_ups.all.get(row.id) ?? {};
    return name ? [{ row, fit: fitOf(name, player), is_full: wordsOfName(name).length > 1 }] : [];
  });
  const in_full = typed.filter(({ fit, is_full }) => fit === 'whole' && is_full);
  if (in_full.length > 0 || has_row) return in_full.map(({ row }) => row);
  const best = typed.find(({ fit }) => fit === 'whole') ?? typed.find(({ fit }) => fit === 'short');
  return best ? [best.row] : [];
}

/** Ticks the typed name of a player who was bought in without their row, as by a search or a scanned card. */
export function tickSignUps(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const entrants = eventsOf({ events: decided }, 'field.entered');
  const line = entrants.length > 0 ? lineOf(tournament, context) : [];
  let unmatched = line.filter(({ player_id, status }) => player_id === null && status !== 'out');
  if (unmatched.length === 0) return [];
  const changes = entrants.flatMap(({ player_id }) => {
    const has_row = rowOfPlayer(line, player_id, context) !== undefined;
    const rows = rowsTypedBy(player_id, unmatched, has_row, tournament, context);
    unmatched = unmatched.filter((row) => !rows.includes(row));
    return rows.map(({ id, state }) => ({ id, from: state, to: { ...state, entered_as: player_id } }));
  });
  return changes.length > 0 ? [{ type: 'sign_ups.changed', changes }] : [];
}

/** Records who has come off the waiting list and who is back on it, so that they can be told. */
export function announceLineMoves(tournament: Tournament, context: Context, before: readonly LineRow[]): Event[] {
  if (before.length === 0) return [];
  const was = new Map(before.flatMap((row) => row.ids.map((id) => [id, row])));
  const line = lineOf(tournament, context);
  const moved = (from: LineRow['status'], to: LineRow['status']): string[] =>
    line
      .filter(({ id, status, is_checked_in }) => status === to && was.get(id)?.status === from && !is_checked_in)
      .map(({ id }) => id);
  const [in_ids, waiting_ids] = [moved('waiting', 'in'), moved('in', 'waiting')];
  return in_ids.length + waiting_ids.length > 0 ? [{ type: 'sign_ups.line_moved', in_ids, waiting_ids }] : [];
}
