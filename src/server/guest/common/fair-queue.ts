/** Gives each sender a turn in rotation, so that one with many waiting holds another up by a single turn. */
export class FairQueue<Item> {
  readonly #by_sender = new Map<string, Item[]>();

  /** Those who are waiting share `places` equally. */
  constructor(private readonly places: number) {}

  get is_empty(): boolean {
    return this.#by_sender.size === 0;
  }

  /** Says whether there was room. A sender who has more than their share can't keep a newcomer out. */
  add(sender: string, item: Item): boolean {
    const own = this.#by_sender.get(sender) ?? [];
    const senders = this.#by_sender.size + (own.length === 0 ? 1 : 0);
    if ((own.length + 1) * senders > this.places) return false;
    own.push(item);
    this.#by_sender.set(sender, own);
    return true;
  }

  take(): Item | undefined {
    const [first] = this.#by_sender;
    if (!first) return undefined;
    const [sender, own] = first;
    const item = own.shift();
    this.#by_sender.delete(sender);
    if (own.length > 0) this.#by_sender.set(sender, own);
    return item;
  }
}
