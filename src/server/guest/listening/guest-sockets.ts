import type { Server, WebSocketHandler } from 'bun';
import type { Context } from 'hono';
import { present } from '../../../rules/core/assert.ts';
import { refuse, type Refusal } from '../../../rules/core/refusal.ts';
import type { Time } from '../../../venue/core/system-services.ts';
import { MAX_PUBLIC_BACKLOG_BYTES, MAX_SOCKET_MESSAGE_BYTES, TOO_MANY_SOCKETS } from '../../http/limits.ts';
import { CONNECT_AGAIN, LINK_ENDED, TOO_MANY_MESSAGES } from '../../live/close-codes.ts';
import { EventStreams } from '../../live/event-streams.ts';
import type { PublicSocketMessage } from '../../live/socket-messages.ts';
import { SocketRate } from '../../live/socket-rate.ts';
import type { SocketData, Subscriber, SubscriberHandlers } from '../../live/subscriber.ts';
import { MAX_SOCKETS, MAX_SOCKETS_A_VISITOR } from '../common/guest-limits.ts';
import type { FeedMessage, FeedStart } from '../common/thread-messages.ts';

export const NOT_A_SOCKET: Refusal = refuse('not_a_socket', {}, 'invalid');

interface Feed {
  subscribers: Map<Subscriber, SocketRate>;
  seq: number;
}

/** Holds the guest port's sockets and event streams. The clocks' thread sends each message here once, for all of them. */
export class GuestSockets {
  readonly #feeds = new Map<string, Feed>();
  readonly #joining = new WeakMap<SocketData, FeedStart>();
  readonly #by_visitor = new Map<string, number>();
  readonly #streams = new EventStreams();
  #count = 0;

  readonly handlers: WebSocketHandler<SocketData> & SubscriberHandlers = {
    open: (socket: Subscriber) => this.#join(socket),
    close: (socket: Subscriber) => this.#leave(socket),
    message: (socket) => this.#answerPing(socket),
    maxPayloadLength: MAX_SOCKET_MESSAGE_BYTES,
    backpressureLimit: MAX_PUBLIC_BACKLOG_BYTES,
    closeOnBackpressureLimit: true,
  };

  constructor(
    private readonly time: Time,
    private readonly onLeft: (tournament_id: string) => void,
  ) {}

  hasRoomFor(visitor: string): boolean {
    return this.#count < MAX_SOCKETS && (this.#by_visitor.get(visitor) ?? 0) < MAX_SOCKETS_A_VISITOR;
  }

  /** Answers a request with a socket or an event stream. The places may have gone while the request waited for its turn. */
  open(http: Context, visitor: string, start: FeedStart, kind: 'socket' | 'stream'): Response | Refusal {
    const data = { tournament_id: start.tournament_id, address: visitor, session: null };
    this.#joining.set(data, start);
    const has_room = this.hasRoomFor(visitor);
    if (has_room && !http.req.raw.signal.aborted) {
      if (kind === 'stream') return this.#streams.open(http, data, this.handlers);
      if ((http.env as Server<SocketData>).upgrade(http.req.raw, { data })) return new Response();
    }
    this.onLeft(start.tournament_id);
    return has_room ? NOT_A_SOCKET : TOO_MANY_SOCKETS;
  }

  receive(message: FeedMessage): void {
    const feed = this.#feeds.get(message.tournament_id);
    if (!feed) return;
    if (message.type === 'publish') feed.seq = message.seq ?? feed.seq;
    for (const socket of feed.subscribers.keys()) {
      if (message.type === 'link_replaced') socket.close(LINK_ENDED, 'The link has ended');
      else if (message.type === 'outdated') socket.close(CONNECT_AGAIN, 'Connect again');
      else if (socket.getBufferedAmount() > MAX_PUBLIC_BACKLOG_BYTES) socket.terminate();
      else socket.send(message.text);
    }
  }

  #join(socket: Subscriber): void {
    const { tournament_id, seq, snapshot } = present(this.#joining.get(socket.data), "the socket's snapshot");
    this.#joining.delete(socket.data);
    const feed = this.#feeds.get(tournament_id) ?? { subscribers: new Map(), seq };
    this.#feeds.set(tournament_id, feed);
    feed.subscribers.set(socket, new SocketRate());
    this.#countFor(socket.data.address, 1);
    socket.send(snapshot);
  }

  #leave(socket: Subscriber): void {
    const { tournament_id, address } = socket.data;
    const feed = this.#feeds.get(tournament_id);
    if (!feed?.subscribers.delete(socket)) return;
    if (feed.subscribers.size === 0) this.#feeds.delete(tournament_id);
    this.#countFor(address, -1);
    this.onLeft(tournament_id);
  }

  #countFor(visitor: string, change: 1 | -1): void {
    this.#count += change;
    const own = (this.#by_visitor.get(visitor) ?? 0) + change;
    if (own > 0) this.#by_visitor.set(visitor, own);
    else this.#by_visitor.delete(visitor);
  }

  #answerPing(socket: Subscriber): void {
    const feed = this.#feeds.get(socket.data.tournament_id);
    if (!feed?.subscribers.get(socket)?.allows(this.time.now().instant_ms))
      return socket.close(TOO_MANY_MESSAGES, 'Too many messages');
    socket.send(JSON.stringify({ type: 'pong', seq: feed.seq, data: {} } satisfies PublicSocketMessage));
  }
}
