import type { NatsConnection } from '@nats-io/transport-node';
import { assert } from '../../rules/core/assert.ts';
import { message } from '../../rules/core/message.ts';
import type { JournalRow } from '../../store/journal/journal.ts';
import type { ReplicaState } from '../../store/records/box.ts';
import type { Store } from '../../store/store.ts';
import type { ReplicationLink, LinkState } from '../../venue/replication/replication-status.ts';
import type { Venue } from '../../venue/venue.ts';
import { LagTracker } from '../lag-tracker.ts';
import { LinkError } from '../link-error.ts';
import type { NatsSettings } from '../nats/connection.ts';
import { readStreamHistory } from '../nats/stream-history.ts';
import type { Heartbeat } from '../nats/stream-messages.ts';
import { VenueStreams, venuesOn } from '../nats/venue-streams.ts';
import { ReconnectLoop } from '../reconnect-loop.ts';
import { SharedErasures } from '../shared-erasures.ts';
import { ReplicationBuffer } from './replication-buffer.ts';
import { StreamReader } from './stream-reader.ts';

/** The main box sends a heartbeat each second, and counts as silent after this long without one. */
const SILENCE_MS = 3000;
const RELAY_WITHIN_MS = 1000;

/**
 * A replica stops following if its history differs from the main box's, or if NATS has several venues to choose from.
 */
type FollowerOutcome = { diverged: true } | { choices: string[] };

/** The follower is a replica's end of the link. It applies what the main box has sent to NATS. */
export class Follower implements ReplicationLink {
  readonly ended: Promise<FollowerOutcome | null>;
  readonly #loop: ReconnectLoop;
  readonly #lag: LagTracker;
  #following: { nats: VenueStreams; reader: StreamReader; buffer: ReplicationBuffer; term: string } | null = null;
  #heartbeat: (Heartbeat & { instant_ms: number; is_fresh: boolean; is_used: boolean }) | null = null;
  #scheduled_apply: ReturnType<typeof setImmediate> | undefined;

  /** With no `venue_id`, the replica follows the only venue that NATS has. */
  constructor(
    private readonly venue: Venue,
    private readonly store: Store,
    private readonly settings: NatsSettings,
    private readonly venue_id?: string,
  ) {
    this.#lag = new LagTracker(venue.system.time);
    this.#loop = new ReconnectLoop(settings, venue.system.log);
    this.ended = this.#loop.run((connection) => this.#follow(connection));
  }

  get state(): LinkState {
    const { store } = this;
    const { system } = this.venue;
    const heartbeat = this.#heartbeat;
    const is_heard = heartbeat?.is_fresh && system.time.now().instant_ms - heartbeat.instant_ms < SILENCE_MS;
    const behind =
      is_heard && this.#box_state.term !== null ? Math.max(0, heartbeat.position - store.journal.lastPosition()) : null;
    const cause = this.#loop.cause ?? (is_heard ? null : message('link.main_box_silent'));
    return this.#lag.stateOf(behind, cause && this.venue.settings.translate(cause));
  }

  /** Resolves when the replica has applied all that NATS held, or the link fails. */
  async catchUp(): Promise<void> {
    await this.#loop.first_attempt;
    while (this.#following && !(this.#following.reader.has_caught_up && !this.#scheduled_apply)) await Bun.sleep(20);
  }

  async relayCheckIn(token_hash: string): Promise<string | null> {
    const nats = this.#following?.nats;
    const asked = nats?.connection.request(nats.subject('screens'), token_hash, { timeout: RELAY_WITHIN_MS });
    return (await asked?.catch(() => null))?.string() ?? null;
  }

  stop(): void {
    this.#following = null;
    this.#loop.stop();
  }

  get #box_state(): ReplicaState {
    const { state: box_state } = this.store.box;
    assert(box_state.role === 'replica', 'only a replica follows');
    return box_state;
  }

