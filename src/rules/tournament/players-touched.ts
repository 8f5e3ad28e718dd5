import type { Action, Event } from './events.ts';

function namedIn(event: Event): { player_id: string }[] {
  switch (event.type) {
    case 'ledger.paid':
    case 'ledger.refunded':
    case 'side_pots.joined':
    case 'side_pots.left':
    case 'side_pots.refund_voided':
      return [event.payment];
    case 'ledger.refunds_voided':
      return event.refunds.map(({ payment }) => payment);
    case 'cash.handed_over':
    case 'cash.handover_voided':
      return [event.handover];
    case 'field.busted':
      return event.bust.players;
    case 'field.bust_voided':
    case 'field.bust_restored':
      return [event];
    case 'seating.moved':
      return event.moves;
    case 'deals.confirmed':
      return event.deal.shares;
    default:
      return [];
  }
}

/** Lists the players whose entry, bust, seat or money an action changes. A hitman is not among them. */
export function playersTouched({ events }: Action): Set<string> {
  return new Set(events.flatMap(namedIn).map(({ player_id }) => player_id));
}
