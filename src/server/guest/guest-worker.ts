// This is the guest port's thread. Even refusing a flood takes time, and here that time is not the clocks'.
import type { Server } from 'bun';
import { REAL_SYSTEM } from '../../venue/core/system-services.ts';
import type { SocketData } from '../live/subscriber.ts';
import { lowerThreadPriority } from './common/thread-priority.ts';
import { createGuestGate } from './listening/guest-gate.ts';
import { IDLE_SECONDS, MAX_UPLOAD_BYTES } from './common/guest-limits.ts';
import { GuestSockets } from './listening/guest-sockets.ts';
import type { FromGuestThread, ListenerSettings, ServedPaths, ToGuestThread } from './common/thread-messages.ts';
import { Questions } from './listening/questions.ts';

declare const self: Worker;

const { time } = REAL_SYSTEM;
const post = (message: FromGuestThread): void => self.postMessage(message);
const questions = new Questions(time, post);
const sockets = new GuestSockets(time, (tournament_id) => post({ type: 'left', tournament_id }));
let server: Server<SocketData> | undefined;

function open(settings: ListenerSettings, paths: ServedPaths): void {
  const gate = createGuestGate({
    settings,
    paths,
    sockets,
    questions,
    time,
    report: (what, error) => post({ type: 'fault', what, error }),
  });
  try {
    server = Bun.serve({
      hostname: settings.host,
      port: settings.port,
      development: false,
      reusePort: false,
      idleTimeout: IDLE_SECONDS,
      maxRequestBodySize: MAX_UPLOAD_BYTES,
      fetch: gate.fetch,
      websocket: sockets.handlers,
    });
    post({ type: 'opened', port: server.port ?? settings.port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    post({ type: 'not_opened', code, message });
  }
}

lowerThreadPriority();
self.onmessage = ({ data }: MessageEvent<ToGuestThread>): void => {
  if (data.type === 'open') open(data.settings, data.paths);
  else if (data.type === 'close') void server?.stop(true).then(() => post({ type: 'closed' }));
  else if (data.type === 'turn_over') questions.endTurn(data.id, data.busy_ms);
  else if (data.type === 'answer') questions.settle(data.id, data.answer);
  else sockets.receive(data);
};
