import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Client } from './client.ts';

/** This number is below a listening socket's backlog. */
const OPENED_AT_ONCE = 100;
const TIMEOUT_MS = 20_000;
const TICK_TIMES = /^\{"type":"clock\.tick".*"remaining_ms":(\d+).*"server_time_ms":(\d+)/;

/**
 * Returns how long ago a tick's digits changed, which they do every `step_ms`. Both processes read the same system clock,
 * to the millisecond. Any other message gives undefined.
 */
export function latenessOf(text: string, step_ms: number): number | undefined {
  const [, remaining_ms, server_time_ms] = TICK_TIMES.exec(text) ?? [];
  if (remaining_ms === undefined) return undefined;
  return Date.now() - Number(server_time_ms) + ((step_ms - (Number(remaining_ms) % step_ms)) % step_ms);
}

/** Holds live sockets that parse nothing, so that they take little CPU from the server. Declare it with `using`. */
export class Screens implements Disposable {
  onMessage: (text: string) => void = () => {};
  readonly #sockets: WebSocket[] = [];

  /** Opens `count` sockets, and resolves once each has received its snapshot. */
  async open({ root, token }: Client, path: string, count = 1): Promise<this> {
    const openOne = (): Promise<void> =>
      new Promise((resolve, reject) => {
        const options: Bun.WebSocketOptions = { headers: { authorization: `Bearer ${token}` } };
        // The DOM's types hide Bun's constructor, which takes headers.
        const socket = new WebSocket(root.replace('http', 'ws') + path, options as never);
        this.#sockets.push(socket);
        socket.onclose = ({ code }) => reject(new Error(`${path} was closed with ${code}`));
        socket.onmessage = () => {
          socket.onmessage = ({ data }: MessageEvent<string>) => this.onMessage(data);
          resolve();
        };
      });
    for (let left = count; left > 0; left -= OPENED_AT_ONCE)
      await Promise.all(Array.from({ length: Math.min(left, OPENED_AT_ONCE) }, openOne));
    return this;
  }

  /** Resolves with the next message of that type, once the last screen has it. */
  allReceive(type: string): Promise<string> {
    const start = `{"type":"${type}"`;
    let waiting = this.#sockets.length;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${waiting} screens heard no ${type}`)), TIMEOUT_MS);
      this.onMessage = (text) => {
        if (!text.startsWith(start) || --waiting > 0) return;
        clearTimeout(timer);
        resolve(text);
      };
    });
  }

  [Symbol.dispose](): void {
    for (const socket of this.#sockets) socket.close();
  }
}

/** Opens a socket that never reads again after it has joined, like a phone that has gone out of range. */
export async function stalledScreen({ root }: Client, path: string): Promise<Disposable> {
  const { host, hostname, port, pathname } = new URL(root + path);
  const socket = connect(Number(port), hostname);
  const key = randomBytes(16).toString('base64');
  const headers = [
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${key}`,
  ];
  socket.write([`GET ${pathname} HTTP/1.1`, `Host: ${host}`, ...headers, '', ''].join('\r\n'));
  const [reply] = (await once(socket, 'data')) as [Buffer];
  if (!reply.toString().startsWith('HTTP/1.1 101')) throw new Error(`${path} was refused`);
  socket.pause();
  return { [Symbol.dispose]: () => void socket.destroy() };
}
