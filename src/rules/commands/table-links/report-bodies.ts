import { z } from 'zod';
import { MAX_SEATS } from '../../core/limits.ts';
import { because } from '../../core/schema-messages.ts';
import { areDistinct, Chips, Id } from '../../core/units.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { FLOOR_REASONS } from '../../table-reports/floor-reasons.ts';
import { HandNumber } from '../table-reports/report-input.ts';

// A table speaks of seats, and these are the bodies that it sends. They are turned into players as they arrive.

const SEAT_NAMED_TWICE = because('invalid.seat_named_twice');

const Seated = z
  .array(z.strictObject({ seat: SeatNumber, player_id: Id }))
  .max(MAX_SEATS)
  .default([])
  .describe('Whom the sender saw in the seats that it names. If somebody else sits there now, the report is refused');

const SeenSeq = z
  .int()
  .min(0)
  .max(1_000_000_000)
  .optional()
  .describe('The `seq` of the view that the sender saw. It is refused if a player has rebought or re-entered since');

const BustedSeat = z.strictObject({
  seat: SeatNumber,
  hitman_seats: z.array(SeatNumber).max(MAX_SEATS).refine(areDistinct, SEAT_NAMED_TWICE).default([]),
  stack: Chips.optional().describe('At the start of the hand. It ranks players who go out together'),
  wants_rebuy: z.boolean().default(false),
});
export type BustedSeat = z.infer<typeof BustedSeat>;

export const TableReportBody = z.discriminatedUnion('kind', [
  BustedSeat.extend({
    kind: z.literal('bust'),
    others: z.array(BustedSeat).max(MAX_SEATS).default([]).describe('Those who went out on the same hand'),
    earlier_stacks: z
      .array(z.strictObject({ player_id: Id, stack: Chips }))
      .max(MAX_SEATS)
      .default([])
      .describe("In hand-for-hand play: the starting stacks of those in the view's `hand.out`"),
    hand_number: HandNumber,
    seated: Seated,
    seen_seq: SeenSeq,
  }).refine(({ seat, others }) => areDistinct([seat, ...others.map((one) => one.seat)]), SEAT_NAMED_TWICE),
  z
    .strictObject({
      kind: z.literal('rebuy'),
      seat: SeatNumber.optional(),
      player_id: Id.optional().describe('In place of `seat`, for a player who has just gone out at this table'),
      seated: Seated,
      seen_seq: SeenSeq,
    })
    .refine(
      ({ seat, player_id }) => (seat === undefined) !== (player_id === undefined),
      because('invalid.seat_or_player'),
    ),
  z.strictObject({ kind: z.literal('button'), seat: SeatNumber }),
  z.strictObject({ kind: z.literal('hand'), hand_number: HandNumber }),
  z.strictObject({
    kind: z.literal('counts'),
    counts: z
      .array(z.strictObject({ seat: SeatNumber, chips: Chips }))
      .min(1)
      .max(MAX_SEATS)
      .refine((counts) => areDistinct(counts.map(({ seat }) => seat)), SEAT_NAMED_TWICE),
    seated: Seated,
    seen_seq: SeenSeq,
  }),
  z.strictObject({ kind: z.literal('floor'), reason: z.enum(FLOOR_REASONS).optional() }),
]);
export type TableReportBody = z.infer<typeof TableReportBody>;

/** A player can report only that they are out. */
export const OwnReportBody = z.strictObject({
  hitman_ids: z.array(Id).max(MAX_SEATS).refine(areDistinct, because('invalid.player_named_twice')).default([]),
  wants_rebuy: z.boolean().default(false),
  seen_seq: SeenSeq,
});
export type OwnReportBody = z.infer<typeof OwnReportBody>;
