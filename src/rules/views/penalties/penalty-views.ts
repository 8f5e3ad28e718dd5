import { z } from 'zod';
import { PENALTY_UNITS } from '../../penalties/terms.ts';
import { penaltiesOf } from '../../tournament/penalties/serving.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** The staff view and a player's history both say this much of a penalty. */
export const PenaltyFacts = z.object({
  id: z.string().describe('Also the id of the action that gave it'),
  at_ms: z.int(),
  unit: z.enum(PENALTY_UNITS),
  length: z.int().describe('In that unit; 0 for a warning'),
  hands: z.int().describe('How many are to be missed in all; 0 for a warning or for minutes'),
});

const PenaltyRow = PenaltyFacts.extend({
  player_id: z.string(),
  players_at_table: z.int().describe('When it was given'),
  hands_left: z.int(),
  ends_at_played_ms: z.int().nullable().describe('The play time at which it ends or ended, once that is known'),
  is_ended_early: z.boolean(),
  is_from_flight: z.boolean().describe('It is what was left of a penalty when a flight was bagged'),
});
export type PenaltyRow = z.infer<typeof PenaltyRow>;

export const PenaltiesView = z.object({
  penalties: z.array(PenaltyRow).describe("With the warnings, oldest first. The reasons are in each player's history"),
  play_time: z
    .object({ played_ms: z.int(), at_elapsed_ms: z.int(), is_break: z.boolean() })
    .describe(
      'The elapsed time less the breaks, when the clock was last set. Outside a break, it has risen with the clock since',
    ),
});
export type PenaltiesView = z.infer<typeof PenaltiesView>;

export function penaltiesView(tournament: Tournament): PenaltiesView {
  const { played_ms, reading } = tournament.play_time;
  return {
    penalties: penaltiesOf(tournament).map((penalty) => ({
      id: penalty.id,
      at_ms: penalty.at_ms,
      unit: penalty.unit,
      length: penalty.length,
      hands: penalty.hands,
      player_id: penalty.player_id,
      players_at_table: penalty.players_at_table,
      hands_left: penalty.hands_left,
      ends_at_played_ms: penalty.ends_at_played_ms,
      is_ended_early: penalty.is_ended_early,
      is_from_flight: !tournament.penalties.given.has(penalty.id),
    })),
    play_time: { played_ms, at_elapsed_ms: reading.elapsed_ms, is_break: reading.is_break },
  };
}
