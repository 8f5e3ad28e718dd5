import type { Slice } from '../core/slice.ts';
import type { SeatingEvent } from '../seating/seating.ts';
import { isShowing } from './active-notices.ts';
import type { Announcement, CalledClock, NoticeChange, Notices } from './notices.ts';

type PlannedStart = Pick<Notices, 'planned_start_ms'>;

type NoticesEvent =
  /** This sets the planned start. Stored journals and the NATS feed know it by this name. */
  | { type: 'notices.posted'; from: PlannedStart; to: PlannedStart }
  | ({ type: 'notices.announced' } & NoticeChange<Announcement>)
  | ({ type: 'notices.clock_called' } & NoticeChange<CalledClock>);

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

/** Notices that have run out are dropped with each change, which keeps the list short. */
function changed<Notice extends Announcement | CalledClock>(
  list: readonly Notice[],
  { from, to }: NoticeChange<Notice>,
  at_ms: number,
): Notice[] {
  const kept = list.filter(({ number }) => !from.some((gone) => gone.number === number));
  return [...kept, ...to].filter((notice) => isShowing(notice, at_ms)).sort((a, b) => a.number - b.number);
}

export const NOTICES_SLICE: Slice<NoticesState, NoticesEvent> = {
  initial: () => ({
    notices: { announcements: [], called_clocks: [], planned_start_ms: null },
    seat_calls: new Map(),
    earlier_starts: [],
  }),
  events: {
    'notices.posted': 'screens',
    'notices.announced': 'screens',
    'notices.clock_called': 'screens',
  },
  evolve(tournament, event, { at_ms, seq }) {
    const { notices, earlier_starts } = tournament;
    switch (event.type) {
      case 'notices.announced':
        tournament.notices = { ...notices, announcements: changed(notices.announcements, event, at_ms) };
        return;
      case 'notices.clock_called':
        tournament.notices = { ...notices, called_clocks: changed(notices.called_clocks, event, at_ms) };
        return;
      case 'notices.posted':
        // A start that the first action gives has stood from the beginning.
        if (seq > 1) earlier_starts.push({ starts_at_ms: notices.planned_start_ms, until_ms: at_ms });
        tournament.notices = { ...notices, ...event.to };
    }
  },
};
