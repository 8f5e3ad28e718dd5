import type { Cue } from '../../rules/clock/cues.ts';
import type { ClockSnapshot } from '../../rules/clock/snapshot.ts';
import type { ActivityLine } from '../../rules/views/activity/activity.ts';
import type { TableView } from '../../rules/views/table-links/table-view.ts';
import type { PoolFigures } from '../../rules/views/tournament/pool-figures.ts';
import type { PublicView } from '../../rules/views/tournament/public-view.ts';
import type { StaffUpdate } from '../../rules/views/tournament/staff-updates.ts';
import type { StaffView } from '../../rules/views/tournament/staff-view.ts';

/** A live socket sends these, each as JSON. */
export type SocketMessage<View, Update> =
  | { type: 'snapshot'; seq: number; data: View }
  | { type: 'update'; seq: number; data: Update }
  | { type: 'event.update'; seq: number; data: PoolFigures }
  | { type: 'pong'; seq: number; data: object }
  | { type: 'printer.failed'; seq: number; data: { detail: string } }
  /** `notice` says why what this box shows may be out of date. */
  | { type: 'clock.tick'; data: ClockSnapshot; notice?: string }
  | Cue;

export type StaffSocketUpdate = StaffUpdate & { activity: ActivityLine };
export type StaffSocketMessage = SocketMessage<StaffView, StaffSocketUpdate>;
/** The public view is small in any field, so its update is all of it. */
export type PublicSocketMessage = SocketMessage<PublicView, PublicView>;
export type TableSocketMessage = SocketMessage<TableView, TableView>;

/** This says when each type of message is sent. The table in docs/api.md is made from it. */
export const SOCKET_MESSAGE_TYPES: Record<StaffSocketMessage['type'], { summary: string }> = {
  snapshot: { summary: 'First, and again when a name or venue setting changes: the whole view' },
  update: { summary: 'After each action' },
  'event.update': {
    summary:
      "To a flight's staff, when another day changes the event: the view's `money`, `payouts` and `event`. The public get a `snapshot`",
  },
  'clock.tick': { summary: "A clock snapshot each second, paused too; ten a second in a level's last ten" },
  'clock.warning': { summary: 'Once for each threshold in a level: `{seconds, type, sound, message?}`' },
  'clock.level_change': { summary: 'At every change of level: `{sound}`' },
  'clock.break_start': { summary: 'Straight after a change of level that begins a break: `{sound}`' },
  'clock.break_end': { summary: 'Straight after a change of level that ends a break: `{sound}`' },
  'printer.failed': { summary: "To staff, when the network printer doesn't take a receipt: `{detail}`" },
  pong: { summary: 'In answer to any message, for measuring the round trip' },
};
