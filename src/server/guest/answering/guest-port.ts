import { assert } from '../../../rules/core/assert.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import type { Tournament } from '../../../rules/tournament/tournament.ts';
import type { PublicView } from '../../../rules/views/tournament/public-view.ts';
import { LongReplayError } from '../../../venue/tournaments/tournament-cache.ts';
import type { Venue } from '../../../venue/venue.ts';
import type { Connection } from '../../http/connection.ts';
import { problemFor, serverFault } from '../../http/problems.ts';
import { originOf } from '../../network/addresses.ts';
import { LOOPBACK_SUBNETS, PRIVATE_IPV4_SUBNETS, Subnets } from '../../network/subnets.ts';
import { unlessRefused, type GuestPortState, type RouteServices } from '../../routing/route.ts';
import type { Answer, FeedStart, FromGuestThread, PlainResponse, Question } from '../common/thread-messages.ts';
import type { GuestThread, Reply } from '../guest-thread.ts';
import { HistoryThread } from '../history-thread.ts';
import { createGuestApi, type GuestApi } from './guest-api.ts';
import { GuestFeeds } from './guest-feeds.ts';

/** Anyone can send a proxy's headers, so the operator is only ever told to trust a machine of the venue's own. */
const NEARBY = new Subnets([...LOOPBACK_SUBNETS, ...PRIVATE_IPV4_SUBNETS]);

async function plainResponseOf(response: Response): Promise<PlainResponse> {
  return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
}

/** This is the clocks' thread's side of the guest port. It answers the questions of the thread that listens. */
export class GuestPort {
  readonly feeds: GuestFeeds;
  readonly #venue: Venue;
  readonly #history: HistoryThread;
  readonly #api: GuestApi;
  #unnamed_proxy: string | null = null;

  constructor(
    private readonly thread: GuestThread,
    services: RouteServices,
  ) {
    this.#venue = services.venue;
    this.#history = new HistoryThread(services.venue, services.public_url);
    this.#api = createGuestApi(services, this.#history);
    this.feeds = new GuestFeeds(services.venue, (message) => thread.post(message));
  }

  get state(): GuestPortState {
    const { host, port, public_url, proxies } = this.thread.settings;
    return {
      address: originOf('http', host, port),
      is_open: this.thread.is_open,
      public_url,
      has_named_proxy: proxies.length > 0,
      sockets: this.feeds.sockets,
      unnamed_proxy: this.#unnamed_proxy,
    };
  }

  /** Visitors wait until this is called, which must be after the venue has opened. */
  start(): void {
    const { time, report } = this.#venue.system;
    this.thread.start({
      time,
      onMessage: (message, reply) => this.#receive(message, reply),
      onFailure: (error) => {
        this.feeds.clear();
        report('The guest port has closed', error);
      },
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.thread.close(), this.#history.stop()]);
    this.feeds.clear();
  }

  #receive(message: FromGuestThread, reply: Reply): void {
    if (message.type === 'request' || message.type === 'follow') void this.#answer(message, reply);
    else if (message.type === 'left') this.feeds.left(message.tournament_id);
    else if (message.type === 'fault') this.#venue.system.report(message.what, message.error);
  }

  /** Every turn must be ended, and only once, since the next visitor waits for that. */
  async #answer(question: Question & { id: number }, reply: Reply): Promise<void> {
    const [{ id }, start_ms] = [question, performance.now()];
    let is_turn_over = false;
    const endTurn = (): void => {
      if (!is_turn_over) reply({ type: 'turn_over', id, busy_ms: performance.now() - start_ms });
      is_turn_over = true;
    };
    const answer = await this.#answerTo(question, endTurn).catch(async (error: unknown): Promise<Answer> => {
      this.#venue.system.report('Could not answer on the guest port', error);
      return { response: await plainResponseOf(serverFault(this.#venue.settings.translate)) };
    });
    endTurn();
    if (!reply({ type: 'answer', id, answer }) && 'feed' in answer) this.feeds.left(answer.feed.tournament_id);
  }

  async #answerTo(question: Question, endTurn: () => void): Promise<Answer> {
    const { settings } = this.#venue;
    const { revision } = this.#venue.storage;
    if (question.type === 'follow') {
      const feed = await this.#follow(question.visitor, question.public_key, endTurn);
      return feed instanceof Refusal
        ? { response: await plainResponseOf(problemFor(feed, settings.translate)) }
        : { feed };
    }
    const { path, connection, ...request } = question.request;
    this.#noteProxy(connection);
    const actions_before = revision.actions;
    const response = await plainResponseOf(await this.#api.request(path, request, { connection, endTurn }));
    return { response: { ...response, is_recorded: revision.actions > actions_before } };
  }

  async #follow(visitor: string, public_key: string, endTurn: () => void): Promise<FeedStart | Refusal> {
    const follow = (tournament: Tournament): FeedStart | Refusal => this.feeds.follow(tournament);
    const at_hand = this.#findAtHand(public_key);
    if (at_hand) return unlessRefused(at_hand, follow);
    endTurn();
    const reply = await this.#history.read(visitor, {
      route: 'GET /public/{public_key}',
      params: { public_key },
      query: {},
    });
    if (reply instanceof Refusal) return reply;
    assert('json' in reply, 'a public view is JSON');
    // The staff may have opened the tournament and changed it meanwhile.
    const loaded = this.#findAtHand(public_key);
    return loaded ? unlessRefused(loaded, follow) : this.feeds.followFinished(JSON.parse(reply.json) as PublicView);
  }

  /** Gives null for a tournament that would take long to replay. */
  #findAtHand(public_key: string): Tournament | Refusal | null {
    const { tournaments } = this.#venue;
    try {
      return tournaments.cache.withoutLongReplays(() => tournaments.findByPublicKey(public_key));
    } catch (error) {
      if (error instanceof LongReplayError) return null;
      throw error;
    }
  }

  #noteProxy({ proxy, sender }: Connection): void {
    if (proxy !== 'unnamed' || this.#unnamed_proxy !== null || !NEARBY.has(sender)) return;
    this.#unnamed_proxy = sender;
    this.#venue.system.log('warn', 'The guest port is behind a proxy that --trust-proxy does not name', { sender });
  }
}
