import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { PotOutcome, PotShare } from '../../side-pots/side-pots.ts';
import { findEvent, type Action, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';

function playersIn(shares: readonly PotShare[], names: Names): string[] {
  return shares.map(({ player_id }) => names.player(player_id));
}

function describeOutcome(name: string, { won, returned, rolled_over }: PotOutcome, names: Names): Message {
  if (won.length > 0) {
    const amount = names.money(sum(won.map((share) => share.amount)));
    return message('feed.side_pot_won', { players: playersIn(won, names), count: won.length, name, amount });
  }
  const rest = { name, rolls_over: rolled_over > 0, amount: names.money(rolled_over) };
  return message(returned.length > 0 ? 'feed.side_pot_returned' : 'feed.side_pot_rolled_over', rest);
}

/** Says who has won a pot, who no longer has, and what must be taken back. */
export function describeDecision(event: EventOf<'side_pots.decided'>, action: Action, names: Names): Message[] {
  const { name, from, to, overpaid } = event;
  if (findEvent(action, 'tournament.cancelled')) return [];
  if (!to) return [message('feed.side_pot_undecided', { name })];
  const losers = (from?.won ?? []).filter(({ player_id }) => !to.won.some((share) => share.player_id === player_id));
  const debts = overpaid.map(({ player_id, amount }) =>
    message('feed.take_back.debt', { player: names.player(player_id), amount: names.money(amount) }),
  );
  return [
    describeOutcome(name, to, names),
    ...(losers.length > 0
      ? [message('feed.side_pot_lost', { players: playersIn(losers, names), count: losers.length })]
      : []),
    ...(debts.length > 0 ? [message('feed.take_back', { debts })] : []),
  ];
}
