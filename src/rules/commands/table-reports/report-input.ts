import { z } from 'zod';
import { Seq } from '../../core/late-taps.ts';
import { MAX_SEATS } from '../../core/limits.ts';
import { Chips, Id, oneForEachPlayer } from '../../core/units.ts';
import { SeatNumber } from '../../seating/table-plan.ts';
import { FLOOR_REASONS } from '../../table-reports/floor-reasons.ts';
import { Hitmen } from '../entries/hitman-guards.ts';

export const Source = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('table'), table_id: Id, link_id: Id }),
  z.strictObject({ kind: z.enum(['personal_link', 'phone']), player_id: Id }),
]);

export const StartingStacks = oneForEachPlayer(z.strictObject({ player_id: Id, stack: Chips }), MAX_SEATS, 0);
export const TableCounts = oneForEachPlayer(z.strictObject({ player_id: Id, chips: Chips }), MAX_SEATS);

export const HandNumber = z
  .int()
  .min(1)
  .max(1_000_000)
  .optional()
  .describe('In hand-for-hand play: the hand that the sender saw');

/** This is the `seq` of the view that the sender's page showed. */
const SeenSeq = Seq.optional();

const Exit = z.strictObject({
  player_id: Id,
  hitman_ids: Hitmen.default([]),
  stack: Chips.optional(),
  rebuy: z.boolean().default(false),
  /** The sender gave a seat, and did not say whom it saw there. */
  is_by_seat: z.boolean().default(false),
});
export type ExitInput = z.infer<typeof Exit>;

export const ReportInput = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('bust'),
    players: oneForEachPlayer(Exit, MAX_SEATS),
    earlier_stacks: StartingStacks.default([]),
    hand_number: HandNumber,
    seen_seq: SeenSeq,
  }),
  z.strictObject({ kind: z.literal('rebuy'), player_id: Id, seen_seq: SeenSeq }),
  z.strictObject({ kind: z.literal('button'), seat: SeatNumber }),
  z.strictObject({ kind: z.literal('hand'), hand_number: HandNumber }),
  z.strictObject({ kind: z.literal('counts'), counts: TableCounts, seen_seq: SeenSeq }),
  z.strictObject({ kind: z.literal('floor'), reason: z.enum(FLOOR_REASONS).optional() }),
]);
export type ReportInput = z.infer<typeof ReportInput>;
