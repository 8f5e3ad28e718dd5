import type { PlayerRow } from './player-rows.ts';
import type { StaffView } from './staff-view.ts';

/** Parts that can be long and seldom change. They are sent only when they do. */
const BULKY = [
  'config',
  'tables',
  'closed_tables',
  'queue',
  'payouts',
  'scheduled_prizes',
  'prizes_left',
  'deals',
] as const;
type Bulky = (typeof BULKY)[number];

/** The summary, and only those player rows that changed, so that it stays small in a large field. */
export type StaffUpdate = Omit<StaffView, Bulky> & Partial<Pick<StaffView, Bulky>> & { removed_player_ids: string[] };

function isSameRow(before: PlayerRow | undefined, after: PlayerRow): boolean {
  if (!before) return false;
  for (const key in after) if (before[key as keyof PlayerRow] !== after[key as keyof PlayerRow]) return false;
  return true;
}

function byId(rows: PlayerRow[]): Map<string, PlayerRow> {
  return new Map(rows.map((row) => [row.player_id, row]));
}

export function updateBetween(before: StaffView, after: StaffView): StaffUpdate {
  const unmatched = byId(before.players);
  const players = after.players.filter((row) => {
    const old = unmatched.get(row.player_id);
    unmatched.delete(row.player_id);
    return !isSameRow(old, row);
  });
  const update: StaffUpdate = { ...after, players, removed_player_ids: [...unmatched.keys()] };
  for (const part of BULKY) if (JSON.stringify(before[part]) === JSON.stringify(after[part])) delete update[part];
  return update;
}

/** Gives the same view as a fresh snapshot would. Rows that didn't change keep their identity. */
export function applyUpdate(view: StaffView, { removed_player_ids, players, ...summary }: StaffUpdate): StaffView {
  const rows = byId(view.players);
  for (const id of removed_player_ids) rows.delete(id);
  for (const row of players) rows.set(row.player_id, row);
  return { ...view, ...summary, players: [...rows.values()] };
}
