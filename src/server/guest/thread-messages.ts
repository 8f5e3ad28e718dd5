// The guest port's thread and the clocks' thread talk only in these messages.
import type { Connection } from '../http/connection.ts';

export interface ListenerSettings {
  host: string;
  port: number;
  public_url: string | null;
  /** These are the addresses and ranges of the proxies that the operator has named. */
  proxies: string[];
  /** This is the folder of the built web app. */
  web_root: string;
}

/** This is the guest list in Hono's form. The thread is sent it, and so need not load every route to learn their paths. */
export interface ServedPaths {
  routes: { method: string; path: string }[];
  ping: string;
  socket: string;
  pages_and_files: string[];
}

export interface PlainRequest {
  method: string;
  /** This includes the query. */
  path: string;
  headers: [string, string][];
  body: ArrayBuffer | null;
  connection: Connection;
}

export interface PlainResponse {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
  /** The request added to the journal. */
  is_recorded?: boolean;
}

/** A socket starts with `snapshot`. Whoever gets one of these must send `left` once, or the tournament stays followed. */
export interface Following {
  tournament_id: string;
  seq: number;
  snapshot: string;
}

/** Only one question is ever unanswered, so an answer needs no id. */
export type Question = { type: 'request'; request: PlainRequest } | { type: 'follow'; public_key: string };
export type Answer = PlainResponse | Following;

export type FromGuestThread =
  | Question
  | { type: 'opened'; port: number }
  | { type: 'not_opened'; code: string | undefined; message: string }
  | { type: 'left'; tournament_id: string }
  | { type: 'fault'; what: string; error: Error }
  | { type: 'crashed'; error: Error }
  | { type: 'closed' };

export type FeedMessage =
  | { type: 'publish'; tournament_id: string; seq?: number; text: string }
  | { type: 'link_replaced'; tournament_id: string };

export type ToGuestThread =
  | FeedMessage
  | { type: 'open'; settings: ListenerSettings; paths: ServedPaths }
  | { type: 'answer'; answer: Answer; busy_ms: number }
  | { type: 'close' };
