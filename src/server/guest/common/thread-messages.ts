// The guest port's thread and the clocks' thread talk only in these messages.
import type { Connection } from '../../http/connection.ts';

export interface ListenerSettings {
  host: string;
  port: number;
  public_url: string | null;
  /** These are the addresses and ranges of the proxies that the operator has named. */
  proxies: string[];
  /** This is the folder of the built web app. */
  web_root: string;
}

/** This says whose rate a write is counted under. */
export type WriteLimit = 'by_link' | 'by_address' | null;

/** This is the guest list in Hono's form. The thread is sent it, and so need not load every route to learn their paths. */
export interface ServedPaths {
  routes: { method: string; path: string; limit: WriteLimit }[];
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
export interface FeedStart {
  tournament_id: string;
  seq: number;
  snapshot: string;
}

export type Question =
  | { type: 'request'; request: PlainRequest }
  | { type: 'follow'; public_key: string; visitor: string };
/** Only a question to follow a tournament can be answered with the start of a feed. */
export type Answer = { response: PlainResponse } | { feed: FeedStart };

export type FromGuestThread =
  | (Question & { id: number })
  | { type: 'opened'; port: number }
  | { type: 'not_opened'; code: string | undefined; message: string }
  | { type: 'left'; tournament_id: string }
  | { type: 'fault'; what: string; error: Error }
  | { type: 'closed' };

export type FeedMessage =
  | { type: 'publish'; tournament_id: string; seq?: number; text: string }
  | { type: 'link_replaced'; tournament_id: string }
  /** The snapshot is out of date, and the sockets must connect again for a new one. */
  | { type: 'outdated'; tournament_id: string };

export type ToGuestThread =
  | FeedMessage
  | { type: 'open'; settings: ListenerSettings; paths: ServedPaths }
  /** The clocks' thread has done its part of a question. The answer may come much later, from the history thread. */
  | { type: 'turn_over'; id: number; busy_ms: number }
  | { type: 'answer'; id: number; answer: Answer }
  | { type: 'close' };
