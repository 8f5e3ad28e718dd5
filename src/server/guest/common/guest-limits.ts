// The guest port has these budgets to itself, so nothing that happens there uses up the room's or the staff's. A whole
// room, or many of a mobile carrier's customers, may share one address.
import type { Rate } from '../../../venue/core/token-buckets.ts';

/** Files count too, and a phone's first visit takes about 25 requests. */
export const REQUESTS_A_VISITOR: Rate = { at_once: 3000, every_ms: 10 };
export const SUBSCRIPTIONS_A_VISITOR: Rate = { at_once: 200, every_ms: 5000 };
/** This counts only the writes that change something, whatever their address, so no stranger can use up a member's. */
export const WRITES_A_LINK: Rate = { at_once: 30, every_ms: 10_000 };

/** This is counted in milliseconds of work on the clocks' thread, and is a tenth of its time. Requests have that much, and so has the passing on of the history thread's replies. */
export const CLOCKS_THREAD_TIME: Rate = { at_once: 500, every_ms: 10 };
/** The history thread may work for a quarter of the time, since the box may have only one other core. */
export const HISTORY_THREAD_TIME: Rate = { at_once: 1000, every_ms: 4 };
/** The addresses that are waiting for one of those threads share this many places. */
export const MAX_WAITING = 500;

export const MAX_SOCKETS = 2000;
export const MAX_SOCKETS_A_VISITOR = 300;
/** The clocks' thread sends a tick each second for every tournament that anyone follows. */
export const MAX_TOURNAMENTS_FOLLOWED = 100;

export const MAX_BODY_BYTES = 4096;
/** Bun refuses a body past this size by itself, with no explanation. */
export const MAX_UPLOAD_BYTES = 64 * 1024;
export const IDLE_SECONDS = 20;
/** The log is written by the clocks' thread, so a fault that a visitor can repeat is not reported every time. */
export const FAULTS_LOGGED: Rate = { at_once: 10, every_ms: 60_000 };
