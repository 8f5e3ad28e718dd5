import { requireTicketFits } from '../../rules/commands/ticket-guards.ts';
import { nameFilter } from '../../rules/core/name-matching.ts';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { isUnspent, type Ticket, type TicketLookups } from '../../rules/tickets/ticket.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { ticketView, type FittingTicket, type TicketView } from '../../rules/views/tickets/ticket-view.ts';
import type { StoredTickets, TicketTotal } from '../../store/tickets/stored-tickets.ts';
import { inBatches } from '../core/in-batches.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';

interface TicketViewsDeps {
  stored_tickets: StoredTickets;
  tickets: TicketLookups;
  players: Players;
  settings: Settings;
  time: Time;
}

interface TicketSearch {
  list: 'unspent' | 'used';
  /** This is the start of a holder's name. */
  q: string;
  limit: number;
  offset: number;
}

/** Shows the venue's tickets as they stand now. */
export class TicketViews {
  constructor(private readonly deps: TicketViewsDeps) {}

  get are_in_use(): boolean {
    return this.deps.stored_tickets.has_any;
  }

  find(ticket_id: string): TicketView | Refusal {
    const ticket = this.deps.tickets.findTicket(ticket_id);
    return ticket ? this.#viewOf(ticket) : notFound('ticket');
  }

  of(player_id: string): TicketView[] {
    return this.deps.tickets.ticketsOf(player_id).map((ticket) => this.#viewOf(ticket));
  }

  unspentOf(player_id: string): TicketView[] {
    const unspent = this.deps.tickets.ticketsOf(player_id).filter(isUnspent);
    return unspent.map((ticket) => this.#viewOf(ticket));
  }

  /** Unspent tickets come by their holders' names, and used ones with the latest satellite first. */
  page({ list, q, limit, offset }: TicketSearch): { items: TicketView[]; has_more: boolean; totals: TicketTotal[] } {
    const { stored_tickets, players, settings } = this.deps;
    const matches = nameFilter(q);
    const { compare } = new Intl.Collator(settings.current.locale, { numeric: true });
    // Used tickets pile up for years, so only a search reads more of them than the page needs.
    const most = list === 'used' && q === '' ? offset + limit + 1 : undefined;
    const found = stored_tickets
      .list(list, most)
      .map(({ ticket_id, player_id }) => ({ ticket_id, name: players.nameOf(player_id) ?? '' }))
      .filter(({ name }) => q === '' || matches(name));
    if (list === 'unspent') found.sort((a, b) => compare(a.name, b.name));
    const items = this.#read(found.slice(offset, offset + limit)).map((ticket) => this.#viewOf(ticket));
    return { items, has_more: found.length > offset + limit, totals: stored_tickets.totals() };
  }

  /** Reads every ticket that the venue has had, a few at a time between the clocks' ticks. */
  async all(): Promise<TicketView[]> {
    const { stored_tickets } = this.deps;
    const views: TicketView[] = [];
    await inBatches([...stored_tickets.list('unspent'), ...stored_tickets.list('used')], (batch) => {
      for (const listed of batch) views.push(...this.#read([listed]).map((ticket) => this.#viewOf(ticket)));
    });
    return views;
  }

  fitting(tournament: Tournament): FittingTicket[] {
    const { stored_tickets, players, time } = this.deps;
    return this.#read(stored_tickets.list('unspent'))
      .filter((ticket) => !requireTicketFits(ticket, tournament, time.now().at_ms))
      .map(({ ticket_id: id, player_id, value, event_id, last_day }) => {
        return { id, player_ids: players.idsOf(player_id), value, event_id, last_day };
      });
  }

  #read(listed: readonly Pick<Ticket, 'ticket_id'>[]): Ticket[] {
    return listed.flatMap(({ ticket_id }) => this.deps.tickets.findTicket(ticket_id) ?? []);
  }

  #viewOf(ticket: Ticket): TicketView {
    const { players, settings, time } = this.deps;
    return ticketView(ticket, time.now().at_ms, {
      player: (id) => players.find(id) ?? { id, name: '' },
      translate: (message) => settings.translate(message),
    });
  }
}
