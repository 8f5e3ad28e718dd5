import type { Session } from '../auth/tokens.ts';

export interface SocketData {
  tournament_id: string;
  /** A table's socket follows this link, and gets only that table's view. */
  link_id?: string;
  address: string;
  /** A public socket has no session. */
  session: Session | null;
}

/** This is what the hub needs of a WebSocket. An event stream offers the same, so the hub treats the two alike. */
export interface Subscriber {
  readonly data: SocketData;
  send(text: string): void;
  subscribe(topic: string): void;
  getBufferedAmount(): number;
  /** Closes the connection once its backlog has been sent. */
  close(code: number, reason: string): void;
  /** Closes the connection and drops its backlog. */
  terminate(): void;
}

export interface SubscriberHandlers {
  open(subscriber: Subscriber): void;
  close(subscriber: Subscriber): void;
}
