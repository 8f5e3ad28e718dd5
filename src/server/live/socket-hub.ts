import type { Server, WebSocketHandler } from 'bun';
import type { Cue } from '../../rules/clock/cues.ts';
import type { ClockSnapshot } from '../../rules/clock/snapshot.ts';
import type { Message } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { findEvent, type Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { PoolFigures } from '../../rules/views/tournament/pool-figures.ts';
import { applyUpdate, updateBetween } from '../../rules/views/tournament/staff-updates.ts';
import type { StaffView } from '../../rules/views/tournament/staff-view.ts';
import type { Broadcaster } from '../../venue/core/broadcaster.ts';
import type { Venue } from '../../venue/venue.ts';
import type { Tokens } from '../auth/tokens.ts';
import { MAX_PUBLIC_BACKLOG_BYTES, MAX_SOCKET_MESSAGE_BYTES, MAX_STAFF_BACKLOG_BYTES } from '../http/limits.ts';
import { LINK_ENDED, SIGNED_OUT, TOO_MANY_MESSAGES } from './close-codes.ts';
import { EventStreams } from './event-streams.ts';
import type { PublicSocketMessage, StaffSocketMessage } from './socket-messages.ts';
import { SocketRate } from './socket-rate.ts';
import type { SocketData, Subscriber, SubscriberHandlers } from './subscriber.ts';
import { closeEndedLinks, sendTableViews } from './table-sockets.ts';

type SocketKind = 'staff' | 'public';

/** These are the sockets and event streams that follow one tournament. */
interface Subscribers {
  staff: Set<Subscriber>;
  public: Set<Subscriber>;
  table: Set<Subscriber>;
  /** This is the view that the staff sockets were last sent. The next update holds what differs from it. */
  staff_view: StaffView | null;
  /** This is the last action that they have heard of. */
  seq: number;
}

function sideOf({ data }: Subscriber): SocketKind | 'table' {
  if (data.link_id !== undefined) return 'table';
  return data.session ? 'staff' : 'public';
}

/** Keeps every open screen up to date. A message is serialised once, however many sockets get it. */
export class SocketHub implements Broadcaster {
  readonly #subscribers = new Map<string, Subscribers>();
  readonly #rates = new WeakMap<Subscriber, SocketRate>();
  server: Pick<Server<SocketData>, 'publish'> | null = null;

  readonly streams: EventStreams = new EventStreams();

  readonly sockets: WebSocketHandler<SocketData> & SubscriberHandlers = {
    open: (socket: Subscriber) => this.#join(socket),
    close: (socket: Subscriber) => this.#leave(socket),
    message: (socket) => this.#answerPing(socket),
    maxPayloadLength: MAX_SOCKET_MESSAGE_BYTES,
    // Without the close, a stalled client would silently miss messages.
    backpressureLimit: MAX_STAFF_BACKLOG_BYTES,
    closeOnBackpressureLimit: true,
  };

  constructor(
    private readonly venue: Venue,
    private readonly tokens: Tokens,
  ) {}

  isWatching(tournament_id: string): boolean {
    return this.#subscribers.has(tournament_id);
  }

  acted(tournament: Tournament, action: Action): void {
    const { id } = tournament;
    // One transaction may hold several actions of a tournament, and each gets its own update.
    const { seq } = action;
    const { views, club } = this.venue;
    const { public_views } = this.venue.audience;
    const subscribers = this.#subscribers.get(id);
    if (!subscribers) return;
    subscribers.seq = seq;
    this.#dropEndedSessions(subscribers);
    if (findEvent(action, 'tournament.key_replaced'))
      for (const socket of subscribers.public) socket.close(LINK_ENDED, 'The link has ended');
    else if (subscribers.public.size > 0)
      this.#publish(id, 'public', {
        type: 'update',
        seq,
        data: public_views.summary(tournament, club.disclosures.to('room')),
      });
    sendTableViews(this.venue, tournament, subscribers.table, { type: 'update', seq });
    if (!subscribers.staff_view) return;
    const update = updateBetween(subscribers.staff_view, views.staff(tournament));
    // Keeping the old rows that didn't change lets the new ones be collected young, which saves tens of megabytes.
    subscribers.staff_view = applyUpdate(subscribers.staff_view, update);
    this.#publish(id, 'staff', {
      type: 'update',
      seq,
      data: { ...update, activity: views.activityLine(tournament, action) },
    });
  }

  eventChanged({ id, seq }: Tournament, figures: PoolFigures): void {
    const subscribers = this.#subscribers.get(id);
    // If the same transaction has an action of this flight that is yet to be sent, its update will bring the figures.
    if (!subscribers || subscribers.seq < seq) return;
    this.#dropEndedSessions(subscribers);
    if (subscribers.public.size > 0) this.#publish(id, 'public', this.#snapshot(id, subscribers, 'public'));
    if (!subscribers.staff_view) return;
    subscribers.staff_view = { ...subscribers.staff_view, ...figures };
    this.#publish(id, 'staff', { type: 'event.update', seq, data: figures });
  }

  ticked(clock: ClockSnapshot, is_busy = false): void {
    // This check catches a token that has run out, and a change made by `felt operator` in another process.
    const subscribers = this.#subscribers.get(clock.tournament_id);
    if (subscribers) this.#dropEndedSessions(subscribers);
    if (subscribers?.table.size) closeEndedLinks(this.venue, this.#tournament(clock.tournament_id), subscribers.table);
    const { notice } = this.venue.storage.replication;
    const tick: PublicSocketMessage = {
      type: 'clock.tick',
      data: clock,
      notice: notice ? this.venue.settings.translate(notice) : undefined,
    };
    if (is_busy) this.#sendAtOnce(subscribers, tick);
    else this.#publish(clock.tournament_id, 'all', tick);
    // Bun has one limit for all sockets, so the public's lower one is applied here. The socket is cut off, since a
    // close would wait behind its backlog.
    for (const socket of subscribers ? [...subscribers.public, ...subscribers.table] : [])
      if (socket.getBufferedAmount() > MAX_PUBLIC_BACKLOG_BYTES) socket.terminate();
  }

  cued(tournament_id: string, cue: Cue): void {
    this.#publish(tournament_id, 'all', cue);
  }

  /** A receipt that belongs to no tournament may have been taken from any of them, so all their staff are told. */
  printerFailed(tournament_id: string | null, fault: Message): void {
    const data = { detail: this.venue.settings.translate(fault) };
    for (const id of this.#subscribers.keys())
      if (id === (tournament_id ?? id))
        this.#publish(id, 'staff', { type: 'printer.failed', seq: this.#tournament(id).seq, data });
  }

  recordsChanged(): void {
    for (const [id, subscribers] of this.#subscribers) {
      for (const side of ['staff', 'public'] as const) {
        if (subscribers[side].size > 0) this.#publish(id, side, this.#snapshot(id, subscribers, side));
      }
      this.#sendTableSnapshots(id, subscribers.table);
    }
  }

  staffChanged(): void {
    for (const subscribers of this.#subscribers.values()) this.#dropEndedSessions(subscribers);
  }

  #publish(tournament_id: string, to: SocketKind | 'all', message: StaffSocketMessage | PublicSocketMessage): void {
    const [topic, text] = [`${to} ${tournament_id}`, JSON.stringify(message)];
    this.server?.publish(topic, text);
    this.streams.publish(topic, text);
  }

  /** What is published waits for the event loop's next turn. What is sent to a socket does not, but costs more for each. */
  #sendAtOnce(subscribers: Subscribers | undefined, message: PublicSocketMessage): void {
    const text = JSON.stringify(message);
    for (const socket of subscribers ? [...subscribers.staff, ...subscribers.public, ...subscribers.table] : [])
      socket.send(text);
  }

  #tournament(id: string): Tournament {
    const tournament = this.venue.tournaments.find(id);
    if (tournament instanceof Refusal) throw new Error(`A socket follows the unknown tournament ${id}`);
    return tournament;
  }

  #snapshot(id: string, subscribers: Subscribers, side: SocketKind): StaffSocketMessage | PublicSocketMessage {
    const tournament = this.#tournament(id);
    const { seq } = tournament;
    if (side === 'public')
      return {
        type: 'snapshot',
        seq,
        data: this.venue.audience.public_views.summary(tournament, this.venue.club.disclosures.to('room')),
      };
    subscribers.staff_view = this.venue.views.staff(tournament);
    return { type: 'snapshot', seq, data: subscribers.staff_view };
  }

  #sendTableSnapshots(id: string, sockets: Iterable<Subscriber>): void {
    const tournament = this.#tournament(id);
    sendTableViews(this.venue, tournament, sockets, { type: 'snapshot', seq: tournament.seq });
  }

  #join(socket: Subscriber): void {
    const { tournament_id } = socket.data;
    const side = sideOf(socket);
    const subscribers = this.#subscribers.get(tournament_id) ?? {
      staff: new Set(),
      public: new Set(),
      table: new Set(),
      staff_view: null,
      seq: this.#tournament(tournament_id).seq,
    };
    this.#subscribers.set(tournament_id, subscribers);
    subscribers[side].add(socket);
    socket.subscribe(`all ${tournament_id}`);
    if (side === 'table') return this.#sendTableSnapshots(tournament_id, [socket]);
    socket.send(JSON.stringify(this.#snapshot(tournament_id, subscribers, side)));
    socket.subscribe(`${side} ${tournament_id}`);
  }

  #leave(socket: Subscriber): void {
    const subscribers = this.#subscribers.get(socket.data.tournament_id);
    if (!subscribers) return;
    subscribers[sideOf(socket)].delete(socket);
    if (subscribers.staff.size === 0) subscribers.staff_view = null;
    if (subscribers.staff.size + subscribers.public.size + subscribers.table.size === 0)
      this.#subscribers.delete(socket.data.tournament_id);
  }

  /** A ping is all that a client has to say, so whatever it sends is taken as one. */
  #answerPing(socket: Subscriber): void {
    const rate = this.#rates.get(socket) ?? new SocketRate();
    this.#rates.set(socket, rate);
    if (!rate.allows(this.venue.system.time.now().instant_ms))
      return socket.close(TOO_MANY_MESSAGES, 'Too many messages');
    const pong: PublicSocketMessage = { type: 'pong', seq: this.#tournament(socket.data.tournament_id).seq, data: {} };
    socket.send(JSON.stringify(pong));
  }

  #dropEndedSessions(subscribers: Subscribers): void {
    for (const socket of subscribers.staff) {
      const { session } = socket.data;
      if (session && !this.tokens.stillHolds(session)) socket.close(SIGNED_OUT, 'Signed out');
    }
  }
}
