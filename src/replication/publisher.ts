import type { KV } from '@nats-io/kv';
import type { NatsConnection } from '@nats-io/transport-node';
import type { ReplacedDuty } from '../store/box.ts';
import type { Link, LinkState } from '../venue/post.ts';
import type { Venue } from '../venue/venue.ts';
import { attempt } from '../venue/world.ts';
import { Channel } from './channel.ts';
import { claimStream } from './claiming.ts';
import type { NatsSettings } from './connection.ts';
import { Lag } from './lag.ts';
import { Lineage } from './lineage.ts';
import { PULSE_KEY, type Pulse } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Persisting } from './persisting.ts';

/** The journal is looked at, rather than listened to. So an action never waits, and `felt operator`'s are seen too. */
const LOOK_EVERY_MS = 20;
const PULSE_EVERY_MS = 1000;

/** The main box's end of the link. */
export class Publisher implements Link {
  readonly #persisting: Persisting;
  readonly #lag: Lag;
  readonly #ended: Promise<unknown>;
  #outbox: Outbox | null = null;
  #pulse_due_ms = 0;
  #is_finishing = false;

  constructor(
    private readonly venue: Venue,
    private readonly settings: NatsSettings,
    private readonly address: () => string | null,
  ) {
    this.#lag = new Lag(venue.world.time);
    this.#persisting = new Persisting(settings, venue.world.log);
    this.#ended = this.#persisting.run((connection) => this.#publish(connection));
  }

  get state(): LinkState {
    const behind = this.#outbox && this.venue.store.journal.lastPosition() - this.#outbox.position;
    return this.#lag.stateOf(behind, this.#persisting.cause);
  }

  /** Resolves once the box knows whether it is still the main one, or that NATS can't say. */
  get tried(): Promise<void> {
    return this.#persisting.tried;
  }

  /** Sends what is left, unless NATS is away or takes longer than this. Says whether NATS has everything. */
  async finish(within_ms: number): Promise<boolean> {
    this.#is_finishing = true;
    if (this.#persisting.cause === null) await Promise.race([this.#ended, Bun.sleep(within_ms)]);
    this.#persisting.stop();
    return this.#outbox?.is_empty ?? false;
  }

  async #publish(connection: NatsConnection): Promise<void> {
    const { store, screens, world } = this.venue;
    const { duty, venue_id } = store.box;
    if (duty.role !== 'main') return;
    const channel = await Channel.open(connection, venue_id, this.settings.copies);
    const lineage = await claimStream(channel, store, duty, this.address());
    if (!(lineage instanceof Lineage)) return this.#standDown(channel, lineage);

    const bucket = await channel.makeBucket(duty.term);
    await channel.dropBucketsOf(lineage.claim.earlier.map(({ term }) => term));
    connection.subscribe(channel.subject('screens'), {
      callback(error, message) {
        const found = error
          ? null
          : attempt(world, 'Could not hear from a screen', () => screens.hearFrom(message.string()));
        if (!error) message.respond(typeof found === 'string' ? found : '');
      },
    });
    const outbox = (this.#outbox = new Outbox(channel, store, lineage, bucket));
    this.#persisting.gotGoing();
    for (let is_last = false; !is_last;) {
      is_last = this.#is_finishing;
      if (!outbox.is_empty) await outbox.empty(() => this.#pulseIfDue(bucket));
      this.#lag.caughtUp();
      if (is_last) this.#pulse_due_ms = 0;
      await this.#pulseIfDue(bucket);
      await Bun.sleep(LOOK_EVERY_MS);
    }
  }

  async #pulseIfDue(bucket: KV): Promise<void> {
    const { store, tournaments, world } = this.venue;
    const { at_ms, instant_ms } = world.time.now();
    if (instant_ms < this.#pulse_due_ms) return;
    this.#pulse_due_ms = instant_ms + PULSE_EVERY_MS;
    const checkpoints = Object.fromEntries(tournaments.checkpoints());
    const pulse: Pulse = { position: store.journal.lastPosition(), at_ms, address: this.address(), checkpoints };
    await Promise.all([bucket.put(PULSE_KEY, JSON.stringify(pulse)), this.#outbox?.checkStream()]);
  }

  async #standDown(channel: Channel, duty: ReplacedDuty): Promise<void> {
    const { store, world } = this.venue;
    store.box.duty = duty;
    world.log('error', 'This box has been replaced', { unsent: store.journal.lastPosition() - duty.shared_position });
    const pulse = await (await channel.bucket(duty.term)).get(PULSE_KEY);
    store.box.duty = { ...duty, main_address: pulse?.json<Pulse>().address ?? duty.main_address };
  }
}
