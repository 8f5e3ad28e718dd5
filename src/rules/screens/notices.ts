import { z } from 'zod';
import type { Slice } from '../core/slice.ts';
import type { SeatingEvent } from '../seating/seating.ts';

// These times are wall times, because a notice must run on while the tournament's clock is paused.
export const Notices = z.object({
  announcement: z.object({ text: z.string(), until_ms: z.int().nullable() }).nullable(),
  called_clock: z.object({ ends_at_ms: z.int(), table: z.string().nullable() }).nullable(),
  planned_start_ms: z.int().nullable(),
});
/** The notices are what the TD has put up on the screens. */
export type Notices = z.infer<typeof Notices>;

type NoticesEvent = { type: 'notices.posted'; from: Partial<Notices>; to: Partial<Notices> };

/**
 * The map says when each player was last sent to a seat, oldest first. It leaves out the seat of a buy-in, which the
 * player is told at the desk.
 */
type SeatCalls = Map<string, number>;

export function noteSeatCalls(calls: SeatCalls, event: SeatingEvent, at_ms: number): void {
  if (event.type === 'seating.left') calls.delete(event.player_id);
  const sent = event.type === 'seating.moved' ? event.moves : event.type === 'seating.called' ? [event] : [];
  for (const { player_id } of sent) {
    calls.delete(player_id);
    calls.set(player_id, at_ms);
  }
}

/** This was the planned start until it was changed. */
interface EarlierStart {
  starts_at_ms: number | null;
  until_ms: number;
}

interface NoticesState {
  notices: Notices;
  readonly seat_calls: SeatCalls;
  /** These are oldest first. */
  readonly earlier_starts: EarlierStart[];
}

/** Gives the planned start as it stood at that time, or with no time given, as it stands. */
export function plannedStartAt({ notices, earlier_starts }: NoticesState, at_ms = Infinity): number | null {
  const earlier = earlier_starts.find(({ until_ms }) => until_ms > at_ms);
  return earlier ? earlier.starts_at_ms : notices.planned_start_ms;
}

export const NOTICES_SLICE: Slice<NoticesState, NoticesEvent> = {
  initial: () => ({
    notices: { announcement: null, called_clock: null, planned_start_ms: null },
    seat_calls: new Map(),
    earlier_starts: [],
  }),
  events: {
    'notices.posted': 'screens',
  },
  evolve(tournament, event, { at_ms, seq }) {
    const { notices, earlier_starts } = tournament;
    // A start that the first action gives has stood from the beginning.
    if ('planned_start_ms' in event.to && seq > 1)
      earlier_starts.push({ starts_at_ms: notices.planned_start_ms, until_ms: at_ms });
    tournament.notices = { ...notices, ...event.to };
  },
};
