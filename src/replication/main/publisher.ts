import type { KV } from '@nats-io/kv';
import type { NatsConnection } from '@nats-io/transport-node';
import { message, type Message } from '../../rules/core/message.ts';
import type { Store } from '../../store/store.ts';
import { attempt } from '../../venue/core/system-services.ts';
import type { ReplicationLink, LinkState } from '../../venue/replication/replication-status.ts';
import type { Venue } from '../../venue/venue.ts';
import { LagTracker } from '../lag-tracker.ts';
import { LinkError } from '../link-error.ts';
import type { NatsSettings } from '../nats/connection.ts';
import { StreamHistory } from '../nats/stream-history.ts';
import { HEARTBEAT_KEY, type Heartbeat } from '../nats/stream-messages.ts';
import { VenueStreams } from '../nats/venue-streams.ts';
import { ReconnectLoop } from '../reconnect-loop.ts';
import { SharedErasures } from '../shared-erasures.ts';
import { startTerm, mainAddressOn } from './start-term.ts';
import { StreamUpgrade } from './stream-upgrade.ts';
import { StreamWriter } from './stream-writer.ts';

/**
 * The publisher polls the journal and doesn't listen to it, so that an action never waits for NATS, and the changes
 * that `felt operator` makes are sent too.
 */
const POLL_EVERY_MS = 20;
const HEARTBEAT_EVERY_MS = 1000;

/** The publisher is the main box's end of the link. It sends the journal, the records and a heartbeat to NATS. */
export class Publisher implements ReplicationLink {
  /** NATS had this many actions that this box lacked when it took over. */
  dropped = 0;
  readonly #loop: ReconnectLoop;
  readonly #lag: LagTracker;
  readonly #ended: Promise<unknown>;
  readonly #upgrade = new StreamUpgrade();
  #writer: StreamWriter | null = null;
  #erasures: SharedErasures | null = null;
  #heartbeat_due_ms = 0;
  #is_finishing = false;

  constructor(
    private readonly venue: Venue,
    private readonly store: Store,
    private readonly settings: NatsSettings,
    private readonly address: () => string | null,
  ) {
    this.#lag = new LagTracker(venue.system.time);
    this.#loop = new ReconnectLoop(settings, venue.system.log);
    this.#ended = this.#loop.run((connection) => this.#runLink(connection));
  }

  get state(): LinkState {
    const behind = this.#writer && this.store.journal.lastPosition() - this.#writer.position;
    const cause = this.#cause;
    return this.#lag.stateOf(behind, cause && this.venue.settings.translate(cause));
  }

  /** Resolves once the box knows whether it is still the main box, or the first attempt to ask NATS has failed. */
  get first_attempt(): Promise<void> {
    return this.#loop.first_attempt;
  }

  /** Resolves as `first_attempt` does, but waits through further attempts for as long as NATS can be reached. */
  get linked_or_unreachable(): Promise<void> {
    return this.#loop.linked_or_unreachable;
  }

  /**
   * Sends what is left, unless NATS is unreachable or takes longer than `within_ms`. Says whether NATS has everything.
   */
  async finish(within_ms: number): Promise<boolean> {
    this.#is_finishing = true;
    if (this.#cause === null) await Promise.race([this.#ended, Bun.sleep(within_ms)]);
    this.#loop.stop();
    return this.#writer?.is_up_to_date ?? false;
  }

  /** Says why nothing is being sent, or gives null while the link is up. */
  get #cause(): Message | null {
    return this.venue.storage.replication.role === 'main' ? this.#loop.cause : message('link.box_replaced');
  }

