import type { Database } from 'bun:sqlite';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { totalOf } from '../../rules/core/sums.ts';
import { linesSince } from '../../rules/money/money-lines.ts';
import { ticketEventsIn } from '../../rules/tickets/admin-steps.ts';
import { ticketIdOf, type TicketStep } from '../../rules/tickets/ticket.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { awardedTickets } from '../../rules/tournament/satellites/awarded-tickets.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { DerivedTable, Projection } from './projection.ts';

const DETAILS = ['tournament_id', 'purchase', 'to_player_id', 'event_id', 'last_day'] as const;

type StepRow = Pick<TicketStep, 'step_id' | 'kind'> & { ticket_id: string; player_id: string | null } & {
  [Detail in (typeof DETAILS)[number]]?: string | null;
};

/**
 * Keeps the tickets that have been won, and the steps that stand. Each step is added and deleted by the actions of one
 * tournament, or by the venue's, so a rebuild may take those in any order.
 */
export class Tickets implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'tickets',
      key: ['ticket_id'],
      tournament_id: 'derived.satellite_id',
      difference: 'the tickets that it has awarded differ from its journal',
    },
    {
      name: 'ticket_steps',
      key: ['ticket_id', 'step_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'what has been done with tickets differs from the journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectState(tournament: Tournament): void {
    const { id, started_at_ms, currency } = tournament;
    this.db.query('DELETE FROM tickets WHERE satellite_id = ?').run(id);
    for (const { player_id, value, event_id, valid_days } of awardedTickets(tournament))
      this.db
        .query('INSERT INTO tickets VALUES (?, ?, ?, ?, ?, ?, ?, ?)')
        .run(ticketIdOf(id, player_id), id, started_at_ms, player_id, currency, value, event_id, valid_days);
  }

  projectAction({ action, tournament: { id, money_lines } }: AppliedAction): void {
    for (const [ticket_id, lines] of Map.groupBy(linesSince(money_lines, action.seq), (line) => line.ticket_id)) {
      const [sale] = lines;
      // A corrected price moves money between the lines of one ticket, which stays spent.
      if (!ticket_id || !sale || totalOf(lines) === 0) continue;
      const step = { ticket_id, step_id: id, tournament_id: id, player_id: sale.player_id, purchase: sale.subject };
      this.#set({ ...step, kind: 'spent' }, totalOf(lines) > 0, action.action_id);
    }
  }

  projectVenueAction(action: VenueAction): void {
    for (const { type, step } of ticketEventsIn(action))
      this.#set(step, type === 'tickets.step_taken', action.action_id);
    for (const { type, posting } of postingEventsIn(action))
      for (const { ticket_id, player_id } of posting.items) {
        if (!ticket_id) continue;
        const step = { ticket_id, step_id: posting.posting_id, player_id };
        this.#set({ ...step, kind: 'cashed' }, type === 'accounts.posted', action.action_id);
      }
  }

  #set(step: StepRow, stands: boolean, action_id: string): void {
    const { ticket_id, step_id, kind, player_id } = step;
    if (!stands) {
      this.db.query('DELETE FROM ticket_steps WHERE ticket_id = ? AND step_id = ?').run(ticket_id, step_id);
      return;
    }
    this.db
      .query('INSERT INTO ticket_steps SELECT ?, ?, position, ?, ?, ?, ?, ?, ?, ? FROM journal WHERE action_id = ?')
      .run(ticket_id, step_id, kind, player_id, ...DETAILS.map((detail) => step[detail] ?? null), action_id);
  }
}
