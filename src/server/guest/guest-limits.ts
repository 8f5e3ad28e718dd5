// The guest port has these budgets to itself, so nothing that happens there uses up the room's or the staff's. A whole
// room, or many of a mobile carrier's customers, may share one address.
import type { Rate } from '../http/allowances.ts';

/** Files count too, and a phone's first visit takes about 25 requests. */
export const REQUESTS_AN_ADDRESS: Rate = { at_once: 3000, every_ms: 10 };
export const WRITES_AN_ADDRESS: Rate = { at_once: 200, every_ms: 5000 };
/** Only a write that adds to the journal counts here, so that junk and harmless repeats can't shut others out. */
export const WRITES_IN_ALL: Rate = { at_once: 1000, every_ms: 1000 };

/** This is counted in milliseconds of work on the clocks' thread, and gives the guest port a tenth of its time. */
export const CLOCKS_THREAD_TIME: Rate = { at_once: 500, every_ms: 10 };
/** The addresses that are waiting for that thread share this many places. */
export const MAX_WAITING = 500;

export const MAX_SOCKETS = 2000;
export const MAX_SOCKETS_AN_ADDRESS = 300;
/** The clocks' thread sends a tick each second for every tournament that anyone follows. */
export const MAX_TOURNAMENTS_FOLLOWED = 100;

export const MAX_BODY_BYTES = 4096;
export const IDLE_SECONDS = 20;
/** The log is written by the clocks' thread, so a fault that a visitor can repeat is not reported every time. */
export const FAULTS_LOGGED: Rate = { at_once: 10, every_ms: 60_000 };