  async #follow(connection: NatsConnection): Promise<FollowerOutcome> {
    const { store } = this;
    const position = store.journal.lastPosition();
    const choices = await venuesOn(connection);
    const wanted = position > 0 ? store.box.venue_id : this.venue_id;
    if (wanted === undefined && choices.length > 1) return { choices };
    const venue_id = choices.find((id) => id === (wanted ?? id));
    const nats = await VenueStreams.open(connection, venue_id ?? '', this.settings.copies);
    const history = venue_id && (await readStreamHistory(nats));
    if (!history) throw new LinkError(message('link.nothing_yet'));

    // Erasures are exchanged first, since a copy that is about to be put aside may know of one that the main box
    // doesn't.
    const erasures = await SharedErasures.open(nats, this.store.erasures, this.venue.eraser);
    const { term, began_at, address } = history.current_term;
    const shared = await history.lastSharedPosition(nats, store);
    const is_same_term = term === this.#box_state.term;
    // A replica may be ahead of a NATS that has lost its files, but not ahead of a box that took over.
    if (shared < Math.min(position, history.last_position) || (!is_same_term && position > Math.max(shared, began_at)))
      return { diverged: true };
    store.box.venue_id = venue_id;
    if (!is_same_term) store.box.state = { ...this.#box_state, main_address: address };

    const buffer = new ReplicationBuffer(position, is_same_term ? this.#box_state.records_version : 0);
    const reader: StreamReader = new StreamReader(nats, history, buffer, {
      hasRow: (row) => this.#hasRow(row, position),
      onArrival: () => (this.#scheduled_apply ??= setImmediate(() => this.#applyArrivals())),
      onInterval: async () => (this.#following?.reader === reader ? erasures.exchange() : undefined),
      onHeartbeat: (heartbeat, is_fresh) => this.#noteHeartbeat(heartbeat, is_fresh),
    });
    this.#following = { nats, reader, buffer, term };
    this.#loop.markLinked();
    return reader.read(shared).finally(() => (this.#following = null));
  }

  #hasRow(row: JournalRow, position: number): boolean {
    if (row.position > position) return false;
    // The next attempt compares the two histories from the start, and finds where they diverge.
    if (!this.store.journal_copies.holds(row)) throw new LinkError(message('link.other_history'));
    return true;
  }

  /**
   * Two boxes' wall clocks may differ, so they are compared only for an old heartbeat, whose age can't be known in any
   * other way.
   */
  #noteHeartbeat(heartbeat: Heartbeat, is_fresh: boolean): void {
    const { at_ms, instant_ms } = this.venue.system.time.now();
    const age_ms = is_fresh ? 0 : Math.max(0, at_ms - heartbeat.at_ms);
    this.#heartbeat = { ...heartbeat, instant_ms: instant_ms - age_ms, is_fresh, is_used: false };
  }

  /** Runs once for all the messages that arrived together. */
  #applyArrivals(): void {
    this.#scheduled_apply = undefined;
    if (!this.#following) return;
    const { buffer, nats, term } = this.#following;
    const { store } = this;
    const { system } = this.venue;
    const { replica_writer } = this.venue.storage;
    try {
      const step = buffer.take();
      const main_address = this.#heartbeat?.address ?? this.#box_state.main_address;
      const box_state = { ...this.#box_state, term, records_version: buffer.version, main_address };
      if (step || (buffer.has_full_records && main_address !== this.#box_state.main_address))
        replica_writer.apply(step ?? { rows: [], records: [] }, () => (store.box.state = box_state));
      const heartbeat = this.#heartbeat;
      if (!heartbeat || heartbeat.is_used || heartbeat.position > buffer.position) return;
      heartbeat.is_used = true;
      if (heartbeat.is_fresh) this.#lag.caughtUp();
      replica_writer.setClocks(heartbeat.checkpoints, system.time.now().instant_ms - heartbeat.instant_ms);
    } catch (error) {
      system.report('Could not take in what the main box sent', error);
      this.#following = null;
      void nats.connection.close();
    }
  }
}
