import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { Time } from '../../venue/core/system-services.ts';
import { TokenBuckets } from '../../venue/core/token-buckets.ts';
import {
  MAX_PUBLIC_SOCKETS,
  MAX_SOCKETS_AN_ADDRESS,
  MAX_STAFF_SOCKETS,
  REQUESTS_AN_ADDRESS,
  TOO_MANY_SOCKETS,
} from './limits.ts';

const TOO_OFTEN = refuse('too_often', {}, 'too_often', 1000);

interface Sender {
  address: string;
  /** A sender that has not signed in has no session. */
  session: object | null;
}

interface SocketHandlers {
  open(socket: { data: Sender }): void;
  close(socket: { data: Sender }): void;
}

/** Keeps one device, broken or mischievous, from taking the box away from the room. */
export class RateLimiter {
  readonly #requests: TokenBuckets;
  readonly #sockets_by_address = new Map<string, number>();
  readonly sockets = { staff: 0, public: 0 };

  constructor(time: Time) {
    this.#requests = new TokenBuckets(REQUESTS_AN_ADDRESS, () => time.now().instant_ms);
  }

  requireWithinRate(address: string): Refusal | null {
    return this.#requests.take(address) > 0 ? TOO_OFTEN : null;
  }

  requireRoomFor({ address, session }: Sender): Refusal | null {
    const is_full = session
      ? this.sockets.staff >= MAX_STAFF_SOCKETS
      : this.sockets.public >= MAX_PUBLIC_SOCKETS ||
        (this.#sockets_by_address.get(address) ?? 0) >= MAX_SOCKETS_AN_ADDRESS;
    return is_full ? TOO_MANY_SOCKETS : null;
  }

  /** Wraps the handlers of sockets, so that each socket or event stream is counted as it opens and closes. */
  counting<Handlers extends SocketHandlers>(handlers: Handlers): Handlers {
    return {
      ...handlers,
      open: (socket: { data: Sender }) => {
        this.#count(socket.data, 1);
        handlers.open(socket);
      },
      close: (socket: { data: Sender }) => {
        this.#count(socket.data, -1);
        handlers.close(socket);
      },
    };
  }

  #count({ address, session }: Sender, change: 1 | -1): void {
    this.sockets[session ? 'staff' : 'public'] += change;
    if (session) return;
    const count = (this.#sockets_by_address.get(address) ?? 0) + change;
    if (count > 0) this.#sockets_by_address.set(address, count);
    else this.#sockets_by_address.delete(address);
  }
}
