import { z } from 'zod';

const NoticeNumber = z.int().describe('The `seq` of the action that put it up');

// These times are wall times, because a notice must run on while the tournament's clock is paused.
const Announcement = z.object({ number: NoticeNumber, text: z.string(), until_ms: z.int().nullable() });
export type Announcement = z.infer<typeof Announcement>;

const CalledClock = z.object({
  number: NoticeNumber,
  ends_at_ms: z.int(),
  table_id: z.string().nullable(),
  table: z.string().nullable().describe("The table's name, if the call named a table"),
});
export type CalledClock = z.infer<typeof CalledClock>;

export const Notices = z.object({
  announcements: z.array(Announcement).describe('Oldest first. Some may have run out'),
  called_clocks: z.array(CalledClock).describe('Oldest first. Some may have run out'),
  planned_start_ms: z.int().nullable(),
});
/** The notices are what the TD has put up on the screens. */
export type Notices = z.infer<typeof Notices>;

/** The notices in `from` are taken down, and those in `to` are put up. */
export interface NoticeChange<Notice> {
  from: Notice[];
  to: Notice[];
}
