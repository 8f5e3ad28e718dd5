// Every TV and phone takes a reveal's times from here, so none of them shows an amount before the others.

/** The envelope stays shut for this long. */
export const SUSPENSE_MS = 4500;

/** A whole reveal takes this long, and then the next can begin. */
export const REVEAL_MS = 11_000;

/** An envelope gets no reveal if this many are waiting for theirs, since the room would have moved on by then. */
const MAX_QUEUED = 12;

/** Gives the time at which an envelope that is opened now gets its turn, given the times of those before it. */
export function nextRevealAt(earlier_ms: readonly (number | null)[], now_ms: number): number | null {
  const at_ms = earlier_ms.reduce<number>((next_ms, one) => Math.max(next_ms, (one ?? 0) + REVEAL_MS), now_ms);
  return at_ms - now_ms > MAX_QUEUED * REVEAL_MS ? null : at_ms;
}
