import { z } from 'zod';
import { message, type Translate } from '../../core/message.ts';
import { recordBasis, type Basis } from '../../core/stale-writes.ts';
import { describeStep } from '../../tickets/describe-steps.ts';
import { endingOf, hasExpired, TICKET_ENDINGS, type Ticket } from '../../tickets/ticket.ts';

export const TicketView = z
  .object({
    id: z.string(),
    state: z.enum(['held', 'expired', ...TICKET_ENDINGS]).describe('An expired ticket is still a debt'),
    player_id: z.string().describe('Of whoever has it, or had it last'),
    name: z.string().describe("That player's"),
    value: z.int(),
    currency: z.string(),
    satellite: z.object({ id: z.string(), name: z.string(), started_at_ms: z.int() }),
    event_id: z.string().nullable().describe('With null, it is good for any tournament'),
    event: z.object({ name: z.string(), is_cancelled: z.boolean() }).nullable(),
    last_day: z.string().nullable().describe('The last business day on which it can be spent'),
    history: z
      .array(
        z.object({
          kind: z.enum([...TICKET_ENDINGS, 'transferred', 'terms_changed']),
          text: z.string(),
          at_ms: z.int(),
          action_id: z.string().describe('`POST /venue/undo` takes the last one, unless it is a sale'),
        }),
      )
      .describe('What has been done with it and stands, oldest first'),
  })
  .meta({ id: 'Ticket' });
export type TicketView = z.infer<typeof TicketView>;

/** The door needs only this much of a ticket that can pay for an entry. */
export const FittingTicket = TicketView.pick({ id: true, value: true, event_id: true, last_day: true }).extend({
  player_ids: z.array(z.string()).describe("All the holder's ids, since a tournament may know them by an old one"),
});
export type FittingTicket = z.infer<typeof FittingTicket>;

/** A ticket's id and its history can name other players, so its holder is shown neither. */
export const OwnTicket = TicketView.pick({ state: true, value: true, currency: true, event: true, last_day: true });
export type OwnTicket = z.infer<typeof OwnTicket>;

export interface TicketNames {
  player: (player_id: string) => { id: string; name: string };
  translate: Translate;
}

export function ticketView(ticket: Ticket, now_ms: number, { player, translate }: TicketNames): TicketView {
  const { ticket_id, value, currency, satellite, event_id, event, last_day, steps } = ticket;
  const { id: player_id, name } = player(ticket.player_id);
  return {
    id: ticket_id,
    state: endingOf(ticket) ?? (hasExpired(ticket, now_ms) ? 'expired' : 'held'),
    player_id,
    name,
    value,
    currency,
    satellite,
    event_id,
    event,
    last_day,
    history: steps.map((step) => {
      const { kind, at_ms, action_id } = step;
      return { kind, text: translate(describeStep(step, (id) => player(id).name)), at_ms, action_id };
    }),
  };
}

export function ticketBasisOf({ player_id, value, event_id, last_day }: TicketView): Basis {
  return recordBasis(message('stale_write.name.ticket'), { player_id, value, event_id, last_day });
}
