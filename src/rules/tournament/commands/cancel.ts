import { paidFor, paymentsByPlayer } from '../../ledger/ledger.ts';
import { Refusal } from '../../refusal.ts';
import { sum } from '../../sums.ts';
import { counted } from '../../wording.ts';
import { command } from '../command.ts';
import { eventOf } from '../events.ts';
import { ifOver } from './guards.ts';
import { NO_INPUT, NOTHING_MORE } from './replies.ts';

export const cancelCommands = {
  cancel: command({
    summary: 'Call the tournament off, and refund everyone in full',
    role: 'floor',
    input: NO_INPUT,
    decide(tournament) {
      const refunds = [...paymentsByPlayer(tournament.ledger)].map(([player_id, payments]) => ({
        player_id,
        amount: paidFor(payments),
      }));
      return ifOver(tournament) ?? [{ type: 'tournament.cancelled', refunds }];
    },
    tell(action, words) {
      const { refunds } = eventOf(action, 'tournament.cancelled');
      if (refunds.length === 0) return '';
      const total = words.money(sum(refunds.map(({ amount }) => amount)));
      return `The tournament was cancelled, with ${total} refunded to ${counted(refunds.length, 'player')}.`;
    },
    undo: {
      label: () => 'cancellation',
      decide({ config: { season_id }, prizes }, _action, { reserveLeft }) {
        const from_reserve = sum(prizes.from_reserve.values());
        return season_id !== null && from_reserve > 0 && from_reserve > reserveLeft(season_id)
          ? new Refusal(
              'reserve_short',
              "Its pool held the season's reserve, which has gone into another. Undo that payment first.",
            )
          : [{ type: 'tournament.reinstated' }];
      },
    },
    reply: NOTHING_MORE,
  }),
};
