import type { PlayerRow } from '../entries/player-rows.ts';
import type { StaffView } from './staff-view.ts';

/** These parts can be long and seldom change, so they are sent only when they do. */
const BULKY = [
  'config',
  'tables',
  'closed_tables',
  'table_links',
  'queue',
  'penalties',
  'payouts',
  'scheduled_prizes',
  'prizes_left',
  'deals',
  'envelopes',
  'side_pots',
  'table_reports',
  'final',
] as const;
type Bulky = (typeof BULKY)[number];

/** An update has the summary and only the player rows that changed, so that it stays small in a large field. */
export type StaffUpdate = Omit<StaffView, Bulky> & Partial<Pick<StaffView, Bulky>> & { removed_player_ids: string[] };

function isSameRow(before: PlayerRow | undefined, after: PlayerRow): boolean {
  if (!before) return false;
  for (const key in after) if (before[key as keyof PlayerRow] !== after[key as keyof PlayerRow]) return false;
  return true;
}

function byId(rows: PlayerRow[]): Map<string, PlayerRow> {
  return new Map(rows.map((row) => [row.player_id, row]));
}

/** Rows are in order of entry, so they line up one for one, unless somebody has been withdrawn. */
function rowsBetween(before: PlayerRow[], after: PlayerRow[]): Pick<StaffUpdate, 'players' | 'removed_player_ids'> {
  if (before.every(({ player_id }, index) => player_id === after[index]?.player_id))
    return { players: after.filter((row, index) => !isSameRow(before[index], row)), removed_player_ids: [] };
  const unmatched = byId(before);
  // A screen adds new rows at the end, so a row that is put back among the others takes those after it along.
  const first_new = after.findIndex(({ player_id }) => !unmatched.has(player_id));
  const players = after.filter((row, index) => {
    if (first_new >= 0 && index >= first_new) return true;
    const old = unmatched.get(row.player_id);
    unmatched.delete(row.player_id);
    return !isSameRow(old, row);
  });
  return { players, removed_player_ids: [...unmatched.keys()] };
}

export function updateBetween(before: StaffView, after: StaffView): StaffUpdate {
  const update: StaffUpdate = { ...after, ...rowsBetween(before.players, after.players) };
  for (const part of BULKY)
    if (before[part] === after[part] || JSON.stringify(before[part]) === JSON.stringify(after[part]))
      delete update[part];
  return update;
}

/** Gives the same view as a fresh snapshot would. Rows that didn't change keep their identity. */
export function applyUpdate(view: StaffView, { removed_player_ids, players, ...summary }: StaffUpdate): StaffView {
  const changed = byId(players);
  const removed = new Set(removed_player_ids);
  const staying = removed.size > 0 ? view.players.filter(({ player_id }) => !removed.has(player_id)) : view.players;
  const rows = staying.map((row) => {
    const newer = changed.get(row.player_id);
    if (newer) changed.delete(row.player_id);
    return newer ?? row;
  });
  return { ...view, ...summary, players: rows.concat([...changed.values()]) };
}
