import { MINUTE_MS } from '../../rules/core/durations.ts';
import type { WrongPinCount } from '../../store/records/wrong-pins.ts';

/** A login limit counts wrong PINs under one key. In the long run it allows one guess for each `longest_wait_ms`. */
export interface LoginLimit {
  key: string;
  free_tries: number;
  longest_wait_ms: number;
}

const FIRST_WAIT_MS = 30_000;
const USUAL_LIMIT = { free_tries: 5, longest_wait_ms: 15 * MINUTE_MS };

/** All devices that have not signed in under a name share one limit. It ignores addresses, since a guesser has many. */
export function limitForName(name_key: string): LoginLimit {
  return { key: `name ${name_key}`, ...USUAL_LIMIT };
}

/** A device that has signed in before has its own limit, so that a guesser can't lock the TD out. */
export function limitForDevice(device_id: string): LoginLimit {
  return { key: `device ${device_id}`, ...USUAL_LIMIT };
}

/** This limit slows a guesser who spreads over many operators' names: 10,000 guesses take 13 days. */
export const LIMIT_FOR_ALL_NAMES: LoginLimit = { key: 'all', free_tries: 100, longest_wait_ms: 2 * MINUTE_MS };

/** No limit remembers a wrong PIN for longer than this. */
export const WRONG_PINS_KEPT_MS = 24 * 60 * MINUTE_MS;

/** Gives how long the next guess must wait. The wait doubles with each wrong PIN past the free ones. */
export function waitMs(
  { free_tries, longest_wait_ms }: LoginLimit,
  wrong_pins: WrongPinCount | null,
  at_ms: number,
): number {
  if (!wrong_pins || wrong_pins.count < free_tries) return 0;
  const wait_ms = Math.min(FIRST_WAIT_MS * 2 ** (wrong_pins.count - free_tries), longest_wait_ms);
  return Math.max(0, wrong_pins.at_ms + wait_ms - at_ms);
}

/** Counts one more wrong PIN. Only time lowers the count: if a right PIN did, each sign-in would help a guesser. */
export function withWrongPin(
  { longest_wait_ms }: LoginLimit,
  wrong_pins: WrongPinCount | null,
  at_ms: number,
): WrongPinCount {
  if (!wrong_pins) return { count: 1, at_ms };
  const forgiven = Math.floor(Math.max(0, at_ms - wrong_pins.at_ms) / (2 * longest_wait_ms));
  return { count: Math.max(0, wrong_pins.count - forgiven) + 1, at_ms };
}
