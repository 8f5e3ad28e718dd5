import { jetstreamManager, StorageType, type JetStreamClient, type JetStreamManager } from '@nats-io/jetstream';
import { Kvm, type KV } from '@nats-io/kv';
import { Objm, type ObjectStore } from '@nats-io/obj';
import type { NatsConnection } from '@nats-io/transport-node';

const ANSWER_WITHIN_MS = 5000;
/** Headers count towards the size of a message. */
const HEADER_BYTES = 1024;
const STREAM_NAME = /^FELT_([0-9a-f]{12})$/;

export async function venuesOn(connection: NatsConnection): Promise<string[]> {
  const manager = await jetstreamManager(connection, { timeout: ANSWER_WITHIN_MS });
  return (await Array.fromAsync(manager.streams.names())).flatMap((name) => STREAM_NAME.exec(name)?.[1] ?? []);
}

/** One venue's part of a NATS server. Every name in it holds the venue's id, so two venues never meet. */
export class Channel {
  readonly stream: string;
  readonly client: JetStreamClient;
  #objects: ObjectStore | undefined;

  private constructor(
    readonly connection: NatsConnection,
    readonly manager: JetStreamManager,
    private readonly venue_id: string,
    private readonly copies: number,
  ) {
    this.stream = `FELT_${venue_id}`;
    this.client = manager.jetstream();
  }

  static async open(connection: NatsConnection, venue_id: string, copies?: number): Promise<Channel> {
    const manager = await jetstreamManager(connection, { timeout: ANSWER_WITHIN_MS });
    return new Channel(connection, manager, venue_id, copies ?? (connection.info?.cluster ? 3 : 1));
  }

  subject(...words: string[]): string {
    return ['felt', this.venue_id, ...words].join('.');
  }

  /** A place in the stream stands for a place in the journal, so nothing may be taken out of it. */
  async makeStream(): Promise<void> {
    if ((await venuesOn(this.connection)).includes(this.venue_id)) return;
    await this.manager.streams.add({
      name: this.stream,
      subjects: [this.subject('tournament.*.audit'), this.subject('records.audit'), this.subject('claim')],
      storage: StorageType.File,
      num_replicas: this.copies,
      deny_delete: true,
      deny_purge: true,
    });
  }

  async lastSeqOf(stream: string): Promise<number> {
    return (await this.manager.streams.info(stream)).state.last_seq;
  }

  /** Each term has its own, so a replaced box can't write over its successor's records. */
  bucketStream(term: string): string {
    return `KV_${this.#bucketName(term)}`;
  }

  /** Reads go to the leader: another server of a cluster may be behind. */
  makeBucket(term: string): Promise<KV> {
    const options = { history: 1, storage: StorageType.File, replicas: this.copies, allow_direct: false };
    return new Kvm(this.client).create(this.#bucketName(term), options);
  }

  bucket(term: string): Promise<KV> {
    return new Kvm(this.client).open(this.#bucketName(term));
  }

  /** They hold private details, which no erasure would reach. */
  async dropBucketsOf(terms: string[]): Promise<void> {
    const streams = await Array.fromAsync(this.manager.streams.names());
    for (const stream of terms.map((term) => this.bucketStream(term)))
      if (streams.includes(stream)) await this.manager.streams.delete(stream);
  }

  fits(text: string): boolean {
    return Buffer.byteLength(text) <= (this.connection.info?.max_payload ?? 0) - HEADER_BYTES;
  }

  /** If the value is too large for a message, its `part` goes to the object store, and is named in its place. */
  async pack<Value extends object>(value: Value, part: keyof Value): Promise<string> {
    const whole = JSON.stringify(value);
    if (this.fits(whole)) return whole;
    const bytes = Buffer.from(JSON.stringify(value[part]));
    const name = Bun.SHA256.hash(bytes, 'hex');
    await (await this.#objectStore()).putBlob({ name }, bytes);
    return JSON.stringify({ ...value, [part]: null, object: name });
  }

  async unpack<Value extends object>(message: { json<T>(): T }, part: keyof Value): Promise<Value> {
    const { object, ...value } = message.json<Value & { object?: string }>();
    if (object === undefined) return value as Value;
    const bytes = await (await this.#objectStore()).getBlob(object);
    if (!bytes) throw new Error(`NATS has lost the object ${object}.`);
    return { ...value, [part]: JSON.parse(Buffer.from(bytes).toString()) as unknown } as Value;
  }

  #bucketName(term: string): string {
    return `felt_${this.venue_id}_${term}`;
  }

  async #objectStore(): Promise<ObjectStore> {
    const options = { storage: StorageType.File, replicas: this.copies };
    return (this.#objects ??= await new Objm(this.client).create(`felt_${this.venue_id}`, options));
  }
}
