// This is the guest port's thread. Even refusing a flood takes time, and here that time is not the clocks'.
import type { Server } from 'bun';
import { REAL_SYSTEM } from '../../venue/core/system-services.ts';
import type { SocketData } from '../live/subscriber.ts';
import { createGuestGate } from './guest-gate.ts';
import { IDLE_SECONDS } from './guest-limits.ts';
import { GuestSockets } from './guest-sockets.ts';
import type { Answer, FromGuestThread, ListenerSettings, ServedPaths, ToGuestThread } from './thread-messages.ts';
import { Turns } from './turns.ts';

declare const self: Worker;

const { time } = REAL_SYSTEM;
const post = (message: FromGuestThread): void => self.postMessage(message);
const turns = new Turns(time);
const sockets = new GuestSockets(time, (tournament_id) => post({ type: 'left', tournament_id }));
let server: Server<SocketData> | undefined;
let onAnswer: ((answer: Answer) => void) | undefined;

function open(settings: ListenerSettings, paths: ServedPaths): void {
  const gate = createGuestGate({
    settings,
    paths,
    sockets,
    turns,
    time,
    ask: (question) =>
      new Promise((resolve) => {
        onAnswer = resolve;
        post(question);
      }),
    report: (what, error) => post({ type: 'fault', what, error }),
  });
  try {
    server = Bun.serve({
      hostname: settings.host,
      port: settings.port,
      development: false,
      reusePort: false,
      idleTimeout: IDLE_SECONDS,
      fetch: gate.fetch,
      websocket: sockets.handlers,
    });
    post({ type: 'opened', port: server.port ?? settings.port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    post({ type: 'not_opened', code, message });
  }
}

self.onmessage = ({ data }: MessageEvent<ToGuestThread>): void => {
  if (data.type === 'open') open(data.settings, data.paths);
  else if (data.type === 'close') void server?.stop(true).then(() => post({ type: 'closed' }));
  else if (data.type === 'answer') {
    turns.charge(data.busy_ms);
    onAnswer?.(data.answer);
  } else sockets.receive(data);
};
