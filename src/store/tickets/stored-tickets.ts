import type { Database } from 'bun:sqlite';
import type { BusinessDayRule } from '../../rules/calendar/business-day.ts';
import type { Money } from '../../rules/core/units.ts';
import { presentTerms, type WonTerms } from '../../rules/tickets/present-terms.ts';
import type { Ticket, TicketStep, TicketTerms } from '../../rules/tickets/ticket.ts';
import { listedIn } from '../encoding/json-lists.ts';

interface AwardRow extends Pick<Ticket, 'player_id' | 'currency' | 'value'>, WonTerms {
  id: string;
  name: string;
}

/** This says how many tickets are unspent in one currency, and what they are worth. */
export interface TicketTotal {
  currency: string;
  count: number;
  amount: Money;
}

/** This SQL expression gives the holder of the row of `tickets` that is being read. */
export const HOLDER_ID = `coalesce((
  SELECT to_player_id FROM ticket_steps WHERE ticket_id = tickets.ticket_id AND kind = 'transferred'
  ORDER BY position DESC LIMIT 1), tickets.winner_id)`;

/** SQLite takes a limit below zero as none. */
const NO_LIMIT = -1;

const UNSPENT_IDS = "(SELECT owner_id FROM ledger_balances WHERE account_kind = 'ticket')";

/** Reads tickets as they stand now: as they were won, and then as their steps have left them. */
export class StoredTickets {
  constructor(private readonly db: Database) {}

  get has_any(): boolean {
    return this.db.query('SELECT 1 FROM tickets').get() !== null;
  }

  find(ticket_id: string, rule: BusinessDayRule): Ticket | undefined {
    const award = this.db
      .query<AwardRow, [string]>(
        `SELECT id, name, tickets.started_at_ms, ${HOLDER_ID} AS player_id, tickets.currency, value, tickets.event_id,
           valid_days
         FROM tickets JOIN listings ON id = satellite_id WHERE ticket_id = ?`,
      )
      .get(ticket_id);
    if (!award) return undefined;
    const { id, name, started_at_ms, player_id, currency, value } = award;
    const steps = this.#stepsOf(ticket_id);
    const terms = presentTerms(award, steps, rule);
    return {
      ticket_id,
      satellite: { id, name, started_at_ms },
      player_id,
      currency,
      value,
      ...terms,
      event: terms.event_id === null ? null : this.findEvent(terms.event_id),
      steps,
    };
  }

  /** Finds what a ticket may name. An event of several days has the name and the status of its final day. */
  findEvent(event_id: string): Ticket['event'] {
    const row = this.db
      .query<{ name: string; status: string }, [string]>(
        `SELECT name, status FROM listings
         WHERE id = coalesce((SELECT tournament_id FROM event_days WHERE event_id = ?1 AND is_final), ?1)`,
      )
      .get(event_id);
    return row && { name: row.name, is_cancelled: row.status === 'cancelled' };
  }

  /** Lists the tickets that these players have, or had last, the latest first. */
  idsHeldBy(player_ids: readonly string[]): string[] {
    const sql = `SELECT ticket_id FROM tickets WHERE ticket_id IN (
        SELECT ticket_id FROM tickets WHERE winner_id IN ${listedIn('?1')}
        UNION SELECT ticket_id FROM ticket_steps WHERE to_player_id IN ${listedIn('?1')})
      AND ${HOLDER_ID} IN ${listedIn('?1')} ORDER BY started_at_ms DESC, ticket_id`;
    return this.db.query(sql).values(JSON.stringify(player_ids)).flat().map(String);
  }

  /** Lists the tickets that are unspent, or the others, with their holders, the latest first. */
  list(which: 'unspent' | 'used', most?: number): Pick<Ticket, 'ticket_id' | 'player_id'>[] {
    return this.db
      .query<Pick<Ticket, 'ticket_id' | 'player_id'>, [number]>(
        `SELECT ticket_id, ${HOLDER_ID} AS player_id FROM tickets
         WHERE ticket_id ${which === 'unspent' ? 'IN' : 'NOT IN'} ${UNSPENT_IDS}
         ORDER BY started_at_ms DESC, ticket_id LIMIT ?`,
      )
      .all(most ?? NO_LIMIT);
  }

  totals(): TicketTotal[] {
    return this.db
      .query<TicketTotal, []>(
        `SELECT currency, count(*) AS count, sum(amount) AS amount FROM ledger_balances
         WHERE account_kind = 'ticket' GROUP BY currency ORDER BY currency`,
      )
      .all();
  }

  #stepsOf(ticket_id: string): (TicketStep & TicketTerms)[] {
    return this.db
      .query<TicketStep & TicketTerms, [string]>(
        `SELECT step_id, action_id, at_ms, kind, player_id, purchase, name AS tournament_name, to_player_id,
           step.event_id, last_day
         FROM ticket_steps AS step JOIN journal USING (position) LEFT JOIN listings ON listings.id = step.tournament_id
         WHERE ticket_id = ? ORDER BY position`,
      )
      .all(ticket_id);
  }
}
