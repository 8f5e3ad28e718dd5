import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { ClockSnapshot, snapshotOf } from '../../clock/snapshot.ts';
import { playersLeft } from '../../entries/field.ts';
import { isRegistrationOpen, readingAt, STATUSES, statusOf, type Tournament } from '../tournament.ts';

/** The figures on the wall. Both views start from them, so nothing private may be added here. */
export const Headline = z.object({
  name: z.string(),
  seq: z.int().describe('Rises by one with each action'),
  status: z.enum(STATUSES),
  currency: z.string(),
  clock: ClockSnapshot,
  registration_open: z.boolean(),
  entries: z.int(),
  players_left: z.int(),
  chips_in_play: z.int(),
  average_stack: z.int(),
});
export type Headline = z.infer<typeof Headline>;

export function clockOf(tournament: Tournament, now: Moment): ClockSnapshot {
  return snapshotOf(tournament, readingAt(tournament, now), now.at_ms);
}

/** A bust changes nothing. An alternate's chips count once they sit. */
function chipCount({ ledger, seating, field }: Tournament): Pick<Headline, 'chips_in_play' | 'average_stack'> {
  const alternates = new Set(seating.queue.flatMap(({ player_id, returning }) => (returning ? [] : [player_id])));
  let chips_in_play = 0;
  for (const { player_id, chips } of ledger.values()) if (!alternates.has(player_id)) chips_in_play += chips;
  const stacks = playersLeft(field) - alternates.size;
  return { chips_in_play, average_stack: stacks > 0 ? Math.round(chips_in_play / stacks) : 0 };
}

export function headlineOf(tournament: Tournament, now: Moment): Headline {
  const { name, seq, currency, field, cancelled } = tournament;
  return {
    name,
    seq,
    status: statusOf(tournament),
    currency,
    clock: clockOf(tournament, now),
    registration_open: isRegistrationOpen(tournament, readingAt(tournament, now)),
    ...(cancelled
      ? { entries: 0, players_left: 0, chips_in_play: 0, average_stack: 0 }
      : { entries: field.player_ids.size, players_left: playersLeft(field), ...chipCount(tournament) }),
  };
}
