import { z } from 'zod';
import { ClockSnapshot } from '../../clock/snapshot.ts';
import { Notices } from '../../screens/notice-lists.ts';
import { LINK_ENDS } from '../../tournament/table-links/link-ends.ts';
import { STATUSES } from '../../tournament/tournament.ts';
import { PublicVenue } from '../tournament/public-view.ts';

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
      .object({ number: z.int(), is_finished: z.boolean().describe('At this table') })
      .nullable()
      .describe('While play is hand for hand'),
    can_report: z.array(z.enum(['bust', 'rebuy', 'button', 'hand', 'counts', 'floor'])).describe('The kinds, now'),
    needs_hitman: z.boolean().describe('A bust does not count until its hitman is named'),
  })
  .meta({ id: 'TableView' });
export type TableView = z.infer<typeof TableView>;

export const OwnReportsView = z.object({
  can_report: z.boolean().describe('They can say now that they are out'),
  can_rebuy: z.boolean().describe('They can add that they want to rebuy'),
  needs_hitman: z.boolean(),
  tablemates: z
    .array(z.object({ player_id: z.string(), name: z.string(), seat: z.int() }))
    .describe('Those whom they can name as the hitman'),
});
export type OwnReportsView = z.infer<typeof OwnReportsView>;
