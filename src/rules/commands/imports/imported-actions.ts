import { present } from '../../core/assert.ts';
import { message, sentences } from '../../core/message.ts';
import { purchaseName } from '../../money/purchases.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Command } from '../command.ts';
import { ENTRY_UNDO } from '../entries/entry-undo.ts';
import { PAST_NIGHT_ACTIONS } from './past-nights.ts';

/** These are the actions in an imported tournament's journal. Its purchases and busts can be undone like any others. */
export const IMPORTED_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  ...PAST_NIGHT_ACTIONS,
  'past/import': { describe: () => message('feed.import.imported'), undo: null },
  'past/start': { describe: () => message('feed.import.started'), undo: null },
  'past/purchase': {
    describe(action, names) {
      const { player_id, kind, price, method } = eventOf(action, 'ledger.paid').payment;
      const params = { player: names.player(player_id), price: names.money(price), purchase: purchaseName(kind) };
      return message(method === 'later' ? 'feed.import.purchase_unpaid' : 'feed.import.purchase_paid', params);
    },
    undo: ENTRY_UNDO,
  },
  'past/bust': {
    describe: (action, names) =>
      sentences(
        ...eventOf(action, 'field.busted').bust.players.map(({ player_id, hitman_ids }) =>
          hitman_ids.length > 0
            ? message('feed.import.knocked_out_by', {
                player: names.player(player_id),
                hitmen: hitman_ids.map(names.player),
              })
            : message('feed.import.knocked_out', { player: names.player(player_id) }),
        ),
      ),
    undo: ENTRY_UNDO,
  },
  'past/stop': { describe: () => message('feed.import.file_ends'), undo: null },
  'past/end': { describe: () => message('feed.import.play_ended'), undo: null },
  'import/replaced': { describe: () => message('feed.import.replaced'), undo: null },
  'import/took-over': { describe: () => message('feed.import.took_over'), undo: null },
  'past/close': { describe: () => message('feed.import.prizes_paid'), undo: null },
};

/**
 * Splits an imported tournament's journal into the rows that came from its file, and what operators have done since.
 */
export function splitAtImport(actions: readonly Action[]): { from_file: [Action, ...Action[]]; corrections: Action[] } {
  const end = actions.findLastIndex(({ command }) => command.startsWith('past/')) + 1;
  return {
    from_file: [present(actions[0], 'the import'), ...actions.slice(1, end)],
    corrections: actions
      .slice(end)
      .filter(({ operator_id, command }) => operator_id !== null && !command.startsWith('import/')),
  };
}
