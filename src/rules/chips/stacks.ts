import type { Clock } from '../clock/clock.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips } from '../core/units.ts';

/** This says when a count was taken, by the wall clock and by the tournament's own. */
export interface CountTime {
  readonly at_ms: number;
  readonly elapsed_ms: number;
  readonly levels_begun: number;
}

/** The state holds what the staff have told Felt about chips, which it could not work out from the ledger. */
export interface Stacks {
  /** The map has each player's last chip count. A bust or a purchase makes a count out of date, and drops it. */
  counts: Map<string, Chips>;
  /** Each count has its time here. */
  count_times: Map<string, CountTime>;
  /** This is the sum of the TD's corrections to the chips in play. */
  correction: number;
}

export interface CountChange {
  player_id: string;
  from: Chips | null;
  to: Chips | null;
  from_time?: CountTime;
  /** Only a count that is put back has a time of its own. Any other has its event's. */
  to_time?: CountTime;
}

type StacksEvent =
  /** With no `time`, the counts date from their action, and from the clock as it was last set. */
  { type: 'stacks.counted'; counts: CountChange[]; time?: CountTime } | { type: 'stacks.corrected'; chips: number };

/** Describes the change from a player's present count, with all that an undo needs to put that one back. */
export function changeCount({ counts, count_times }: Stacks, player_id: string, to: Chips | null): CountChange {
  const from_time = count_times.get(player_id);
  return { player_id, from: counts.get(player_id) ?? null, to, ...(from_time && { from_time }) };
}

/** Puts back the count that a change replaced, as old as it was. */
export function restoreCount(stacks: Stacks, { player_id, from, from_time }: CountChange): CountChange {
  return { ...changeCount(stacks, player_id, from), ...(from_time && { to_time: from_time }) };
}

export const STACKS_SLICE: Slice<{ readonly stacks: Stacks }, StacksEvent, { readonly clock: Clock }> = {
  initial: () => ({ stacks: { counts: new Map(), count_times: new Map(), correction: 0 } }),
  events: {
    'stacks.counted': 'chips',
    'stacks.corrected': 'chips',
  },
  evolve({ stacks, clock }, event, { at_ms }) {
    if (event.type === 'stacks.corrected') {
      stacks.correction += event.chips;
      return;
    }
    const time = event.time ?? {
      at_ms,
      elapsed_ms: clock.reading.elapsed_ms,
      levels_begun: clock.reading.levels_begun,
    };
    for (const { player_id, to, to_time = time } of event.counts) {
      if (to === null) {
        stacks.counts.delete(player_id);
        stacks.count_times.delete(player_id);
      } else {
        stacks.counts.set(player_id, to);
        stacks.count_times.set(player_id, to_time);
      }
    }
  },
};
