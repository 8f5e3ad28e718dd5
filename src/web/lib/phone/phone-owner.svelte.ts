import type { Device } from '#lib/device.svelte.ts';
import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import { takeHandedOver } from '#lib/push/hand-over.ts';
import type { PublicRow } from '#rules/views/entries/public-rows.ts';

/**
 * Follows the player whose phone this is. The phone remembers the last seat that they saw, so a move made while it was
 * away still shows.
 */
export class PhoneOwner {
  readonly #fetched: { readonly value: PublicRow | null | undefined };

  constructor(
    private readonly feed: PublicFeed,
    private readonly device: Device,
  ) {
    const handed_id = takeHandedOver('player_id');
    if (handed_id && handed_id !== device.player_id.value) this.choose(handed_id);
    this.#fetched = fetchedLive(
      () => feed,
      'GET /public/{public_key}/players/{player_id}',
      () => device.player_id.value || undefined,
    );
    // The first seat that a player finds is not news. After a wait in line any seat is news, even the one that they had
    // before.
    $effect(() => {
      if (this.row && (!this.#has_seen_a_seat || this.row.queue_position !== null)) this.acknowledge();
    });
  }

  get is_chosen(): boolean {
    return this.device.player_id.value !== '';
  }

  /** The row is null if the player is not in this tournament, and undefined until it has been fetched. */
  get row(): PublicRow | null | undefined {
    return this.is_chosen ? this.#fetched.value : null;
  }

  get is_moved(): boolean {
    return Boolean(this.row?.table) && this.#has_seen_a_seat && this.device.seen_seat.value !== this.#seat_key;
  }

  get #seat_prefix(): string {
    return `${this.feed.clock.tournament_id} ${this.device.player_id.value} `;
  }

  /** A shootout's next round is news even in the same seat. */
  get #seat_key(): string {
    const { table, seat, match } = this.row ?? {};
    return `${this.#seat_prefix}${table} ${seat}${match ? ` ${match.round}` : ''}`;
  }

  get #has_seen_a_seat(): boolean {
    return this.device.seen_seat.value.startsWith(this.#seat_prefix);
  }

  /** Says whose phone this is. An empty id forgets the player. */
  choose(player_id: string): void {
    this.device.player_id.value = player_id;
    this.device.personal_key.value = '';
  }

  acknowledge(): void {
    this.device.seen_seat.value = this.#seat_key;
  }
}
