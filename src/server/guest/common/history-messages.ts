// The clocks' thread and the history thread talk only in these messages.
import type { Moment } from '../../../rules/clock/clock.ts';
import type { Refusal } from '../../../rules/core/refusal.ts';

/** This is a request for one of the guest port's routes, with its query already checked. */
export interface HistoryRead {
  /** This is the route's method and path, as the list has them. */
  route: string;
  params: Record<string, string>;
  query: object;
}

export interface ToHistoryThread extends HistoryRead {
  folder: string;
  now: Moment;
  public_url: string | null;
}

/** A refusal loses its class on the way to another thread, and a reply is sent as text, which is quick to copy. */
export type HistoryReply =
  | { json: string }
  | { file: { text: string; name: string; type: string } }
  | { refusal: Refusal };

export type FromHistoryThread = HistoryReply | { fault: string };
