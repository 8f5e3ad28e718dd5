import ReconnectingSocket from 'partysocket/ws';
import type { Message } from '../../../server/messages.ts';
import { API_ROOT } from './send.ts';

/** The server ticks each second, so this much silence means that the line is dead, closed or not. */
const SILENCE_MS = 3000;
const PING_EVERY_MS = 5000;
const ROUND_TRIPS_KEPT = 6;

export interface Listener<View, Update> {
  hear(message: Message<View, Update>, age_ms: number): void;
  /** The socket closed or was turned away. A browser is never told why, so the listener may want to ask. */
  dropped(): void;
}

/** A live socket that reconnects by itself, and never passes on an update that has a gap before it. */
export class Line<View, Update> {
  is_offline: boolean = $state(false);

  readonly #socket: ReconnectingSocket;
  readonly #pings: ReturnType<typeof setInterval>;
  #silence: ReturnType<typeof setTimeout> | undefined;
  #seq = 0;
  #pinged_at_ms = 0;
  #round_trips_ms: number[] = [];

  constructor(
    path: string,
    private readonly listener: Listener<View, Update>,
  ) {
    const url = `${location.origin.replace('http', 'ws')}${API_ROOT}${path}/live`;
    const options = { minReconnectionDelay: 500, maxReconnectionDelay: 2000, maxEnqueuedMessages: 0 };
    this.#socket = new ReconnectingSocket(url, [], options);
    this.#socket.onopen = () => this.#ping();
    this.#socket.onclose = () => listener.dropped();
    this.#socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.#receive(JSON.parse(data) as Message<View, Update>);
    this.#pings = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#expectWord();
  }

  close(): void {
    clearInterval(this.#pings);
    clearTimeout(this.#silence);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #expectWord(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      this.is_offline = true;
      this.#socket.reconnect();
    }, SILENCE_MS);
  }

  #ping(): void {
    this.#pinged_at_ms = performance.now();
    this.#socket.send('{"type":"ping"}');
  }

  #receive(message: Message<View, Update>): void {
    this.is_offline = false;
    this.#expectWord();
    if (message.type === 'pong') {
      this.#round_trips_ms = [performance.now() - this.#pinged_at_ms, ...this.#round_trips_ms].slice(
        0,
        ROUND_TRIPS_KEPT,
      );
      return;
    }
    if (message.type === 'update' && message.seq !== this.#seq + 1) return this.#socket.reconnect();
    if ('seq' in message) this.#seq = message.seq;
    // The quickest round trip is the one least stretched by queues along the way.
    this.listener.hear(message, this.#round_trips_ms.length > 0 ? Math.min(...this.#round_trips_ms) / 2 : 0);
  }
}
