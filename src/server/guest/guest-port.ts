import { Refusal } from '../../rules/core/refusal.ts';
import type { Venue } from '../../venue/venue.ts';
import type { Connection } from '../http/connection.ts';
import { problemFor, serverFault } from '../http/problems.ts';
import { originOf } from '../network/addresses.ts';
import { LOOPBACK_SUBNETS, PRIVATE_IPV4_SUBNETS, Subnets } from '../network/subnets.ts';
import type { GuestPortState, RouteServices } from '../routing/route.ts';
import { createGuestApi, type GuestApi } from './guest-api.ts';
import { GuestFeeds } from './guest-feeds.ts';
import type { GuestThread } from './guest-thread.ts';
import type { Answer, FromGuestThread, PlainResponse, Question } from './thread-messages.ts';

/** Anyone can send a proxy's headers, so the operator is only ever told to trust a machine of the venue's own. */
const NEARBY = new Subnets([...LOOPBACK_SUBNETS, ...PRIVATE_IPV4_SUBNETS]);

async function plainResponseOf(response: Response): Promise<PlainResponse> {
  return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
}

/** This is the clocks' thread's side of the guest port. It answers the questions of the thread that listens. */
export class GuestPort {
  readonly feeds: GuestFeeds;
  readonly #venue: Venue;
  readonly #api: GuestApi;
  #unnamed_proxy: string | null = null;

  constructor(
    private readonly thread: GuestThread,
    services: RouteServices,
  ) {
    this.#venue = services.venue;
    this.#api = createGuestApi(services);
    this.feeds = new GuestFeeds(services.venue, (message) => thread.post(message));
  }

  get state(): GuestPortState {
    const { host, port, public_url } = this.thread.settings;
    const address = originOf('http', host, port);
    return { address, public_url, sockets: this.feeds.sockets, unnamed_proxy: this.#unnamed_proxy };
  }

  /** Visitors wait until this is called, which must be after the venue has opened. */
  start(): void {
    this.thread.listen((message) => this.#receive(message));
  }

  #receive(message: FromGuestThread): void {
    if (message.type === 'request' || message.type === 'follow') void this.#answer(message);
    else if (message.type === 'left') this.feeds.left(message.tournament_id);
    else if (message.type === 'fault') this.#venue.system.report(message.what, message.error);
    else if (message.type === 'crashed') this.#venue.system.report('The guest port has closed', message.error);
  }

  /** Every question must get an answer, since the next visitor's turn waits for it. */
  async #answer(question: Question): Promise<void> {
    const start_ms = performance.now();
    const answer = await this.#answerTo(question).catch((error: unknown) => {
      this.#venue.system.report('Could not answer on the guest port', error);
      return plainResponseOf(serverFault(this.#venue.settings.translate));
    });
    this.thread.post({ type: 'answer', answer, busy_ms: performance.now() - start_ms });
  }

  async #answerTo(question: Question): Promise<Answer> {
    if (question.type === 'follow') {
      const following = this.feeds.follow(question.public_key);
      if (!(following instanceof Refusal)) return following;
      return plainResponseOf(problemFor(following, this.#venue.settings.translate));
    }
    const { path, connection, ...request } = question.request;
    this.#noteProxy(connection);
    const { revision } = this.#venue;
    const actions_before = revision.actions;
    const response = await plainResponseOf(await this.#api.request(path, request, { connection }));
    return { ...response, is_recorded: revision.actions > actions_before };
  }

  #noteProxy({ proxy, sender }: Connection): void {
    if (proxy !== 'unnamed' || this.#unnamed_proxy !== null || !NEARBY.has(sender)) return;
    this.#unnamed_proxy = sender;
    this.#venue.system.log('warn', 'The guest port is behind a proxy that --trust-proxy does not name', { sender });
  }
}
