import { message, type Message } from '../core/message.ts';
import { purchaseName } from '../money/purchases.ts';
import type { AdminStep } from './admin-steps.ts';
import type { TicketStep } from './ticket.ts';

type NameOf = (player_id: string) => string | Message;

/** Gives the sentence for a step in a ticket's history, which a refusal also uses to say what to undo first. */
export function describeStep(step: TicketStep, nameOf: NameOf): Message {
  const player = nameOf(step.player_id);
  if (step.kind === 'spent') {
    const { purchase, tournament_name: tournament } = step;
    return message('ticket_step.spent', { player, purchase: purchaseName(purchase), tournament });
  }
  if (step.kind === 'transferred') return message('ticket_step.transferred', { player, to: nameOf(step.to_player_id) });
  return message(`ticket_step.${step.kind}`, { player });
}

/** Gives the line for an admin's action. */
export function describeAdminStep(step: AdminStep, nameOf: NameOf): Message {
  const ticket = { player: nameOf(step.player_id), value: { amount: step.value, currency: step.currency } };
  if (step.kind === 'transferred')
    return message('ticket_action.transferred', { ...ticket, to: nameOf(step.to_player_id) });
  return message(`ticket_action.${step.kind}`, ticket);
}
