import type { OutboxEntry } from '#lib/outbox/outbox-entry.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { bestFit } from '#rules/tickets/best-fit.ts';
import type { FittingTicket } from '#rules/views/tickets/ticket-view.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

interface TicketDesk {
  readonly id: string;
  readonly view: StaffView;
  readonly unshown_taps: OutboxEntry[];
}

/**
 * Keeps the tickets that can be spent in one tournament on the device, so that the door can take them while offline. A
 * copy that is out of date does no harm, since the box takes each ticket once.
 */
export class FittingTickets {
  #all: FittingTicket[];
  #requests = 0;

  constructor(
    private readonly session: StaffSession,
    private readonly tournament: TicketDesk,
  ) {
    this.#all = $state.raw(session.kept.get<FittingTicket[]>(this.#kept_as)?.value ?? []);
  }

  /** Gives the player's ticket that fits best. One that a waiting sale has taken is left out. */
  of(player_id: string | null): FittingTicket | undefined {
    const own = this.#all.filter(({ player_ids }) => player_id !== null && player_ids.includes(player_id));
    if (own.length === 0) return undefined;
    const { unshown_taps, view } = this.tournament;
    const unspent = own.filter(({ id }) => !unshown_taps.some(({ request }) => request.body?.ticket_id === id));
    return bestFit(unspent, view.config.buy_in.price, this.session.may('admin'));
  }

  /** Called in an effect, it runs again after any action in the venue. */
  async refresh(): Promise<void> {
    const request = (this.#requests += 1);
    const reply = await this.session.watch('GET /tournaments/{id}/tickets', { id: this.tournament.id });
    if (!reply || request !== this.#requests) return;
    this.#all = reply.items;
    this.session.kept.set(this.#kept_as, reply.items);
  }

  get #kept_as(): string {
    return `tickets.${this.tournament.id}`;
  }
}
