import { PURCHASE_NAMES } from '../ledger/purchases.ts';
import type { Command } from '../tournament/command.ts';
import { eventOf } from '../tournament/events.ts';
import { listed } from '../wording.ts';

/** The rows of an imported night. None has an undo, since no seats were kept to go back to. */
export const PAST_ACTIONS: Record<string, Pick<Command, 'tell' | 'undo'>> = {
  'past/import': { tell: () => 'This night was imported from The Tournament Director.', undo: null },
  'past/start': { tell: () => 'The tournament started.', undo: null },
  'past/purchase': {
    tell(action, words) {
      const { player_id, kind, price } = eventOf(action, 'ledger.paid').payment;
      return `${words.player(player_id)} paid ${words.money(price)} for their ${PURCHASE_NAMES[kind]}.`;
    },
    undo: null,
  },
  'past/bust': {
    tell: (action, words) =>
      eventOf(action, 'field.busted')
        .bust.players.map(
          ({ player_id, hitman_ids }) =>
            `${words.player(player_id)} was knocked out${hitman_ids.length > 0 ? ` by ${listed(hitman_ids.map(words.player))}` : ''}.`,
        )
        .join(' '),
    undo: null,
  },
  'past/end': { tell: () => 'Play ended.', undo: null },
  'past/close': { tell: () => 'The prizes were paid.', undo: null },
};