  async #runLink(connection: NatsConnection): Promise<void> {
    const { store } = this;
    const { system } = this.venue;
    const { state: box_state, venue_id } = store.box;
    const nats = await VenueStreams.open(connection, venue_id, this.settings.copies);
    if (box_state.role === 'main') {
      const outcome = await startTerm(nats, store, box_state, this.address());
      if (outcome instanceof StreamHistory) return this.#publish(nats, outcome);
      store.box.state = outcome;
      this.venue.haltClocks();
      const unsent = store.journal.lastPosition() - outcome.shared_position;
      system.log('error', 'This box has been replaced', { unsent });
    }
    return this.#trackMainBox(nats);
  }

  async #publish(nats: VenueStreams, history: StreamHistory): Promise<void> {
    const { store } = this;
    const { system } = this.venue;
    const { screens } = this.venue.audience;
    if (history.dropped > this.dropped)
      system.log('warn', 'This box took over without the last actions that NATS had', { dropped: history.dropped });
    this.dropped = history.dropped;
    const bucket = await nats.makeBucket(history.current_term.term);
    await nats.dropBucketsOf(history.current_term.earlier.map(({ term }) => term));
    // A message on this subject means that another box is taking over. Closing the connection ends whatever is waiting
    // for an answer, and the next attempt reads the new term.
    nats.connection.subscribe(nats.subject('claim'), { callback: () => void nats.connection.close() });
    nats.connection.subscribe(nats.subject('screens'), {
      callback(error, request) {
        if (error) return;
        const found = attempt(system, 'Could not hear from a screen', () => screens.recordHeartbeat(request.string()));
        request.respond(typeof found === 'string' ? found : '');
      },
    });
    const erasures = (this.#erasures = await SharedErasures.open(nats, this.store.erasures, this.venue.eraser));
    const linked_at_ms = system.time.now().instant_ms;
    const writer = (this.#writer = new StreamWriter(nats, store, history, bucket));
    this.#loop.markLinked();
    for (let is_last = false; !is_last;) {
      is_last = this.#is_finishing;
      if (!writer.is_up_to_date) {
        // An erasure goes first, since the records that follow it take a while, and this box may die meanwhile.
        await erasures.sendOwn();
        await writer.sendBacklog(() => this.#sendHeartbeatIfDue(bucket));
      }
      this.#lag.caughtUp();
      await this.#upgrade.restoreConsumers(nats, history);
      if (!this.#is_finishing && this.#upgrade.isDue(history, system.time.now().instant_ms - linked_at_ms)) {
        await this.#upgrade.deleteOldStream(nats, history);
        throw new LinkError(message('link.refilling'));
      }
      if (is_last) this.#heartbeat_due_ms = 0;
      await this.#sendHeartbeatIfDue(bucket);
      await Bun.sleep(POLL_EVERY_MS);
    }
  }

  async #sendHeartbeatIfDue(bucket: KV): Promise<void> {
    const { store } = this;
    const { tournaments, system } = this.venue;
    const { at_ms, instant_ms } = system.time.now();
    if (instant_ms < this.#heartbeat_due_ms) return;
    this.#heartbeat_due_ms = instant_ms + HEARTBEAT_EVERY_MS;
    const checkpoints = Object.fromEntries(tournaments.checkpoints());
    const heartbeat: Heartbeat = {
      position: store.journal.lastPosition(),
      at_ms,
      address: this.address(),
      checkpoints,
    };
    await Promise.all([
      bucket.put(HEARTBEAT_KEY, JSON.stringify(heartbeat)),
      this.#writer?.checkStream(),
      this.#erasures?.exchange(),
    ]);
  }

  /**
   * Keeps a replaced box's note of the main box's address up to date. A new main box starts its term before it has an
   * address, and may move later.
   */
  async #trackMainBox(nats: VenueStreams): Promise<void> {
    const { box } = this.store;
    const erasures = await SharedErasures.open(nats, this.store.erasures, this.venue.eraser);
    while (box.state.role === 'replaced') {
      await erasures.exchange();
      const main_address = await mainAddressOn(nats);
      if (main_address !== null && main_address !== box.state.main_address) box.state = { ...box.state, main_address };
      if (this.#loop.cause !== null) this.#loop.markLinked();
      await Bun.sleep(HEARTBEAT_EVERY_MS);
    }
  }
}
