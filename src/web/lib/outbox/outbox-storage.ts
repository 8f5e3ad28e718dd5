import { randomHex } from '#lib/api/random-hex.ts';
import { readStored, removeStored, storedKeys, writeStored } from '../../../tv/device-storage.ts';
import type { OutboxEntry } from './outbox-entry.ts';

/** A PIN must never be written to the device, and a file is too large to be. */
function mayBeStored({ request: { file, body } }: OutboxEntry): boolean {
  return !file && !(body && 'pin' in body);
}

/** Keeps one operator's entries on the device. Each has its own key, so that two tabs never overwrite each other's. */
export class OutboxStorage {
  /** Each action id of this operator on this device begins with this, which lets the box tell them from all others. */
  readonly sender: string;
  readonly #prefix: string;
  readonly #in_memory = new Map<string, OutboxEntry>();

  constructor(operator_id: string) {
    this.#prefix = `felt.outbox.${operator_id}.`;
    const sender_key = `felt.sender.${operator_id}`;
    this.sender = readStored(sender_key) ?? randomHex(4);
    writeStored(sender_key, this.sender);
  }

  /** Says whether closing the page would lose an entry. */
  get has_unsaved(): boolean {
    return this.#in_memory.size > 0;
  }

  newId(): string {
    return this.sender + randomHex(12);
  }

  find(id: string): OutboxEntry | undefined {
    const stored = readStored(this.#prefix + id);
    return stored === null ? this.#in_memory.get(id) : (JSON.parse(stored) as OutboxEntry);
  }

  /** Lists the entries in the order in which they were made. */
  all(): OutboxEntry[] {
    const ids = [...storedKeys(this.#prefix).map((key) => key.slice(this.#prefix.length)), ...this.#in_memory.keys()];
    return ids.flatMap((id) => this.find(id) ?? []).sort((a, b) => a.made_at_ms - b.made_at_ms);
  }

  put(entry: OutboxEntry): void {
    this.#in_memory.delete(entry.id);
    if (mayBeStored(entry) && writeStored(this.#prefix + entry.id, JSON.stringify(entry))) return;
    removeStored(this.#prefix + entry.id);
    this.#in_memory.set(entry.id, entry);
  }

  remove(id: string): void {
    this.#in_memory.delete(id);
    removeStored(this.#prefix + id);
  }
}
