import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { Rate } from '../../venue/core/token-buckets.ts';

/** A client sends only pings. */
export const MAX_SOCKET_MESSAGE_BYTES = 256;
/** A screen needs far fewer: it pings once in five seconds. */
export const MAX_SOCKET_MESSAGES_A_SECOND = 100;
/** A backlog is what a socket has yet to receive. A staff socket needs room for a snapshot of the largest field. */
export const MAX_STAFF_BACKLOG_BYTES = 16 * 1024 * 1024;
export const MAX_PUBLIC_BACKLOG_BYTES = 64 * 1024;

/**
 * These limit one address that has not signed in. A whole room's phones may share one, behind a guest network's router.
 */
export const REQUESTS_AN_ADDRESS: Rate = { at_once: 20_000, every_ms: 1 };
export const MAX_SOCKETS_AN_ADDRESS = 6_000;
export const MAX_PUBLIC_SOCKETS = 12_000;
/** Staff sockets are counted apart from public ones, so that a full room can't shut the staff out. */
export const MAX_STAFF_SOCKETS = 500;
export const TOO_MANY_SOCKETS: Refusal = refuse('too_many_screens.open', {}, 'too_often', 5000);

/** These limit sign-ups by name. The first two hold on the guest port alone, and pass a room that shares one address. */
export const SIGN_UPS_AN_ADDRESS_A_TOURNAMENT: Rate = { at_once: 40, every_ms: 60_000 };
export const SIGN_UPS_AN_ADDRESS: Rate = { at_once: 60, every_ms: 60_000 };
export const SIGN_UPS_A_TOURNAMENT: Rate = { at_once: 200, every_ms: 1000 };
export const SIGN_UPS_IN_ALL: Rate = { at_once: 1000, every_ms: 1000 };

/** These limit reports from the tables. A table in hand-for-hand play sends a few a minute. */
export const REPORTS_A_LINK: Rate = { at_once: 60, every_ms: 1000 };
export const OWN_REPORTS_A_PLAYER: Rate = { at_once: 10, every_ms: 30_000 };
export const OWN_REPORTS_AN_ADDRESS: Rate = { at_once: 60, every_ms: 2000 };
